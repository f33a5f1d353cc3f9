"""What the war says on the live page."""

from ledger.language import Catalogue

_RISK = ("If beaten, {who} is judged lost.", "敗北すると{who}はロスト判定を受けます。")
_BAN = (" If beaten, {attacker} is banned from attacking it again.", "敗北すると{attacker}は再攻城禁止になります。")

SENTENCES: Catalogue = {
    "board_duel": ("Duel", "決闘"),
    "board_outpost": ("Outpost: {outpost}, {territory}", "{territory}・{outpost}の前哨戦"),
    "board_fort": ("Fort: {territory}", "{territory}の会戦"),
    "board_side": ("{side:word}«, {faction}»", "{side:word}側«・{faction}»"),
    "board_order": ("Order: {names:arrow}", "攻撃順：{names:arrow}"),
    "board_bonus_moot": (
        "The bonus changes nothing for {patient}'s {total}. «{who} »«{who:unless}The GM »to settle the treatment",
        "{patient}の治療（出目{total}）は、補正を使っても結果が変わりません。«{who}の»確定待ち",
    ),
    "board_troop": ("{name:troop}", "{name:troop}"),
    "board_rolled": ("rolled {face}« + {bonus} = {total}»", "出目 {face}« + {bonus} = {total}»"),
    "board_sortied": ("the captain fights", "部隊長が出動中"),
    "board_declared.attack": ("assault +{bonus}", "強襲 +{bonus}"),
    "board_declared.defence": ("last stand +{bonus}", "死守 +{bonus}"),
    "board_reinforcements": (
        "Reinforcements left: attack {attack}, defence {defence}",
        "援軍の残り：攻撃側{attack}回、防衛側{defence}回",
    ),
    "board_treatments": ("Treatment", "治療"),
    "board_healer": ("healer", "治療者"),
    "board_roles": ("title, jobs", "役職・職業"),
    "board_bans": ("Casualties and bans", "負傷・再攻城禁止"),
    "board_banned": ("banned from {target}", "再攻城禁止：{target}"),
    "fold_territories": ("Territories and outposts", "領土と前哨基地"),
    "fold_roster": ("Roster: {faction}", "{faction}の名簿"),
    "more_moves_war": ("Start an attack", "攻城を始める"),
    # Buttons
    "offer.duel start": (
        "«{for_:if}Roll the opening die»«{for_:unless}Roll the players' missing dice»",
        "«{for_:if}攻撃順決めのダイスを振る»«{for_:unless}未提出のダイスを代わりに振る»",
    ),
    "offer.duel attack": ("Attack", "攻撃"),
    "offer.duel concede": ("Concede", "降参する"),
    "offer.duel cancel": ("Cancel the duel", "決闘を中止"),
    "offer.siege outpost": ("Attack {territory}", "{territory}を攻める"),
    "offer.siege fort": ("Attack {territory}", "{territory}を攻める"),
    "offer.siege muster": (
        "Muster the {side:word}«{knight:if}, with a machine knight»",
        "{side:word}側の部隊を編成«{knight:if}（機械騎士を同行させる）»",
    ),
    "offer.siege bout": ("«{for_:if}Roll for the bout»«{for_:unless}Roll the bout»", "戦闘ダイスを振る"),
    "offer.siege sortie": ("Sortie", "出動する"),
    "offer.siege retreat": ("Retreat", "撤退する"),
    "offer.siege auto": ("Play the battle out", "最後まで自動で進める"),
    "offer.siege defend": ("Defend the fort", "防衛に出る"),
    "offer.siege order": (
        "«{for_:if}Roll the opening die»«{for_:unless}Roll the players' missing dice»",
        "«{for_:if}攻撃順決めのダイスを振る»«{for_:unless}未提出のダイスを代わりに振る»",
    ),
    "offer.siege claim": ("Claim the win", "不戦勝を確定する"),
    "offer.siege attack": ("Attack", "攻撃"),
    "offer.siege declare": ("Declare", "宣言する"),
    "offer.siege reinforce": (
        "Reinforce«{continue_:if}, and continue»«{declare:if}, and declare»",
        "«{continue_:if}宣言を続行して»«{declare:if}新たに宣言して»援軍に出る",
    ),
    "offer.siege close": ("Close the battle", "会戦を終了する"),
    "offer.siege concede": ("Concede", "降参する"),
    "offer.siege cancel": ("Cancel the battle", "攻城戦を中止"),
    "offer.heal": (
        "«{healer:if}Treat»«{lost:if}Declare {patient} lost»",
        "«{healer:if}治療する»«{lost:if}{patient}のロストを確定»",
    ),
    "offer_deciding": ("{patient}'s treatment: rolled {total}", "{patient}の治療：出目 {total}"),
    "offer_add_bonus": ("Add the +{bonus}", "+{bonus}を使う"),
    "offer_no_bonus": ("Decline the +{bonus}", "+{bonus}を使わない"),
    "offer_left_to": ("leaves it to {names}", "{names}の判断に任せる"),
    "offer_reinforced": ("{faction} (the {side:word})", "{faction}（{side:word}側）"),
    "offer_standing": ("hits {hits}/{limit}«, {state:word}»", "被弾 {hits}/{limit}«・{state:word}»"),
    "offer_settle": ("Settle {patient}'s treatment", "{patient}の治療結果を確定する"),
    "offer_declare.attack": ("Declare an assault", "強襲を宣言"),
    "offer_declare.defence": ("Declare a last stand", "死守を宣言"),
    "offer_for_players": ("Roll the players' missing dice", "未提出のダイスを代わりに振る"),
    "offer_send_in": ("Pick a troop, and roll", "出す兵員を選んで振る"),
    "offer_objective": (
        "«{outpost}»«, held by {captain}»«{outpost:unless}The fort»",
        "«{outpost}»«（部隊長：{captain}）»«{outpost:unless}魔術砦（会戦）»",
    ),
    "offer_troops": ("troops: 1D10{terms:terms}", "兵員数 1D10{terms:terms}"),
    "offer_hit": ("hit {chance}", "命中 {chance}"),
    "offer_critical": ("critical {chance}", "クリティカル {chance}"),
    "offer_wins": ("wins {chance}", "勝率 {chance}"),
    "offer_bout": (
        "{own:troop} v {theirs:troop}«, who has {total}»«{bonus:if} ({face} + {bonus})»",
        "{own:troop} 対 {theirs:troop}«（相手は {total}»«{bonus:if} = 出目{face} + {bonus}»«{total:if}）»",
    ),
    "offer_bout_won": ("the {side:word} wins {chance}", "{side:word}側の勝率 {chance}"),
    "offer_bonus": ("+{bonus} to each die", "出目に+{bonus}"),
    "offer_fate": ("{rolled}« + {bonus}»: {fate:word}", "{rolled}«＋{bonus}»：{fate:word}"),
    "healer_declined": (
        "The bonus for {who} is declined by {healers}.« {names} may still add it.»",
        "{healers}は、{who}の治療に補正を使わない。«{names}の判断を待つ。»",
        "W28",
    ),
    "for_only_declines": (
        "--for names a healer who declines the bonus of a treatment that waits for it.\nType, for example: ledger heal {who:q} --no-bonus --for HEALER",
        "--for は、補正の判断を待っている治療で、補正を使わない治療者を指定するオプションです。\n入力例：ledger heal {who:q} --no-bonus --for 治療者",
    ),
    "no_bonus_to_decline": (
        "{who} has no bonus to decline.\nThe treatment waits for «{names}»«{names:unless}the GM».",
        "{who}には、この治療で使える補正が残っていません。\n«{names}»«{names:unless}GM»の判断を待ってください。",
    ),
    # At the foot of a phone
    "brief.treated": ("{who}'s treatment: {total}, {fate:word}.", "{who}の治療：{total}で「{fate:word}」。"),
    # After a correction
    "record_back.duel": ("Duel {name}: undecided again", "決闘{name}：決着前に戻りました"),
    "record_back.outpost": ("Outpost battle {name}: undecided again", "前哨戦{name}：決着前に戻りました"),
    "record_back.fort": ("Fort battle {name}: undecided again", "会戦{name}：決着前に戻りました"),
    "record_gone.duel": ("Duel {name}: no longer open", "決闘{name}：いまは行われていません"),
    "record_gone.outpost": ("Outpost battle {name}: no longer open", "前哨戦{name}：いまは行われていません"),
    "record_gone.fort": ("Fort battle {name}: no longer open", "会戦{name}：いまは行われていません"),
    # Forms
    "form_solo": ("Choose the NPC captain: {faction}", "相手の部隊長を選んで{faction}を攻める"),
    "form_outpost": ("Outpost", "前哨基地"),
    "form_place": ("{outpost}, {territory}", "{territory}・{outpost}"),
    "form_captain": ("The defence's captain", "防衛側の部隊長"),
    "form_npc": ("«{title:word}, »defeats {defeats}/{limit}", "«{title:word}、»敗北回数 {defeats}/{limit}"),
    "form_attack": ("Attack the outpost", "前哨基地を攻める"),
    "form_treat": ("Treat {patient} together", "{patient}を複数人で治療する"),
    "form_treat_action": ("Treat {patient}", "{patient}を治療する"),
    "form_healer": ("Healer {number} (1D{sides})", "治療者{number}（1D{sides}）"),
    "form_outsider": ("needs a reason", "理由が必要"),
    "form_agreed": ("Open a battle between PCs", "PC同士の戦闘を開始する"),
    "form_defended": ("Outpost battle: {faction} defends", "前哨戦：{faction}が防衛"),
    "form_attacker": ("Attacker", "攻撃側"),
    "form_defender": ("Defender", "防衛側"),
    "form_open_outpost": ("Open the battle", "前哨戦を開始"),
    "form_fort": (
        "Joint attack on the fort of {territory}: {faction}",
        "会戦：{faction}が複数のPCで{territory}を攻める",
    ),
    "form_defend": ("Send defenders", "防衛PCを選ぶ"),
    "form_with": ("With", "ともに戦うPC"),
    "form_open_fort": ("Open the battle", "会戦を開始"),
    "form_fighter": ("Fighter", "挑む側"),
    "form_ally": ("Fighter's ally", "挑む側の味方"),
    "form_opponent": ("Opponent", "受ける側"),
    "form_opponents_ally": ("Opponent's ally", "受ける側の味方"),
    "form_third_side": ("A third side", "第三勢力"),
    "form_terms": ("Terms", "決着の条件"),
    "form_hits": ("out at hit {hits}", "被弾{hits}回で敗北"),
    "form_open_duel": ("Open the duel", "決闘を開始"),
    # What is asked first
    "ask.duel concede": ("{who} gives up, and loses the duel.", "{who}は降参し、この決闘に敗北します。"),
    "ask.duel cancel": ("The duel ends with no result.", "決闘は結果なしで終わります。"),
    "ask.siege outpost": ("This opens a battle for {outpost}." + _BAN[0], "{outpost}の前哨戦を開始します。" + _BAN[1]),
    "ask.siege fort": (
        "This opens a battle for the fort, and calls for a defender." + _BAN[0],
        "会戦を開始し、防衛側を募集します。" + _BAN[1],
    ),
    "ask.siege retreat": (
        "The battle is lost, and each NPC of the unit gains a defeat.",
        "この前哨戦は敗北になり、部隊のNPCは敗北回数が1増えます。",
    ),
    "ask.siege auto": (
        "Every remaining die is rolled, and each captain sorties if they can.",
        "残りのダイスをすべて振ります。部隊長は、可能なら出動します。",
    ),
    "ask.siege defend": (
        "{defenders} enters the battle, and fights it to the end.«{apart:if} The attackers then roll for their order.»",
        "{defenders}が防衛側としてこの会戦に参加します。«{apart:if}そのあと、攻撃側が各自で攻撃順決めのダイスを振ります。»",
    ),
    "ask.siege claim": (
        "No defender has come, so the territory changes hands.",
        "防衛側が現れなかったため、攻撃側がこの領土を獲得します。",
    ),
    "ask.siege declare": ("A declaration cannot be withdrawn. " + _RISK[0], "宣言は撤回できません。" + _RISK[1]),
    "ask.siege reinforce": (
        "{who} enters the battle, and shares its result.«{continue_:if} If beaten, they are judged lost.»«{declare:if} If beaten, they are judged lost.»",
        "{who}が援軍として参加します。«{continue_:if}敗北するとロスト判定を受けます。»«{declare:if}敗北するとロスト判定を受けます。»",
    ),
    "ask.siege close": (
        "No reinforcement can come after this, and the result takes effect.",
        "援軍の受付を終え、領土とロスト判定を確定します。",
    ),
    "ask.siege concede": (
        "{who} gives up, with all the effects of being beaten.",
        "{who}は降参し、敗北と同じ扱いになります。",
    ),
    "ask.siege cancel": ("The battle ends with no result.", "攻城戦は結果なしで終わります。"),
    "ask.heal": (
        "«{lost:if}{patient} is lost for good, untreated.»«{lost:unless}This decides {patient}'s fate.»«{healer:if} There is one attempt, and {healer} makes it alone. To share it with other healers, ask the GM, or use “Together” if several of your own can treat.»",
        "«{lost:if}治療せず、{patient}のロストを確定します。»«{lost:unless}{patient}の治療結果がこれで決まります。»«{healer:if}治療は1回限りで、{healer}が一人で行います。複数人で行うなら、GMに頼んでください。治療できる自分のPCが複数いるときは「協力して行動」も使えます。»",
    ),
    "ask_add_bonus": (
        "With the +{bonus}, {patient} is {fate:word}. This is final.",
        "+{bonus}を使うと、{patient}は「{fate:word}」に確定します。",
    ),
    "ask_left_to": (
        "This is {healers}'s last word. {names} may still add it, and if nobody does, {patient} is {fate:word}.",
        "{healers}は補正を使いません（撤回はできません）。{names}も使わなければ、{patient}は「{fate:word}」に確定します。",
    ),
    "ask_no_bonus": (
        "Without the +{bonus}, {patient} is {fate:word}. With it, they would be {otherwise:word}. Nobody can add it afterwards.",
        "+{bonus}を使わないと、{patient}は「{fate:word}」に確定します（使えば「{otherwise:word}」）。後から使うことはできません。",
    ),
    "ask_solo": ("This opens a battle for the outpost." + _BAN[0], "前哨戦を開始します。" + _BAN[1]),
    "ask_treat_together": (
        "This decides {patient}'s fate. There is one attempt, and nobody else can join it afterwards.",
        "{patient}の治療結果がこれで決まります。治療は1回限りで、後から治療者を加えることはできません。",
    ),
    "ask_defended": (
        "This opens the battle. Each side then musters, and rolls its own dice.",
        "前哨戦を開始します。部隊編成と戦闘ダイスは、それぞれの側が行います。",
    ),
    "ask_defence": (
        "They enter the battle, and fight it to the end. On a side of several, each then rolls for their order.",
        "防衛側としてこの会戦に参加します。複数人の側は、そのあと各自で攻撃順決めのダイスを振ります。",
    ),
    "ask_banned": (
        "If the attack fails, {who} is banned from attacking it again.",
        "攻撃側が敗れると、{who}も再攻城禁止になります。",
    ),
    "ask_for_players": (
        "This rolls for players who have not rolled yet, and they cannot roll again.",
        "まだ振っていないプレイヤーの代わりに振ります。振り直しはできません。",
    ),
    "ask_joint_assault": (
        "This opens a battle for the fort, and calls for a defender. If beaten, all are banned from attacking it again.",
        "会戦を開始し、防衛側を募集します。敗北すると全員が再攻城禁止になります。",
    ),
    "ask_duel": (
        "This opens the duel. No die is rolled until the fighters roll their own.",
        "決闘を開始します。ダイスは参加者がそれぞれ振ります。",
    ),
    "ask_declarer_concedes": (
        "{who} has declared, and so is judged lost unless their side goes on to win.",
        "{who}は宣言しているため、味方がこのあと勝たなければロスト判定を受けます。",
    ),
}
