SENTENCES = {
    "shot.hit": ("{who} hits {butt} with a {face}.", "{who}が出目{face}で{butt}に命中。"),
    "shot.miss": ("{who} misses {butt} with a {face}.", "{who}が出目{face}で{butt}を外した。"),
    "no_arrows": (
        "{who} has no arrows.\nType: ledger adjust {who:q} arrows=3",
        "{who}には矢がありません。\nledger adjust {who:q} arrows=3",
    ),
    "waits_shot": ("{who} to shoot", "{who}の射撃待ち"),
    "task_archery": ("Archery", "弓くらべ"),
    "ruling_bullseye": ("The lowest face that hits.", "命中する最小の出目。"),
    "word.shot": ("shot", "射撃"),
    "word.archer": ("archer", "射手"),
    "word.butt": ("butt", "的"),
    "word.arrows": ("arrows", "矢"),
    "word.points": ("points", "得点"),
    "word.worth": ("worth", "配点"),
}

TONES = {"shot": "bold"}
