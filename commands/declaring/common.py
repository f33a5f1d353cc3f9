"""The options that every command takes, and the parameters that many do."""

from typing import Annotated

from msgspec import structs

from commands.declaring.command import Parameter, argument, option
from commands.declaring.completers import campaigns, one_of
from ledger.log.entry import Label


def _named(*options: Parameter) -> tuple[Parameter, ...]:
    return tuple(structs.replace(each, name=each.label.removeprefix("--")) for each in options)


EVERYWHERE = _named(
    option(
        "-c --campaign CAMPAIGN",
        "A campaign's name or path.",
        "キャンペーンの名前またはパス。",
        "gm",
        campaigns,
        touches_files=True,
    ),
    option("--json", "Print one JSON object.", "結果をJSONで出力します。", "watcher"),
    option(
        "--lang LANG",
        "en or ja. The default follows the locale.",
        "en または ja。既定はロケールに従います。",
        "watcher",
        one_of("en ja"),
    ),
    option("-h --help", "Show the help.", "ヘルプを表示します。", "watcher"),
)
BEFORE_ANY_COMMAND = EVERYWHERE + _named(
    option("--version", "Show the version.", "バージョンを表示します。", "watcher")
)
WRITING = _named(
    option(
        "--dice FACES",
        "Faces rolled elsewhere, in order (3,5), or results pasted as they were posted.",
        "実際に振った出目を順に入力します（3,5）。投稿された結果の貼り付けもできます。",
        "gm",
    ),
    option(
        "--cards CARDS",
        "Cards drawn by hand, in order: H7,S,joker",
        "実際に引いたカードを順に入力します：H7,S,joker",
        "gm",
    ),
    option(
        "--hold", "Keep too few --dice until the rest come.", "足りない --dice を、残りが届くまで保留します。", "gm"
    ),
    option(
        "--challenge WORDS",
        "New words from a player, which change the dice generated.",
        "プレイヤーの合言葉を出目の生成に混ぜます。",
        "player",
    ),
    option("--note TEXT", "Why.", "理由やメモ。", "player"),
    option("--by NAME", "Who enters it.", "入力した人。", "gm"),
    option("--source URL", "The post that it comes from.", "出典の投稿。", "gm"),
    option("--when TIME", 'The time of the post or play: "12/1 21:30"', '実際の日時："12/1 21:30"', "gm"),
    option(
        "--force REASON",
        "Override a rule of eligibility, on the record.",
        "理由を記録して、資格や期限の制限を越えます。",
        "gm",
    ),
)

EntryNumber = Annotated[int, argument("N", "An entry's number.", "記録の番号。", None)]
EntryLabel = Annotated[
    Label,
    argument(
        "N", "An entry's number, such as 12, or 57.42 if merged.", "記録の番号（統合した記録は 57.42 の形）。", None
    ),
]
Output = Annotated[
    str | None, option("-o --output FILE", "Where to write it.", "書き出し先。", "gm", touches_files=True)
]
At = Annotated[int | None, option("--at N", "As it was after entry N.", "記録Nの直後の状態。", "watcher")]
Everything = Annotated[
    bool, option("--all", "All of them, not only the latest.", "最新のものだけでなく、すべて表示します。", "watcher")
]
Secrets = Annotated[bool, option("--secrets", "Show what is sealed.", "シークレットの内容も表示します。", "gm")]
Secret = Annotated[
    bool,
    option(
        "--secret",
        "Seal it: players see only that it happened.",
        "シークレットにします。プレイヤーには内容が見えません。",
        "gm",
    ),
]
