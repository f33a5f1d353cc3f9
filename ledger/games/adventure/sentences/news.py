"""The adventure in a bulletin."""

from ledger.language import Catalogue

_XP = ("« Each earns {xp} XP.»", "«経験値は一人あたり{xp}点。»")

SENTENCES: Catalogue = {
    "news_fight.won": (
        "The party beats {enemies:items} in turn {turns}." + _XP[0],
        "パーティは第{turns}ターンで{enemies:items}を撃破。" + _XP[1],
    ),
    "news_fight.wiped": (
        "The whole party falls to {enemies:items} in turn {turns}.",
        "パーティは{enemies:items}に敗れ、第{turns}ターンで全滅。",
    ),
    "news_fight.fled": (
        "The party flees from {enemies:items} in turn {turns}." + _XP[0],
        "パーティは第{turns}ターンで{enemies:items}から敗走。" + _XP[1],
    ),
    "news_fight.called_off": (
        "The fight with {enemies:items} is called off in turn {turns}." + _XP[0],
        "{enemies:items}との戦闘は第{turns}ターンで打ち切り。" + _XP[1],
    ),
    "news_well": (
        "{who} wakes at the well: level {level:arrow}, silver {silver:arrow}«, and {lost:items} lost».",
        "{who}は井で目を覚ました（レベル {level:arrow}、銀貨 {silver:arrow}«、{lost:items}を失う»）。",
    ),
    "news_loot": (
        "{who}'s finds:« {items:items}.»« {silver} silver.»",
        "{who}の戦利品：«{items:items}。»«銀貨{silver}枚。»",
    ),
}
