"""The war's rules in our own words, for `show W1` and the docs. `ledger/views/rules.py` describes the keys."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "rule.W1": ("The attack die", "攻撃ダイス", "natural_one"),
    "rule.W1.original": (
        "1D100. 1 is a fumble, and the attacker is lightly hurt. 2–20 misses. 21–50 misses, but puts the target off balance. 51–94 hits. 95 and up is a critical, which takes the target out.",
        "1D100を振る。1はファンブルで、攻撃した側が軽傷を負う。2～20は失敗。21～50も失敗だが、相手は体勢を崩す。51～94は成功。95以上はクリティカルで、相手は戦闘を続けられなくなる。",
    ),
    "rule.W1.reading": (
        "Any bonus is added first, and a total has no cap. A fumble's wound is only story. A critical is counted as one hit.",
        "補正は出目に足してから判定し、合計に上限はない。ファンブルの負傷は演出だけで、被弾には数えない。クリティカルは被弾1回として記録する。",
    ),
    "rule.W2": ("Off balance", "体勢崩れ"),
    "rule.W2.original": (
        "One who is off balance is hit on 21 or more in the next turn.",
        "体勢を崩した者は、次のターンに21以上の出目で被弾する。",
    ),
    "rule.W2.reading": (
        "That is the next attack on them, whoever makes it. It ends the state whatever it rolls, and cannot renew it.",
        "誰の攻撃であっても、次に受ける1回に適用する。出目にかかわらずその攻撃で体勢は戻り、続けて崩れることはない。",
    ),
    "rule.W3": ("Hits and defeat", "被弾と敗北"),
    "rule.W3.original": (
        "A fighter loses at two hits, or at the number agreed. Each has one attack die a turn, however the post describes it.",
        "2回被弾すると敗北。回数は相談して変えられる。どんな描写をしても、攻撃ダイスは1ターンに1回。",
    ),
    "rule.W3.reading": ("An attack out of turn is refused.", "手番でない者の攻撃は受け付けない。"),
    "rule.W4": ("A single match", "シングルマッチ"),
    "rule.W4.original": (
        "Each rolls 1D100. The higher attacks first, and they alternate. What becomes of the loser is left to the players.",
        "互いに1D100を振り、高いほうを先攻として交互に攻撃する。敗者のその後はプレイヤーに任される。",
    ),
    "rule.W4.reading": (
        "The dice go in the order named, and a tie is rolled again.",
        "ダイスは名前を挙げた順に振り、同点は振り直す。",
    ),
    "rule.W5": ("A battle royale", "バトルロワイヤル"),
    "rule.W5.original": (
        "For 2 v 1, 2 v 2 and the like. All roll 1D100, and act from the highest down. Each attacks one opponent, or several where that makes sense.",
        "2対1や2対2などの混戦で使う。全員が1D100を振り、高い順に行動する。攻撃する相手は一人で、状況に無理がなければ複数でもよい。",
    ),
    "rule.W5.reading": (
        "Those who tie roll again, the higher tie first. One die is read against each target. Those who are out are skipped, and the last side standing wins.",
        "同点は当人どうしで振り直す（高い同点から順に）。複数を狙うときは、1回の出目をそれぞれに当てはめる。敗北した者の手番は飛ばし、最後に残った側が勝つ。",
    ),
    "rule.W6": ("Simple dice", "簡易式ダイス"),
    "rule.W6.original": (
        "The first fighter rolls one 1D100, and wins on 50 or more and loses on 50 or less. So 50 is given to both.",
        "先攻が1D100を1回振り、50以上なら先攻、50以下なら後攻の勝ち（50が重複している）。",
    ),
    "rule.W6.reading": (
        "The first named rolls, and wins on 50.",
        "先に名前を挙げた側が振り、ちょうど50なら先攻の勝ち。",
    ),
    "rule.W7": ("Settling without dice", "ダイスなしの決着"),
    "rule.W7.original": (
        "Outside a siege, the players may agree to fight without dice.",
        "攻城戦以外は、相談のうえでダイスを使わずに戦ってよい。",
    ),
    "rule.W7.reading": ("`決闘 決着` records the result.", "結果は `決闘 決着` で記録する。"),
    "rule.W8": ("Who may attack where", "攻城の条件"),
    "rule.W8.original": (
        "A territory's fort can be attacked once all its outposts have fallen, even a capital's. The unaffiliated take no part, except as reinforcements.",
        "前哨基地がすべて陥落すると、その領土の魔術砦を攻められる。王都や帝都も同じ。無所属のPCは、援軍としてしか参加できない。",
    ),
    "rule.W8.reading": (
        "The outposts may fall to different enemies, and adjacency is not needed. The attacker is of another faction than the owner, and the defender of the owner's. Each outpost or fort has one battle at a time.",
        "前哨基地を落とした陣営は別々でもよく、領土が隣接している必要もない。攻撃側は領有していない陣営、防衛側は領有している陣営のPCに限る。一つの前哨基地や砦で同時に行える戦闘は一つ。",
    ),
    "rule.W9": ("The number of troops", "兵員数", "half_troops"),
    "rule.W9.original": (
        "1D10, plus a title: 4 for a marshal or commander, 3 for a general or vice-commander, 2 for a field officer or high captain, 1 for a company officer or captain. Both sides add 0.5 for each territory of their own next to the one attacked. In the brigade titles give nothing, and a PC adds 0.5.",
        "1D10に役職の分を足す。元帥・団長は＋4、将官・副団長は＋3、佐官・万千騎長は＋2、尉官・百十騎長は＋1。双方とも、攻城する領土に隣接する自国の領土一つにつき＋0.5。シュクロズアリ旅団に役職の補正はなく、旅団のPCは＋0.5。",
    ),
    "rule.W9.reading": ("The sum is rounded once, at the end.", "端数は、すべて合計してから1回だけ処理する。"),
    "rule.W10": ("Machine knights", "機械騎士の同行"),
    "rule.W10.original": (
        "An engineer may field machine knights as NPCs, with their players' leave. They gain no defeats.",
        "機械技師は、プレイヤーの許可を得て、機械騎士をNPC扱いでつれていける。機械騎士に敗北回数は加算されない。",
    ),
    "rule.W10.reading": (
        "Each takes a troop's place, at the head of the unit, so one die fewer is drawn.",
        "機械騎士は兵員数に含め、部隊の先頭に置く。その分、部隊編成ダイスは減る。",
    ),
    "rule.W11": ("Drawing the unit", "部隊編成"),
    "rule.W11.original": (
        "A die for each troop picks the faction's NPC of that number, and a repeat is rolled again. Nameless NPCs fill a short roster.",
        "兵員数と同じ数のダイスを振り、出目と同じ番号の自陣営のNPCを部隊に加える。重複は振り直す。NPCが足りなければ無名NPCで補う。",
    ),
    "rule.W11.reading": (
        "The die has as many sides as the highest number, and numbers never shift. The lost, the absent and the captain are rolled again too. With a place for everyone, all come without dice, in number order. An NPC may be in several battles at once.",
        "ダイスの面数は陣営で一番大きい番号とし、欠番は詰めない。ロストしたNPC、不在のNPC、部隊長の番号も振り直す。兵員数が出撃できるNPCの数以上なら、振らずに全員が番号順に加わる。同じNPCが複数の戦闘に同時に出てもよい。",
    ),
    "rule.W12": ("Bouts", "前哨戦の戦闘ダイス"),
    "rule.W12.original": (
        "Each side sends in a troop and rolls 1D100. The lower withdraws and the winner stays on, until one side has no troops. Players choose the order, with the nameless last.",
        "双方がNPCを一人ずつ出して1D100を振る。低いほうは撤退し、勝ったNPCは続けて戦う。どちらかの兵員が尽きるまで繰り返す。出す順番は自由だが、無名NPCは最後。",
    ),
    "rule.W12.reading": (
        "The attack's die comes first, and a tie is rolled again. Unless a player chooses, troops go in the order drawn.",
        "攻撃側、防衛側の順に振り、同点は振り直す。指定がなければ、部隊編成で出た順に出す。",
    ),
    "rule.W13": ("Retreat or sortie", "撤退と出動", "sortie"),
    "rule.W13.original": (
        "A side with no troops left retreats and loses, or its captain sorties and rolls 1D100 against the other side. A PC adds 25, and the side loses if the captain does. No assault or last stand may be declared at an outpost.",
        "兵員が尽きた側は、撤退して敗北するか、部隊長を出動させて1D100を振り合う。PCは出目に＋25でき、部隊長が敗れるとその側の敗北。前哨戦では強襲・死守を宣言できない。",
    ),
    "rule.W13.reading": (
        "No PC is lost here, so `siege auto` always sorties.",
        "前哨戦でPCがロストすることはないため、`攻城戦 自動` はかならず出動を選ぶ。",
    ),
    "rule.W14": ("NPCs' defeats", "NPCの敗北回数"),
    "rule.W14.original": (
        "Every NPC of the losing side gains a defeat, and is lost at five.",
        "敗北した陣営のNPCは全員、敗北回数が1増える。5回でロスト。",
    ),
    "rule.W14.reading": (
        "That is the named NPCs of the losing unit, and not the whole faction. The winners gain none, even those who lost a bout. If the attack wins, the outpost falls.",
        "対象は敗北した部隊の名前のあるNPCで、陣営全体ではない。勝った側は、戦闘ダイスで敗れたNPCも増えない。攻撃側が勝つと前哨基地は陥落する。",
    ),
    "rule.W15": ("An outpost with no defending PC", "ソロの前哨戦"),
    "rule.W15.original": (
        "An outpost battle may be played alone. The attacker picks an NPC to captain the defence, and rolls that side's dice too.",
        "前哨戦はソロで処理してよい。相手の部隊長をNPCから選び、相手側の兵員数・部隊編成・戦闘のダイスも振る。",
    ),
    "rule.W15.reading": (
        "That captain has their title's bonus and is not among the troops. They sortie at once, with no +25, and gain a defeat if they lose.",
        "NPCの部隊長にも役職の補正があり、兵員には数えない。兵員が尽きると自動で出動し、＋25はつかない。敗れれば敗北回数が増える。",
    ),
    "rule.W16": ("A fort with no defender", "防衛側の募集と不戦勝"),
    "rule.W16.original": (
        "A fort battle needs a defending PC. With none after 3 days, or 5 at a capital, the attack wins by default.",
        "会戦には相手陣営のPCが必要。3日間（王都・帝都は5日間）相手が見つからなければ不戦勝。",
    ),
    "rule.W16.reading": (
        "That is 72 or 120 hours from the attack. The win must be claimed with `siege claim`, since a timely post may be typed in late. It has all the effects of a win.",
        "期限は、攻撃の時刻から72時間（王都・帝都は120時間）。期限内の投稿があとから入力されることもあるため、自動では決まらず、`攻城戦 不戦勝` で確定する。効果は通常の勝利と同じ。",
    ),
    "rule.W17": ("Order in a fort battle", "会戦の攻撃順"),
    "rule.W17.original": (
        "It is fought with any of the three dice systems (W4 to W6), and the dice are binding. The attack always goes first.",
        "シングルマッチ、バトルロワイヤル、簡易式（W4～W6）のいずれかで戦い、ダイスの結果に従う。先攻はつねに攻撃側。",
    ),
    "rule.W17.reading": (
        "A side of several orders itself by 1D100 each, with no bonus. The attackers' dice come first.",
        "同じ側に複数いるときは、補正なしの1D100でその中の順番を決める。ダイスは攻撃側から振る。",
    ),
    "rule.W18": ("When the defence wins", "防衛側の勝利"),
    "rule.W18.original": (
        "All of the territory's fallen outposts are restored.",
        "その領土の陥落していた前哨基地を、すべて取り戻す。",
    ),
    "rule.W19": ("When the attack wins", "攻撃側の勝利"),
    "rule.W19.original": (
        "The territory changes hands. The winning PC is its lord, and may rename its outposts. A brigade PC who takes a capital is king of ヨズア.",
        "領土を奪い、勝ったPCが領主となって前哨基地に命名できる。シュクロズアリ旅団が王都か帝都を落とすと、そのPCがヨズアの新国王になる。",
    ),
    "rule.W19.reading": (
        "The lord is whoever struck the last blow. If they are unaffiliated, the faction that they helped takes the territory, and the PC who opened the attack is lord. The outposts stand again.",
        "領主になるのは、とどめを刺したPC。それが無所属なら、領土は加勢した陣営のものになり、攻撃を始めたPCが領主になる。前哨基地はすべて再建される。",
    ),
    "rule.W20": ("Assault and last stand", "強襲と死守"),
    "rule.W20.original": (
        "An attacker may declare an assault (強襲), and a defender a last stand (死守), even in mid-battle. It adds 25 to their later dice in that battle, and never to one already rolled. For the risk, see W21.",
        "攻撃側は強襲、防衛側は死守を宣言でき、その戦闘での以降の出目に＋25する。途中からでも宣言できるが、振ったあとの出目には足せない。敗北したときについてはW21。",
    ),
    "rule.W20.reading": (
        "It cannot be withdrawn. A die posted before the declaration cannot be entered after it. With simple dice, a last stand is taken off the attacker's roll.",
        "宣言は撤回できない。宣言より前に投稿された出目を、宣言のあとに入力することはできない。簡易式ダイスでは、死守の補正を攻撃側の出目から引く。",
    ),
    "rule.W21": ("Being judged lost", "ロスト判定"),
    "rule.W21.original": (
        "A PC who declared and is beaten is judged lost, unless a reinforcement goes on to win. Then the judgement is lifted, but the wound is still played.",
        "宣言したPCが敗北すると、ロスト判定になる。援軍が勝てば判定は解除されるが、負傷の演出は入れる。",
    ),
    "rule.W21.reading": (
        "They are judged when the battle closes, and then await treatment. From the defeat until then (前ロスト) they fight and treat nowhere else.",
        "判定は会戦の終了時に確定し、治療待ちになる。敗北から確定までの間（前ロスト）は、ほかの戦闘にも治療にも参加できない。",
    ),
    "rule.W22": ("Closing a battle", "会戦の終了"),
    "rule.W22.original": (
        "A beaten side may carry the battle on with reinforcements.",
        "敗れた側は、援軍を出して戦いを続けられる。",
    ),
    "rule.W22.reading": (
        "So a defeat does not close it. Territory, outposts, bans and fates change only at `siege close`, or when the beaten side has no reinforcement left.",
        "そのため、敗北しただけでは会戦は終わらない。領土、前哨基地、再攻城禁止、ロスト判定は、`攻城戦 終了` で終了したときか、敗れた側の援軍の枠が尽きたときに確定する。",
    ),
    "rule.W23": ("Reinforcements", "援軍", "reinforcement_limit"),
    "rule.W23.original": (
        "Up to three may come, if the opponent agrees. In a single match the opponent's dice are reset, though their wounds may still be played.",
        "援軍は3回までで、戦うかどうかは相手と相談する。シングルマッチでは相手の出目がリセットされる（負傷の演出は続けてよい）。",
    ),
    "rule.W23.reading": (
        "Each is a PC who has not fought in this battle. The players get the opponent's agreement before it is entered, and the GM undoes one that lacked it. The reset clears hits and balance but spares a declaration, and the attack goes first again. In a battle royale, hits stay.",
        "援軍になれるのは、その会戦でまだ戦っていないPC。相手の了承は入力の前に当事者どうしで取り、了承のなかった援軍は管理人が取り消す。リセットされるのは被弾と体勢崩れで、宣言は残り、ふたたび攻撃側から始める。バトルロワイヤルでは被弾は残る。",
    ),
    "rule.W24": ("Unaffiliated reinforcers", "無所属PCの援軍"),
    "rule.W24.original": (
        "An unaffiliated PC may come as a reinforcement, given a reason.",
        "無所属のPCも、理由があれば援軍として参加できる。",
    ),
    "rule.W24.reading": ("The reason goes in `--note`.", "理由は `--note` で記録する。"),
    "rule.W25": ("Continuing a declaration", "宣言の続行"),
    "rule.W25.original": (
        "If the PC just beaten had declared, the reinforcer may continue the declaration for +30, and if beaten both are judged lost. One who does not continue, and loses, takes the judged PC home. A reinforcer may also declare afresh, for +25.",
        "直前のPCが宣言中だった場合、援軍は続行を選べる。続行すると＋30で、敗れれば二人ともロスト判定。続行せずに敗れたら、前のPCをつれて撤退する。援軍が新たに宣言することもでき、その場合は＋25。",
    ),
    "rule.W25.reading": (
        "The +30 replaces the +25. One who neither continues nor declares is safe. Another reinforcement may still follow.",
        "＋30は＋25の代わりで、重複しない。続行も宣言もしなかった援軍はロスト判定を受けない。そのあとに次の援軍が来てもよい。",
    ),
    "rule.W26": ("Treatment", "治療", "treatment_limit"),
    "rule.W26.original": (
        "A PC who is judged lost may be treated once: 1D100, plus 1D10 for each further healer. An enemy or an unaffiliated healer needs a reason.",
        "ロスト判定を受けたPCには、1回だけ治療を試みられる。1D100を振り、治療する者が一人増えるごとに1D10を足す。敵陣営や無所属でも、理由があれば治療できる。",
    ),
    "rule.W26.reading": (
        "The healers share the one attempt. They are others, neither lost nor awaiting treatment. If nobody will treat them, the GM declares the PC lost.",
        "治療する全員で1回と数える。本人と、ロストした者、治療待ちの者は治療できない。治療する者がいなければ、管理人がロストを確定する。",
    ),
    "rule.W27": ("A treatment's outcome", "治療の結果"),
    "rule.W27.original": (
        "1–50: lost. 51–70: alive, but unfit for the front, and a soldier or knight is advised to retire. 71–94: scarred, but able to fight. 95 and up: as before the battle.",
        "1～50はロスト。51～70は助かるが前線には出られず、軍人や騎士は退役を勧められる。71～94は後遺症が残るが戦える。95以上は戦前と変わらず回復する。",
    ),
    "rule.W27.reading": (
        "A total has no cap. Nobody ends up better than before the battle.",
        "合計に上限はない。戦闘の前より良い状態になることはない。",
    ),
    "rule.W28": ("The healer's +25", "治療の＋25", "healer_bonus"),
    "rule.W28.original": (
        "A shrine maiden or a priest may add 25, and may decide after seeing the roll. So may a brigade member who registered healing magic beforehand, though no other skill counts, and a mechanic who treats a machine knight.",
        "巫女と司祭は＋25でき、出目を見てから決めてよい。事前に治療魔術を申請したシュクロズアリ旅団のキャラクターも同じ（ほかの技能は考慮しない）。機械騎士の治療に限り、整備士も＋25できる。",
    ),
    "rule.W28.reading": (
        "Beforehand means before the patient was judged. The treatment waits for the decision, unless it came with the roll. Any healer who can give it may add it, and it is declined when all of them, or the GM, decline.",
        "「事前」とは、相手がロスト判定を受ける前のこと。足すかどうかが決まるまで、治療の結果は確定しない。＋25できる者の誰かが足せば確定し、その全員か管理人が見送れば足さずに確定する。",
    ),
    "rule.W29": ("Who may fight", "攻城戦に出られるPC"),
    "rule.W29.original": (
        "One whom a treatment left unfit cannot go to the front again.",
        "治療の結果が51～70だった者は、前線に出られなくなる。",
    ),
    "rule.W29.reading": (
        "The unfit, the lost and those awaiting treatment take no part in a siege. Only the lost cannot duel.",
        "その者と、ロストした者、治療待ちの者は、攻城戦に参加できない。決闘ができないのは、ロストした者だけ。",
    ),
    "rule.W30": ("Bans", "再攻城禁止", "ban_scope"),
    "rule.W30.original": (
        "A winner may attack again at once. A beaten attacker may not attack that territory's fort, or the same outpost, again.",
        "勝てば続けて攻城できる。敗北すると、同じ領土（砦および同じ前哨基地）には攻城できなくなる。",
    ),
    "rule.W30.reading": (
        "It falls on every attacking PC, reinforcers included, and bars them as reinforcers too. A defender is never banned.",
        "攻撃側のPCは援軍も含めて全員が対象で、援軍として加わることもできなくなる。防衛側は禁止されない。",
    ),
    "rule.W31": ("Lifting a ban", "再攻城禁止の解除"),
    "rule.W31.original": ("A win in another territory lifts it.", "ほかの領土で勝利すると、ふたたび攻城できる。"),
    "rule.W31.reading": (
        "It must be a win on the attacking side, at an outpost or a fort, and it lifts that PC's bans in every other territory. `--force` breaks a deadlock.",
        "攻撃側としての勝利に限り、前哨戦でも会戦でもよい。勝った領土以外の禁止がすべて解ける。手詰まりになったら、管理人が `--特例` で特例を認められる。",
    ),
    # What each ruling's value means
    "in_force.natural_one.modified": (
        "A 1 with +25 is 26, and no fumble.",
        "出目1にも補正を足し、＋25なら26として扱う。",
    ),
    "in_force.natural_one.fumbles": ("A 1 is a fumble, whatever the bonus.", "出目1は、補正があってもファンブル。"),
    "in_force.half_troops.down": ("Half a troop is rounded down.", "端数は切り捨てる。"),
    "in_force.half_troops.up": ("Half a troop is rounded up.", "端数は切り上げる。"),
    "in_force.reinforcement_limit.side": ("Each side may have three.", "援軍は攻撃側と防衛側でそれぞれ3回まで。"),
    "in_force.reinforcement_limit.battle": ("There may be three in the whole battle.", "援軍は双方を合わせて3回まで。"),
    "in_force.sortie.bouts": (
        "The captain must beat everyone who is left.",
        "出動した部隊長は、残っている相手全員に勝つ必要がある。",
    ),
    "in_force.sortie.single": (
        "The captain's first bout decides the battle.",
        "出動した部隊長の1回の勝負で、前哨戦の勝敗が決まる。",
    ),
    "in_force.treatment_limit.loss": (
        "There is one attempt each time a PC is judged lost.",
        "治療は、ロスト判定を受けるたびに1回。",
    ),
    "in_force.treatment_limit.character": ("A PC has one attempt in a lifetime.", "治療は、一人のPCにつき生涯に1回。"),
    "in_force.healer_bonus.once": (
        "The +25 is added once, however many could give it.",
        "＋25できる者が何人いても、足すのは1回。",
    ),
    "in_force.healer_bonus.each": ("Each healer who can give the +25 adds it.", "＋25できる者の人数分を足す。"),
    "in_force.ban_scope.target": (
        "A ban covers the fort, and the outpost lost at.",
        "禁止されるのは、砦と、敗北した前哨基地。",
    ),
    "in_force.ban_scope.territory": (
        "A ban covers the whole territory.",
        "禁止されるのは、その領土の砦と前哨基地のすべて。",
    ),
}
