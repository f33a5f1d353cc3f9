"""The adventure's rules in our own words, for `show A1` and the docs. `ledger/views/rules.py` describes the keys."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "rule.A1": ("Checks", "判定", "check_target"),
    "rule.A1.original": (
        "Checks are made on body (体力), magic (魔力) or luck (運). How one is rolled is never said.",
        "判定は体力・魔力・運のいずれかで行う。振り方は書かれていない。",
    ),
    "rule.A1.reading": (
        "2D6 + the ability must reach the target. A missing ability is 0, and a world may add others. The GM may give one check a modifier, or declare its result.",
        "2D6＋能力値が目標値以上なら成功。シートにない能力値は0とし、能力値は世界ファイルで増やせる。GMは1回限りの補正をつけたり、結果を宣言したりできる。",
    ),
    "rule.A2": ("Maximum HP and MP", "HP・MPの最大値"),
    "rule.A2.reading": (
        "A maximum is the base, plus the growth for each level past 1, for enemies too. A new level raises the maxima and not current HP or MP, but one who had no MP at all gets their first in full. An `adjust` that passes a maximum is cut to it.",
        "最大値は「レベル1の値＋成長値×（レベル－1）」で、エネミーも同じ。レベルアップで増えるのは最大値だけで、現在値は変わらない。ただし、はじめてMPを得たときは最大値まで満たす。GMの修正で最大値を超えた分は切り捨てる。",
    ),
    "rule.A3": ("The clock", "1日とサイクル"),
    "rule.A3.original": (
        "A day has four cycles of six hours, the first from 06:00.",
        "1日は、午前6時から6時間ずつの4サイクル。",
    ),
    "rule.A3.reading": ("Play begins on day 1, cycle 1.", "キャンペーンは1日目の第1サイクルから始まる。"),
    "rule.A4": ("Rest", "休息"),
    "rule.A4.original": (
        "Each character has one action a cycle. Passing it restores 10 HP and 10 MP.",
        "行動は1サイクルに1回。パスするとHPとMPが10ずつ回復する。",
    ),
    "rule.A4.reading": (
        "Rest does nothing for one who is down. What gathering yields is up to the GM, or to the place's random table.",
        "戦闘不能のキャラクターは休息では回復しない。採取で何が手に入るかは、GMか、その場所のランダム表が決める。",
    ),
    "rule.A5": ("How long a fight takes", "戦闘にかかる時間"),
    "rule.A5.original": (
        "Four turns make a cycle, or eight in a raid or hunt.",
        "戦闘は4ターンで1サイクル。襲撃と討伐では8ターンで1サイクル。",
    ),
    "rule.A5.reading": (
        "A turn is both sides' phases. A cycle begun is spent, and the clock moves when the fight ends.",
        "双方の手番を合わせて1ターンとする。端数は1サイクルに切り上げ、時刻は戦闘の終了時に進める。",
    ),
    "rule.A6": ("Travel", "旅"),
    "rule.A6.original": (
        "A party on the move rolls 1D6 once a day, and meets enemies on an even face.",
        "移動中は1日1回1D6を振り、偶数ならエネミーが出現する。",
    ),
    "rule.A6.reading": (
        "An odd face moves the clock to the next morning. A day is rolled once, even if travel resumes.\n"
        "A party that sets out has left its place: it is on a road, or on the `--via`, which decides what it meets and where its fallen wake. With no `--to`, it roams the road, wasteland or peak that it is on, and leaves any other place. An interrupted journey keeps its goal and its days.",
        "奇数なら翌日の第1サイクルまで進む。同じ日に旅を再開しても振り直さない。\n"
        "出発したパーティは、到着まで街道（`--経由` があればその場所）にいるものとし、出現するエネミーや戦闘不能の処理もそれに従う。行き先を決めない旅では、街道・荒れ地・山ならその場を歩き回り、ほかの場所なら街道へ出る。中断した旅は、行き先と残り日数を引き継ぐ。",
    ),
    "rule.A7": ("Gathering sites", "採取地", "group_checks"),
    "rule.A7.original": (
        "Each cycle at a gathering site takes a check on one's lowest ability, apart from the gathering. Failure brings enemies.",
        "採取地で過ごすサイクルには、毎回遭遇判定がある。つかうのは最も低い能力値で、失敗するとエネミーに見つかる。",
    ),
    "rule.A7.reading": (
        "A site is a place with its own list of enemies. The check comes as the cycle begins, whatever the party is doing. It is a group check among those standing, each on the lowest of the three abilities and any on their own sheet.",
        "出現エネミーが設定された場所を採取地とする。遭遇判定は、休息中も含めて各サイクルのはじめに、戦闘不能でないメンバーが行う。使うのは、体力・魔力・運と本人のシートにある能力値のうち一番低いもの。",
    ),
    "rule.A8": ("An encounter interrupts", "エンカウントによる中断"),
    "rule.A8.reading": (
        "An encounter that falls due stops the clock until it has been fought, and the interrupted cycle is not spent. The GM may waive it with `encounter end`.",
        "エンカウントが発生すると、戦闘が終わるまで時間は進まず、中断されたサイクルは経過しない。GMは `打ち切り` でエンカウントをなしにできる。",
    ),
    "rule.A9": ("Ranks by place", "場所ごとのランク"),
    "rule.A9.original": (
        "Roads have only rank 1. Ruins and caves have ranks 1 to 3, and deep inside 4, or in a cave 4 and up. Wasteland has 1 to 5, and a remote mountain or ruined castle may have 5. A gathering site has its own enemies.",
        "街道はランク1のみ。廃墟と洞窟はランク1～3で、奥へ進むと廃墟はランク4、洞窟はランク4以上も出る。荒れ地はランク1～5。人里離れた山や廃城にはランク5がいることもある。採取地には、そこに設定されたエネミーが出る。",
    ),
    "rule.A9.reading": (
        "Towns are as roads. Deep ruins have ranks 1 to 4, and deep caves and peaks 1 to 5. A rank with no species does not count.",
        "まちは街道と同じ。廃墟の奥はランク1～4、洞窟の奥と山・廃城はランク1～5とする。該当するエネミーがいないランクは除く。",
    ),
    "rule.A10": ("The enemies' rank", "エネミーのランク", "rank_table"),
    "rule.A10.original": (
        "By 2D6: up to 5 is rank 1, 5 to 8 rank 2, 8 or 9 rank 3, 10 or 11 rank 4, and 12 rank 5. So 5 and 8 are listed twice. A higher rank than the place's may come, given a reason.",
        "2D6で決める。5以下はランク1、5～8はランク2、8～9はランク3、10～11はランク4、12はランク5（5と8が重複している）。理由がつけば、その場所より高いランクを出してもよい。",
    ),
    "rule.A10.reading": (
        "A ruling settles the overlap. A rank that the place lacks is rolled again. There is no roll if only one is possible, or if the GM names a rank or species.",
        "重複した出目の扱いはハウスルールで決める。その場所に出ないランクは振り直す。候補が一つしかないときや、GMがランクか種類を指定したときは振らない。",
    ),
    "rule.A11": ("The enemies' species", "エネミーの種類"),
    "rule.A11.original": (
        "The GM chooses among those of that rank and place. They may be all alike or all different.",
        "そのランクと場所に出るものから任意に選ぶ。すべて同じでも、すべて別でもよい。",
    ),
    "rule.A11.reading": (
        "Several that are named are dealt in turn. With none named, one die picks for the whole group, in the bestiary's order. With real dice, the GM picks from that list.",
        "複数を指定すると、一体ずつ順に割り当てる。指定がなければ、エネミー図鑑の順に並べた候補からダイスで1種類を選ぶ。実物のダイスで遊ぶときは、GMがその候補から選ぶ。",
    ),
    "rule.A12": ("The number of enemies", "エネミーの数", "herd_count"),
    "rule.A12.original": (
        "1D6 come. For pigs (豚) it is 2D6, or double 1D6.",
        "1D6体。豚だけは2D6体、または1D6の2倍。",
    ),
    "rule.A12.reading": (
        "That holds for any group made only of species that come in herds, except in a raid or hunt.",
        "群れで出現する種類だけの集団は、すべて豚と同じに扱う。襲撃と討伐では適用しない。",
    ),
    "rule.A13": ("The enemies' level", "エネミーのレベル", "level_rolls"),
    "rule.A13.original": (
        "For ranks 1 to 5: 2D6, 2D6+5, 2D6+10, 3D6+10 and 3D6+15, kept within the rank's bounds. The table agrees beforehand whether to roll for each enemy or once for all. Rank 4 or 5 on a road or in a town is 5 levels over the wild limit.",
        "ランク1から順に2D6、2D6+5、2D6+10、3D6+10、3D6+15。ランクの下限・上限を超えたらその値にする。一体ずつ振るか全員同じにするかは事前に決める。街道やまちに出たランク4・5は、野生の上限＋5レベル。",
    ),
    "rule.A13.reading": (
        "The bounds are the world's. With none given, the wild limit is the dice's maximum. A level that the GM types stands.",
        "下限と上限は世界ファイルで定める。定めがなければ、ダイスの最大値を野生の上限とする。GMが指定したレベルはそのまま使う。",
    ),
    "rule.A14": ("Solitary species", "群れないエネミー"),
    "rule.A14.original": (
        "A group never has two 黒角, or two ヴェルツ of level 20 or more.",
        "黒角と、レベル20以上のヴェルツは、一つの集団に一体しかいない。",
    ),
    "rule.A14.reading": (
        "A world may say so of any species. Rolled extras are left out once their levels are known, and a typed pair is refused.",
        "ほかの種類にも同じ制限を設定できる。ダイスで二体以上になったら、レベルを決めたあとで余りを除く。二体以上の直接指定は受け付けない。",
    ),
    "rule.A15": ("Initiative", "先制"),
    "rule.A15.original": (
        "Each side rolls 1D6. All of the higher side act first, and that order holds for the whole fight.",
        "双方の代表が1D6を振り、大きい側が先に全員行動する。この順番は戦闘が終わるまで変わらない。",
    ),
    "rule.A15.reading": (
        "The party's die comes first, and ties are rolled again. Members act once each, in any order. One who joins late acts in the party's current or next phase.",
        "味方、エネミーの順に振り、同点は振り直す。味方の手番では、好きな順に1回ずつ行動する。途中参加した者は、いまの味方の手番か、次の味方の手番から行動する。",
    ),
    "rule.A16": ("The level bonus", "レベル補正"),
    "rule.A16.original": (
        "Every 5 levels add 1 to all damage dealt and to healing magic.",
        "レベル5ごとに、与えるダメージと回復魔法の回復量が＋1される。",
    ),
    "rule.A16.reading": ("Enemies have it too.", "エネミーにも適用する。"),
    "rule.A17": ("Physical attacks", "物理攻撃"),
    "rule.A17.original": (
        "A body check. The damage is power + the level bonus, and equipment changes it.",
        "体力判定を行う。ダメージは体力参考値＋レベル補正で、装備品でも変わる。",
    ),
    "rule.A17.reading": (
        "The target's armour, and defence from equipment or effects, come off any blow or attack spell, down to 0.",
        "対象の装甲と、装備や効果による防御は、物理・魔法どちらのダメージからも引く（最低0）。",
    ),
    "rule.A18": ("Attack spells", "攻撃魔法"),
    "rule.A18.original": (
        "A magic check. The damage is the spell's base + the level bonus, and equipment changes it. A failure still costs the MP.",
        "魔力判定を行う。ダメージは魔法の基本値＋レベル補正で、装備品でも変わる。失敗してもMPを消費する。",
    ),
    "rule.A18.reading": (
        "A spell that costs more than the caster has is refused. The last MP casts the spell, and then fells the caster. If that leaves nobody standing, it is a wipe. A spell on everyone takes one check for all the opponents standing, and an enemy who casts one needs no target.",
        "MPが足りない魔法はつかえない。MPをちょうど使い切ると、魔法を解決したあとで戦闘不能になる。それで立っている味方がいなくなれば全滅。全体魔法は1回の判定で、立っている相手全員に効く。エネミーがつかうときは攻撃対象を決めない。",
    ),
    "rule.A19": ("Healing spells", "回復魔法"),
    "rule.A19.original": (
        "水花, 洮汰, 涕涙, 慈雨 and 壌土 always work, with no check, for their base + the level bonus.",
        "水花、洮汰、涕涙、慈雨、壌土は判定なしで成功する。回復量は基本値＋レベル補正。",
    ),
    "rule.A19.reading": (
        "So does any healing spell of the world's. What it restores is HP. One on everyone heals all the allies standing, but cast on one who is down it is for them alone. For revival, see A36.",
        "追加した回復魔法も同じに扱う。回復するのはHP。全体魔法は立っている味方全員を回復するが、戦闘不能の者につかうとその一人だけが対象になる。復帰についてはA36。",
    ),
    "rule.A20": ("Cures and lasting effects", "状態異常と補助魔法"),
    "rule.A20.original": (
        "燕息 and 平癒 remove an ailment only on a check. Buffs and debuffs take a check too.",
        "燕息と平癒は、判定に成功すると状態異常をとりのぞく。バフ・デバフ魔法にも判定がある。",
    ),
    "rule.A20.reading": (
        "It is a magic check, and a failure still costs the MP. What an effect changes, by how much and for how long is the world's data. It counts its bearer's actions, ticks as the bearer's phase ends, and is renewed rather than stacked. Only ailments outlast the fight, and going down clears all.",
        "判定は魔力で行い、失敗してもMPを消費する。効果の内容と持続ターンは世界ファイルで定める。ターン数は受けた側の行動で数え、毒などの処理はその手番の終わりに行う。同じ魔法は重複せず、かけ直しになる。戦闘後も残るのは状態異常だけで、戦闘不能になるとすべて解ける。",
    ),
    "rule.A21": ("Other magic", "その他の魔法"),
    "rule.A21.original": (
        "Magic that neither helps nor harms anyone, such as a light, takes a magic check. The players agree its cost, which is paid only on success.",
        "灯をともすなど、支援でも攻撃でもない魔法は魔力判定を行う。消費MPはプレイヤーが相談して決め、不発なら消費しない。",
    ),
    "rule.A22": ("Items", "アイテム"),
    "rule.A22.original": (
        "Using one takes no check. One whose luck is 0 rolls 1D6: odd works, and even fails but keeps the item.",
        "ふつうは判定なしでつかえる。運が0（不可）の者だけは1D6を振り、奇数のときに効果が出る。偶数なら、アイテムは手元に残る。",
    ),
    "rule.A22.reading": (
        "The same holds outside a fight. An item with no effect is not used up. One that does damage hits an enemy, or all of them, for its listed amount less armour and defence, with no level bonus.",
        "戦闘の外でも同じ。効果のないアイテムは、つかってもなくならない。ダメージを与えるアイテムは、エネミー一体か全体に、決まった値から装甲と防御を引いたダメージを与える（レベル補正はつかない）。",
    ),
    "rule.A23": ("Doing nothing", "なにもしない"),
    "rule.A23.original": (
        "A luck check: success restores 2 HP and 2 MP, and failure costs nothing. One whose action was cancelled regains nothing.",
        "運判定をして、成功ならHPとMPが2ずつ戻る。失敗なら何も起きない。行動をキャンセルされた場合は回復しない。",
    ),
    "rule.A23.reading": (
        "Cancelled members wait until the others have acted, in case of a cure.",
        "行動不能のメンバーは、治してもらえる場合に備えて、ほかの全員が行動するまで手番を残す。",
    ),
    "rule.A24": ("Fleeing", "逃走"),
    "rule.A24.original": (
        "A body check, for oneself alone, and the fight goes on. Once that cycle of the fight is over, one who fled has an action each cycle, and may come back with help.",
        "体力判定を行う。逃げられるのは本人だけで、戦闘は続く。逃げた者の行動は、戦闘の次のサイクルから各サイクルに1回。仲間を呼んで戦闘に戻ってもよい。",
    ),
    "rule.A24.reading": (
        "That action is `encounter return` or `encounter wait`. The fight ends when nobody stands in it, and if someone fled that is no wipe.",
        "その行動は、戦闘に戻るか、なにもしないかのどちらか。戦場に立っている味方がいなくなると戦闘は終わり、逃げた者がいれば全滅ではなく敗走になる。",
    ),
    "rule.A25": ("Strong attacks", "強攻撃", "strong_attack_cost"),
    "rule.A25.original": (
        "10 MP buy triple damage, as often as one likes. 2D6 must reach 8 + this session's earlier tries, failed ones included. A failure misses and loses 20 MP. A double 1 loses 20 more, and draws every attack of the next enemy phase.",
        "MPを10消費して、3倍の威力で攻撃する。回数制限はない。判定は2D6で、目標値は8。同じセッションで試みるたびに、成否によらず1ずつ上がる。失敗すると攻撃ははずれ、MPを20失う。1ゾロならさらに20失い、次の相手の手番で集中砲火を受ける。",
    ),
    "rule.A25.reading": (
        "Each character counts their own tries. The roll replaces the check and adds no ability, so a target over 12 is refused. An attack spell may be strong, with its own cost added. A loss beyond the MP left takes them to 0.\n"
        "After a double 1 no cards are drawn. One felled by it is still exposed, if revived in time. If the exposed one falls, the rest go for the highest HP.",
        "回数はキャラクターごとに数える。通常の判定の代わりに振り、能力値は足さない。目標値が13以上になると試みられない。攻撃魔法でもでき、その消費MPが加わる。MPが払いきれなければ0になる。\n"
        "集中砲火ではカードを引かない。1ゾロで倒れても、相手の手番までに復帰すれば狙われる。途中で倒れたら、残りのエネミーはHPが一番多い者を狙う。",
    ),
    "rule.A26": ("The cards", "トランプの配り方", "decks"),
    "rule.A26.original": (
        "From two shuffled decks if possible, a card is drawn for each enemy able to act, and then by each player. In solo play all attack the one player. With a story helper it is no longer solo play.",
        "トランプ（できれば2組）をよく切り、行動できるエネミーの分を引いてから、各プレイヤーが1枚ずつ引く。ソロプレイでは全員がそのプレイヤーを狙う。イベント上の助っ人がいれば、ソロプレイとは扱わない。",
    ),
    "rule.A26.reading": (
        "The pack is shuffled afresh each turn, with two jokers to a deck. The fallen and the fled draw none. Solo means a party of one, or one character with only tamed monsters, who are attacked only once that character is gone. Otherwise monsters and story helpers draw too.",
        "毎ターン切り直し、ジョーカーは1組につき2枚。戦闘不能や逃走中の者は引かない。パーティが一人のときと、一人と駆使している魔物だけのときがソロプレイで、魔物が狙われるのは本人がいなくなってから。それ以外では、魔物や助っ人もカードを引く。",
    ),
    "rule.A27": ("An enemy's target", "エネミーの攻撃対象"),
    "rule.A27.original": (
        "For each enemy, the first of these that applies:\n"
        "1. Jokers on both sides: no enemy attacks, and each regains 1D6 HP and MP.\n"
        "2. A member holds a joker: that member.\n"
        "3. This enemy holds a joker: the lowest HP.\n"
        "4. Members hold its suit: the highest HP of those.\n"
        "5. Members hold its colour: the lowest HP of those.\n"
        "6. Otherwise, the highest HP.",
        "エネミーごとに、次のうち最初に当てはまるものに従う。\n"
        "1. 双方にジョーカー：どのエネミーも攻撃せず、HPとMPを1D6ずつ回復。\n"
        "2. 味方がジョーカー：そのキャラクター。\n"
        "3. そのエネミーがジョーカー：現在HPが一番少ない者。\n"
        "4. 同じスートの者がいる：その中で現在HPが一番多い者。\n"
        "5. 同じ色の者がいる：その中で現在HPが一番少ない者。\n"
        "6. どれでもない：現在HPが一番多い者。",
    ),
    "rule.A27.reading": (
        "HP is as it stood when the cards were turned. Of two members with jokers, the higher HP is picked. A tie is one die over the tied, in party order, just before that enemy's check. If the target has fallen, the same cards are read again among those standing. The GM may choose an enemy's next target, which overrides all but step 1.",
        "HPはカードを開いた時点の値で比べる。味方の二人がジョーカーなら、HPが多いほう。同点なら、そのエネミーの判定の直前に、パーティの並び順でダイスを振って決める。対象がすでに倒れていたら、残った者の間で同じカードを読み直す。GMが次の攻撃対象を指定したときは、1の場合を除いてそれに従う。",
    ),
    "rule.A28": ("An enemy's pattern", "エネミーの行動パターン"),
    "rule.A28.original": (
        "With more body than magic it repeats attack, attack, spell. With more magic: spell, spell, attack. With both equal: spell, attack. With no attack or debuff spell, it only attacks.",
        "体力のほうが高ければ「物理→物理→魔法」、魔力のほうが高ければ「魔法→魔法→物理」、同じなら「魔法→物理」を繰り返す。攻撃魔法もデバフ魔法もなければ物理攻撃だけを行う。",
    ),
    "rule.A28.reading": (
        "Each enemy keeps its own place in the pattern. Enemies roll checks, and pay for failed spells. Resting for low MP uses up a step, and resting for jokers uses none.",
        "パターンの進み具合は一体ごとに数える。エネミーも判定を行い、失敗した魔法のMPも消費する。MP不足による回復ではパターンが一つ進み、ジョーカーによる回復では進まない。",
    ),
    "rule.A29": ("An enemy's spells", "エネミーの魔法"),
    "rule.A29.original": (
        "It casts them from the dearest to the cheapest, and round again.",
        "消費MPの高いものから順につかい、一番低いものの次は最初に戻る。",
    ),
    "rule.A29.reading": ("One that it cannot afford is skipped.", "MPが足りない魔法は飛ばす。"),
    "rule.A30": ("An enemy's rest", "エネミーの回復"),
    "rule.A30.original": (
        "Under 10 MP it casts no more, and tries to regain HP and MP in place of each spell: 1D6 at ranks 1 and 2, 2D6 at rank 3, and 3D6 at ranks 4 and 5.",
        "MPが一桁になると魔法をつかわず、その手番でHPとMPの回復をはかる。回復量はランク1・2が1D6、ランク3が2D6、ランク4・5が3D6。",
    ),
    "rule.A30.reading": (
        "There is no check, and one roll serves for both HP and MP. It also rests when it can afford no spell. An enemy falls only at 0 HP.",
        "判定はなく、1回の出目をHPとMPの両方に足す。つかえる魔法が一つもないときも回復する。エネミーが倒れるのはHPが0になったときだけ。",
    ),
    "rule.A31": ("XP", "経験値", "xp_base"),
    "rule.A31.original": (
        "The base is 30 × rank. Add the enemies' mean level, take off the party's, and divide by the heads, tamed monsters included. Each gets at least 1 for every enemy defeated.",
        "基本値はランク×30。エネミーの平均レベルを足し、味方の平均レベルを引いて、参加した人数（駆使している魔物を含む）で割る。倒したエネミー一体につき最低1は得られる。",
    ),
    "rule.A31.reading": (
        "It is rounded down once, at the end. We follow the formula where two of the original's examples slip. All who stood in the fight share, the fallen and the fled too, but not a hunt's helper. There is none for a wipe, or if no enemy was defeated. Enemies who ran count for nothing.",
        "端数は最後に1回だけ切り捨てる。原文の計算例のうち二つは式と合わないため、式を優先する。途中で倒れた者や逃げた者も受け取り、討伐の助っ人は数えない。全滅したときと、一体も倒していないときは得られない。逃げ去ったエネミーは計算に入れない。",
    ),
    "rule.A32": ("Levels", "レベルアップ"),
    "rule.A32.original": (
        "Each level up to 10 costs 20 XP, up to 30 costs 30, and then 50. A 祇畏士 pays 20 up to level 5, 30 up to 15, 50 up to 30, and then 100.",
        "必要な経験値は、レベル10までが20、30までが30、それ以降は50。祇畏士は、レベル5までが20、15までが30、30までが50、それ以降は100。",
    ),
    "rule.A32.reading": ("The surplus carries over.", "余った経験値は次のレベルに持ち越す。"),
    "rule.A33": ("Going down", "戦闘不能"),
    "rule.A33.original": (
        "A character is down at 0 HP or at 0 MP. Nobody is lost for good.",
        "HPかMPが0になると戦闘不能。キャラクターのロストは基本的にない。",
    ),
    "rule.A33.reading": (
        "One whose sheet has no MP at all goes down only by HP.",
        "最大MPが0のキャラクターは、HPが0になったときだけ戦闘不能になる。",
    ),
    "rule.A34": ("The shrine", "廟"),
    "rule.A34.original": (
        "In a town the fallen are carried to the shrine (廟). Each of the others passes a luck check, or leaves the session.",
        "まちで戦闘不能になった者は廟へ担ぎ込まれる。ほかのキャラクターは運判定を行い、失敗するとそのセッションから離脱する。",
    ),
    "rule.A34.reading": (
        "This comes after the fight, or at once for one who spends their last MP outside one, but not after an `adjust`. The checks go in party order. The fallen are restored in full, for no fee.",
        "処理は戦闘の終了後に行う。戦闘の外でMPを使い切ったときはその場で行い、GMの修正で0になったときは行わない。判定はパーティの並び順。担ぎ込まれた者は無償で全回復する。",
    ),
    "rule.A35": ("A wipe in a town", "まちでの全滅"),
    "rule.A35.original": (
        "All are carried to the shrine, and each pays 4D6 × 10 silver. One who cannot pays all their silver and their dearest item.",
        "全員が廟へ担ぎ込まれ、一人につき銀貨4D6×10枚を払う。足りなければ、所持金のすべてと一番高い所持品を渡す。",
    ),
    "rule.A35.reading": (
        "All are restored in full. They pay in party order.",
        "全員が全回復する。お礼はパーティの並び順に振る。",
    ),
    "rule.A36": ("Revival", "戦闘不能からの復帰"),
    "rule.A36.original": (
        "Outside a town there are only three ways:\n"
        "1. Another casts a healing spell and passes a luck check: 1 point.\n"
        "2. A medicine: 秘薬エグラナーシュ for either, メーデの特効薬 for HP, サローの魔力特効薬 for MP.\n"
        "3. As much time as all the players agree is enough: 1D6 points.",
        "まちの外で復帰する方法は三つだけ。\n"
        "1. ほかの者が回復魔法をつかい、運判定に成功する：1点で復帰。\n"
        "2. 薬をつかう：秘薬エグラナーシュはHPとMP、メーデの特効薬はHP、サローの魔力特効薬はMP。\n"
        "3. 卓の全員が十分と認める時間をおく：1D6点で復帰。",
    ),
    "rule.A36.reading": (
        "Each restores only what is at 0, with HP's die first. The spell's MP is spent either way. A medicine gives its listed amount, and is refused where it would restore nothing. In a fight the first two take an action.",
        "回復するのは0になっているほうだけで、両方ならHPから振る。魔法のMPは失敗しても消費する。薬の回復量はアイテムのデータに従い、何も回復しない相手にはつかえない。戦闘中の魔法と薬は1回の行動になる。",
    ),
    "rule.A37": ("A wipe outside a town", "まちの外での全滅"),
    "rule.A37.original": (
        "All wake at the well (井). Each is left with 2D6 silver and half their items, and loses three levels.",
        "全員が井で目を覚ます。銀貨は2D6枚まで、所持品は半分まで減り、レベルが3下がる。",
    ),
    "rule.A37.reading": (
        "All are restored in full. Silver never rises, no level goes below 1, and XP stays, short of the next level. The half is rounded down, and the dearest items stay unless the owner chooses others before time passes, with `keep` or on the page. The GM moves the party with `go`.",
        "全員が全回復する。銀貨が増えることはなく、レベルは最低1。経験値は、次のレベルに届かない範囲で残る。所持品は端数を切り捨てて高いものから残し、時間が経過する前なら `残す` やライブ卓で選び直せる。再開する場所はGMが `場所` で決める。",
    ),
    "rule.A38": ("The raid", "魔物の襲撃", "group_checks"),
    "rule.A38.original": (
        "Once a stay in one town reaches 20 days within a session, each cycle takes a luck check, whose target rises by 1 each day. Failure starts a raid.",
        "同じまちでの滞在が1セッション中に20日目に入ると、サイクルごとの運判定が始まる。目標値は1日ごとに＋1され、失敗すると襲撃が始まる。",
    ),
    "rule.A38.reading": (
        "The day of arrival is day 1, and day 20 has the ordinary target. It is a group check, as the cycle begins.",
        "到着した日を1日目と数え、20日目は通常の目標値とする。判定は各サイクルのはじめに、パーティとして行う。",
    ),
    "rule.A39": ("The raid's waves", "襲撃の連戦"),
    "rule.A39.original": (
        "1D6 tameable enemies come: of rank 1 after an odd 1D6, and of rank 2 after an even one. A second wave always follows, and a third if a luck check then fails.",
        "襲ってくるのは駆使できるエネミーで、数は1D6体。ランクは別の1D6で決める（奇数は1、偶数は2）。2戦目はかならず起こり、そのあとの運判定に失敗すると3戦目が起こる。",
    ),
    "rule.A39.reading": (
        "That check is as in A38, and is the last roll of the second fight. A wipe ends the raid. Afterwards the stay counts from day 1 again.",
        "その運判定はA38と同じもので、2戦目の最後に振る。全滅すると襲撃は終わる。襲撃のあとは、滞在日数を1日目から数え直す。",
    ),
    "rule.A40": ("The hunt", "討伐"),
    "rule.A40.original": (
        "For four cycles after a third wave, the party may hunt. It meets 2D6 enemies that cannot be tamed: of rank 1 after an odd 1D6, and of rank 2 after an even one.",
        "3連戦のあとの4サイクルは、任意で討伐に参加できる。相手は駆使できないエネミー2D6体で、ランクの決め方は襲撃と同じ。",
    ),
    "rule.A40.reading": (
        "The dice go: rank, species, count, levels, helper, initiative.",
        "ダイスは、ランク、種類、数、レベル、助っ人、先制の順に振る。",
    ),
    "rule.A41": ("The helper", "助っ人"),
    "rule.A41.original": (
        "A hunt has a helper, by 1D6, who is never a target and acts each turn:\n"
        "1 or 4: a warrior, who deals 1D6 to the enemy with the highest HP.\n"
        "2 or 5: a healer, who gives 2D6 HP and MP to the ally with the lowest HP.\n"
        "3 or 6: a mage, who casts 蜂屯.\n"
        "The healer and the mage leave after 8 turns.",
        "討伐では1D6で助っ人が決まる。助っ人は毎ターン行動し、攻撃対象にならない。\n"
        "1・4：戦士。現在HPが一番多いエネミーに1D6ダメージ。\n"
        "2・5：癒し手。現在HPが一番少ない味方のHPとMPを2D6回復。\n"
        "3・6：魔導士。蜂屯をつかう。\n"
        "癒し手と魔導士は8ターンで退避する。",
    ),
    "rule.A41.reading": (
        "They act as the party's phase ends, and ties go to the first in order. The healer tends only those standing. The mage hits the first enemy standing for the spell's base, with no check.",
        "助っ人は味方の手番の最後に行動し、同点なら並び順が先の者を選ぶ。癒し手は戦闘不能の者を回復しない。魔導士は、残っている先頭のエネミーに、判定なしで基本値のダメージを与える。",
    ),
    # What each ruling's value means
    "in_force.check_target": ("A check must reach {value}.", "判定の目標値は{value}。"),
    "in_force.group_checks.best": (
        "The member with the best odds makes the one check.",
        "一番有利なメンバーが、代表して1回判定する。",
    ),
    "in_force.group_checks.everyone": (
        "All check, in party order, and one failure is enough.",
        "全員が並び順に判定し、一人でも失敗すれば失敗。",
    ),
    "in_force.rank_table": (
        "The highest 2D6 of ranks 1 to 5 are {value}.",
        "各ランクになる2D6の上限は、ランク1から順に{value}。",
    ),
    "in_force.level_rolls.each": ("Each enemy has its own roll.", "レベルは一体ずつ振る。"),
    "in_force.level_rolls.shared": (
        "One roll serves all of a rank in the group.",
        "同じランクのエネミーは、まとめて1回振る。",
    ),
    "in_force.herd_count.2d6": ("A herd is 2D6.", "群れは2D6体。"),
    "in_force.herd_count.1d6x2": ("A herd is double 1D6.", "群れは1D6の2倍。"),
    "in_force.decks.1": ("The pack is one deck.", "トランプは1組。"),
    "in_force.decks.2": ("The pack is two decks.", "トランプは2組。"),
    "in_force.strong_attack_cost.stacked": (
        "A success costs 10 MP, a failure 30, and a double 1 costs 50.",
        "失うMPは、成功で10、失敗で30、1ゾロで50。",
    ),
    "in_force.strong_attack_cost.flat": (
        "A success costs 10 MP, a failure 20, and a double 1 costs 40.",
        "失うMPは、成功で10、失敗で20、1ゾロで40。",
    ),
    "in_force.xp_base.each": ("Each defeated enemy adds its base.", "倒したエネミーの基本値をすべて合計する。"),
    "in_force.xp_base.once": (
        "Only the highest base counts, once.",
        "倒したエネミーのうち、一番高い基本値だけを使う。",
    ),
}
