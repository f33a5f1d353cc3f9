"""What the war's views, chronicle and help say."""

from ledger.language import Catalogue

SENTENCES: Catalogue = {
    "title_duel": ("{battle} Duel: {sides:sides}", "{battle} 決闘：{sides:sides}"),
    "title_outpost": (
        "{battle} Outpost battle at {outpost}, {territory}: {sides:sides}",
        "{battle} {territory}・{outpost}の前哨戦：{sides:sides}",
    ),
    "title_fort": ("{battle} Fort battle at {territory}: {sides:sides}", "{battle} {territory}の会戦：{sides:sides}"),
    "waits_attack": ("{who} to attack", "{who}の攻撃待ち"),
    "waits_opening": ("{who} to roll the opening die", "{who}の攻撃順決めのダイス待ち"),
    "waits_muster": ("{who} to muster", "{who}の兵員数・部隊編成ダイス待ち"),
    "waits_bout": (
        "A bout (troops left: {attack} against {defence})«{is_half_rolled:if}: {who} still to roll»",
        "«{is_half_rolled:if}{who}の»戦闘ダイス待ち（残り兵員 {attack} 対 {defence}）",
    ),
    "waits_choice": (
        "{who} to sortie or retreat«{command:if} (`siege retreat`)»",
        "{who}が出動か撤退かを選択中«{command:if}（撤退は ledger siege retreat）»",
    ),
    "waits_defender": (
        "{who} to send a defender«{command:if}, by {deadline:time} (then `siege claim` wins)»«{is_overdue:if}. The time is up»",
        "{who}の防衛PCを募集中«{command:if}。期限は{deadline:time}で、過ぎれば不戦勝にできます»«{is_overdue:if}（すでに期限切れ）»",
    ),
    "waits_reinforcement": (
        "A reinforcement for {who} ({left} left), or «{command:if}`siege close`»«{command:unless}the GM closes the battle»«, which judges {at_risk} lost»",
        "{who}の援軍を募集中（残り{left}回）«{command:if}。締め切るには ledger siege close»«。援軍がなければ{at_risk}はロスト判定»",
    ),
    "waits_cancel": (
        "The territory has changed hands«{command:if}: cancel, or play on with --force»",
        "所有陣営が変わりました«{command:if}。中止するか、--force で続行してください»",
    ),
    "waits_judgement": (
        "The end of {other}, where {who} was beaten after declaring",
        "前ロストの{who}は動けないため、{other}の終了待ち",
    ),
    "waits_treatment": (
        "{patient} awaits treatment«{command:if}, or `--lost`»",
        "{patient}の治療待ち«{command:if}（誰も治療しないなら --lost）»",
    ),
    "waits_bonus": (
        "«{who}»«{who:unless}The GM» to add the bonus to {patient}'s {total}, or «{command:if}`--no-bonus`»«{command:unless}not»",
        "{patient}の治療（出目{total}）に治療補正を使うかどうか、«{who}»«{who:unless}GM»の決定待ち«{command:if}（使わないなら --no-bonus）»",
    ),
    "outpost_state": ("{name}«{is_fallen:if} (fallen)»", "{name}«{is_fallen:if}（陥落）»"),
    "ban": (
        "{territory}«{is_narrow:if} (fort»«, {outposts}»«{is_narrow:if})»",
        "{territory}«{is_narrow:if}（魔術砦»«、{outposts}»«{is_narrow:if}）»",
    ),
    "outposts_count": ("outposts {standing}/{count}", "前哨基地 {standing}/{count}"),
    "king_is": ("King of ヨズア: {who}", "ヨズア国王：{who}"),
    "npcs_lost": ("NPCs lost: {names}", "ロストしたNPC：{names}"),
    "npcs_counted": ("{faction}: {count} NPCs, {lost} lost", "{faction}：NPC {count}人（ロスト {lost}人）"),
    "show_hits": (
        "{who}: hits {hits} of {limit}«, +{bonus}»«, {states:word}»",
        "{who}：被弾 {hits}／{limit}«、+{bonus}»«、{states:word}»",
    ),
    "show_unit": (
        "The {side:word} has left: «{left:troop}»«{left:unless}nobody»",
        "{side:word}側の残り：«{left:troop}»«{left:unless}なし»",
    ),
    "heading_map": ("The map", "勢力図"),
    "heading_casualties": ("All casualties so far", "負傷・ロストの一覧"),
    "heading_bans": ("Banned from", "再攻城禁止"),
    "fought.won": ("#{entry} Won: {title}", "#{entry} 勝利：{title}"),
    "fought.beaten": ("#{entry} Beaten: {title}", "#{entry} 敗北：{title}"),
    "fought.cancelled": ("#{entry} Cancelled: {title}", "#{entry} 中止：{title}"),
    "heading_battles": ("Battles", "戦績"),
    "bulletin_territory": (
        "{name}«{capital:if} ★»« (lord {lord})»« (fallen: {fallen})»",
        "{name}«{capital:if}★»«（領主 {lord}）»«（陥落：{fallen}）»",
    ),
    "odds_treatment.survives": ("Survives, on {dice}", "生存（{dice}）"),
    "odds_treatment.whole": ("  {before:word}, as before the battle", "　{before:word}（戦闘前と同じ）"),
    "odds_treatment.scarred": ("  scarred", "　後遺症あり"),
    "odds_treatment.unfit": ("  unfit for the front", "　前線復帰不可"),
    "odds_treatment.lost": ("Lost", "ロスト"),
    "odds_duel": (
        "The first to attack wins, at +{first} against +{second}",
        "先攻の勝率（先攻 +{first}、後攻 +{second}）",
    ),
    "task_war": ("The war (d100)", "戦争（1D100）"),
    "group_duel": ("Single matches and battles royale.", "シングルマッチとバトルロワイヤル。"),
    "group_siege": ("Outpost battles and fort battles.", "前哨戦と会戦。"),
    "map_elsewhere": ("For the {count} territories, type: ledger map", "領土{count}件の一覧：ledger map"),
    "ruling_natural_one": (
        "modified: 1 + 25 is 26; fumbles: a 1 always fumbles.",
        "出目1と補正。modified：補正を足す（1+25は26）。fumbles：常にファンブル。",
    ),
    "ruling_half_troops": ("Half a troop rounds down or up.", "兵員数の端数。down：切り捨て。up：切り上げ。"),
    "ruling_reinforcement_limit": (
        "Three for each side, or in the whole battle.",
        "援軍の上限。side：攻撃側・防衛側それぞれ3回。battle：会戦全体で3回。",
    ),
    "ruling_sortie": (
        "bouts: the captain faces everyone left; single: the next bout decides.",
        "部隊長の出動。bouts：残る全員と戦う。single：1回の戦闘ダイスで決着。",
    ),
    "ruling_treatment_limit": (
        "One treatment for each loss, or for each character.",
        "治療の回数。loss：ロスト判定ごとに1回。character：生涯に1回。",
    ),
    "ruling_healer_bonus": (
        "The +25 is added once, or for each healer.",
        "治療補正（+25）。once：1回だけ。each：ヒーラー一人ごと。",
    ),
    "ruling_ban_scope": (
        "A ban covers the territory, or only the target and the fort.",
        "再攻城禁止の範囲。territory：領土全体。target：魔術砦と敗れた前哨基地。",
    ),
}
