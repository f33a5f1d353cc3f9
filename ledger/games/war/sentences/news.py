"""The war in a bulletin."""

from ledger.language import Catalogue

_TREATED = ("{who} is treated by {healers}, ", "{who}は{healers}の治療")

SENTENCES: Catalogue = {
    "news_field.duel": ("Duel {battle}", "決闘{battle}"),
    "news_field.outpost": (
        "Outpost battle {battle} at {outpost}, {territory}",
        "{territory}・{outpost}の前哨戦{battle}",
    ),
    "news_field.fort": ("Fort battle {battle} at {territory}", "{territory}の会戦{battle}"),
    "news_battle.won": (
        "{field}: victory for {winners}« (the {side:word})»« over {others}».",
        "{field}：«{side:word}側の»{winners}が«{others}を破り»勝利。",
    ),
    "news_battle.agreed": (
        "{field}: victory for {winners}« over {others}», by agreement.",
        "{field}：相談の結果、{winners}が«{others}に»勝利。",
    ),
    "news_battle.claimed": (
        "{field}: no defender came, so it goes to {winners}.",
        "{field}：防衛側が現れず、{winners}の不戦勝。",
    ),
    "news_battle.cancelled": (
        "{field} ({others}): called off, with no result.",
        "{field}（{others}）：中止（結果なし）。",
    ),
    "news_taken": (
        "{after} takes {territory} from {before}.« {lord} is its new lord.»",
        "{after}が{before}から{territory}を奪取。«新領主は{lord}。»",
    ),
    "news_held": (
        "{owner} holds {territory}, and all its outposts stand again.",
        "{owner}が{territory}を守り抜き、前哨基地をすべて取り戻した。",
    ),
    "news_outposts": (
        "By the GM's word, {territory}'s outposts change.« Fallen: {fallen}.»« Standing: {standing}.»",
        "GMが{territory}の前哨基地を修正。«{fallen}は陥落。»«{standing}は健在。»",
    ),
    "news_judged": ("Judged lost, unless treatment saves them: {names}.", "{names}にロスト判定。"),
    "news_spared": ("Saved by the win: {names}.", "勝利により、{names}はロスト判定を免れた。"),
    "news_npcs_lost": ("NPCs lost: {names}.", "NPCの{names}がロスト。"),
    "news_defeats": ("NPCs' defeats so far: {counts:pairs}.", "NPCの敗北回数：{counts:pairs}。"),
    "news_treated.fit": (_TREATED[0] + "and recovers in full.", _TREATED[1] + "で全快。"),
    "news_treated.scarred": (_TREATED[0] + "and lives, scarred.", _TREATED[1] + "で一命を取り留めた（後遺症あり）。"),
    "news_treated.unfit": (
        _TREATED[0] + "and lives, but is unfit for the front.",
        _TREATED[1] + "で一命を取り留めたが、前線には戻れない。",
    ),
    "news_treated.lost": (_TREATED[0] + "but is lost.", _TREATED[1] + "も及ばず、ロスト。"),
    "news_fate": ("By the GM's word, {who} is now {fate:word}.", "GMの修正により、{who}は「{fate:word}」。"),
}
