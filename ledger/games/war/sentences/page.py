"""What the war says on the live page."""

from ledger.language import Catalogue

_RISK = ("If beaten, {who} is judged lost.", "敗北すると{who}はロスト判定を受けます。")
_BAN = (" If beaten, {attacker} is banned from attacking it again.", "敗北すると{attacker}は再攻城禁止になります。")

SENTENCES: Catalogue = {
    "board_duel": ("Duel", "決闘"),
    "board_outpost": ("Outpost: {outpost}, {territory}", "{territory}・{outpost}の前哨戦"),
    "board_fort": ("Fort: {territory}", "{territory}の会戦"),
    "board_side": ("{side:word}«, {faction}»", "{side:word}側«・{faction}»"),
    "board_allies": ("«with {names}»", "«{names}と共闘»"),
    "board_troop": ("{name:troop}", "{name:troop}"),
    "board_rolled": ("rolled {face}", "出目 {face}"),
    "board_sortied": ("the captain fights", "部隊長が出動中"),
    "board_declared.attack": ("assault +{bonus}", "強襲 +{bonus}"),
    "board_declared.defence": ("last stand +{bonus}", "死守 +{bonus}"),
    "board_reinforcements": (
        "Reinforcements left: attack {attack}, defence {defence}",
        "援軍の残り：攻撃側{attack}回、防衛側{defence}回",
    ),
    "board_treatments": ("Treatment", "治療"),
    "board_roles": ("title, jobs", "役職・職業"),
    "board_bans": ("Casualties and bans", "負傷・再攻城禁止"),
    "board_banned": ("banned from {target}", "再攻城禁止：{target}"),
    "fold_territories": ("Territories and outposts", "領土と前哨基地"),
    "fold_roster": ("Roster: {faction}", "{faction}の名簿"),
    "more_moves_war": ("Start an attack", "攻城を始める"),
    # Buttons
    "offer.duel start": (
        "«{for_:if}Roll the opening die»«{for_:unless}Roll the players' missing dice»",
        "«{for_:if}開始のダイスを振る»«{for_:unless}未入力のダイスを代わりに振る»",
    ),
    "offer.duel attack": ("Attack", "攻撃"),
    "offer.duel concede": ("Concede", "降参する"),
    "offer.duel cancel": ("Cancel the duel", "決闘を中止"),
    "offer.siege outpost": ("Attack {territory}", "{territory}を攻める"),
    "offer.siege fort": ("Attack {territory}", "{territory}を攻める"),
    "offer.siege muster": (
        "Muster the {side:word}«{knight:if}, with a machine knight»",
        "{side:word}側の部隊を編成«{knight:if}（機械騎士を同行）»",
    ),
    "offer.siege bout": ("«{for_:if}Roll for the bout»«{for_:unless}Roll the bout»", "戦闘ダイスを振る"),
    "offer.siege sortie": ("Sortie", "出動する"),
    "offer.siege retreat": ("Retreat", "撤退する"),
    "offer.siege auto": ("Play the battle out", "最後まで自動で進める"),
    "offer.siege defend": ("Defend the fort", "防衛に出る"),
    "offer.siege order": (
        "«{for_:if}Roll for the order»«{for_:unless}Roll the players' missing dice»",
        "«{for_:if}攻撃順のダイスを振る»«{for_:unless}未入力のダイスを代わりに振る»",
    ),
    "offer.siege claim": ("Claim the win", "不戦勝を確定する"),
    "offer.siege attack": ("Attack", "攻撃"),
    "offer.siege declare": ("Declare", "宣言する"),
    "offer.siege reinforce": (
        "Reinforce«{continue_:if}, and continue the declaration»«{declare:if}, and declare»",
        "«{continue_:if}宣言を引き継いで»«{declare:if}新たに宣言して»援軍に出る",
    ),
    "offer.siege close": ("Close the battle", "会戦を終了する"),
    "offer.siege concede": ("Concede", "降参する"),
    "offer.siege cancel": ("Cancel the battle", "攻城戦を中止"),
    "offer.heal": (
        "«{healer:if}Treat {patient}»«{lost:if}Declare {patient} lost»«{bonus:if}Add the bonus for {patient}»",
        "{patient}«{healer:if}を治療する»«{lost:if}のロストを確定»«{bonus:if}の治療に補正を付与»",
    ),
    "offer_no_bonus": ("Add no bonus for {patient}", "{patient}の治療に補正を付与しない"),
    "offer_declare.attack": ("Declare an assault", "強襲を宣言"),
    "offer_declare.defence": ("Declare a last stand", "死守を宣言"),
    "offer_for_players": ("Roll the players' missing dice", "未入力のダイスを代わりに振る"),
    "offer_send_in": ("Pick a troop, and roll", "出す兵を選んで振る"),
    "offer_objective": (
        "«{outpost}»«, held by {captain}»«{outpost:unless}The fort»",
        "«{outpost}»«（守将 {captain}）»«{outpost:unless}砦（会戦）»",
    ),
    "offer_troops": ("troops: 1D10{terms:terms}", "兵員数 1D10{terms:terms}"),
    "offer_hit": ("hit {chance}", "命中 {chance}"),
    "offer_critical": ("critical {chance}", "クリティカル {chance}"),
    "offer_wins": ("wins {chance}", "勝率 {chance}"),
    "offer_bout": (
        "{own:troop} v {theirs:troop}«, who rolled {face}»",
        "{own:troop} 対 {theirs:troop}«（出目 {face}）»",
    ),
    "offer_bout_won": ("the {side:word} wins {chance}", "{side:word}側の勝率 {chance}"),
    "offer_bonus": ("+{bonus} to each die", "出目に+{bonus}"),
    "offer_fate": ("{rolled}« + {bonus}»: {fate:word}", "{rolled}«＋{bonus}»：{fate:word}"),
    # What is asked first
    "ask.duel concede": ("{who} gives up, and loses the duel.", "{who}は降参し、この決闘に敗北します。"),
    "ask.duel cancel": ("The duel ends with no result.", "決闘は結果なしで終わります。"),
    "ask.siege outpost": ("This opens a battle for {outpost}." + _BAN[0], "{outpost}の前哨戦を開始します。" + _BAN[1]),
    "ask.siege fort": (
        "This opens a battle for the fort, and calls for a defender." + _BAN[0],
        "会戦を開始し、防衛側を募集します。" + _BAN[1],
    ),
    "ask.siege retreat": ("The battle is lost.", "この前哨戦は敗北になります。"),
    "ask.siege auto": (
        "Every remaining die is rolled, and each captain sorties if they can.",
        "残りのダイスをすべて振ります。部隊長は、可能なら出動します。",
    ),
    "ask.siege defend": (
        "{defenders} enters the battle, and fights it to the end.«{apart:if} The attackers then roll for their order.»",
        "{defenders}が防衛側としてこの会戦に参加します。«{apart:if}そのあと、攻撃側が各自で攻撃順のダイスを振ります。»",
    ),
    "ask.siege claim": (
        "No defender has come, so the territory changes hands.",
        "防衛側が現れなかったため、領土の所有陣営が変わります。",
    ),
    "ask.siege declare": ("A declaration cannot be withdrawn. " + _RISK[0], "宣言は撤回できません。" + _RISK[1]),
    "ask.siege reinforce": (
        "{who} enters the battle, and shares its result, with any ban.«{continue_:if} If beaten, they are judged lost.»«{declare:if} If beaten, they are judged lost.»",
        "{who}が援軍として参加します。攻撃側が敗れると再攻城禁止も受けます。«{continue_:if}敗北するとロスト判定を受けます。»«{declare:if}敗北するとロスト判定を受けます。»",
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
        "«{lost:if}{patient} is lost for good, untreated.»«{lost:unless}This decides {patient}'s fate.»«{healer:if} There is one attempt, and {healer} makes it alone. For several healers, ask the GM.»",
        "«{lost:if}治療せず、{patient}のロストを確定します。»«{lost:unless}{patient}の治療結果がこれで決まります。»«{healer:if}治療は一回限りで、{healer}が一人で行います。複数人で治療するならGMに頼んでください。»",
    ),
    "ask_declarer_concedes": (
        "{who} has declared, and so is judged lost unless their side goes on to win.",
        "{who}は宣言しているため、自軍がこのあと勝たなければロスト判定を受けます。",
    ),
}
