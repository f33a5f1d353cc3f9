"""Writing the campaign out."""

from pathlib import Path
from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import command, option
from commands.declaring.common import Output
from commands.declaring.completers import battles, one_of
from commands.declaring.seat import MAX_EXPORTED
from commands.files.views import Exported, ExportText
from ledger.engine.view import View
from ledger.refusal import Refusal
lazy from ledger.exporters.exporting import Export, format_of


@command("export", "watcher", writes=False)
def export(
    call: Call,
    form: Annotated[
        str | None,
        option(
            "--format FORMAT",
            "md, html, jsonl or sqlite. By default -o's ending, or md.",
            "md、html、jsonl、sqlite。既定は -o の拡張子、なければ md。",
            "watcher",
            one_of("md html jsonl sqlite"),
        ),
    ] = None,
    output: Output = None,
    session: Annotated[
        int | None, option("--session N", "Only this play session.", "そのセッションだけを書き出します。", "watcher")
    ] = None,
    battle: Annotated[
        str | None, option("--battle BATTLE", "Only this battle.", "その戦闘だけを書き出します。", "watcher", battles)
    ] = None,
    players: Annotated[
        bool,
        option(
            "--players", "Leave out every secret, as by default.", "シークレットをすべて除きます（既定）。", "watcher"
        ),
    ] = False,
    secrets: Annotated[
        bool, option("--secrets", "Put the secrets in, for the GM alone.", "GM用に、シークレットも含めます。", "gm")
    ] = False,
    overwrite: Annotated[
        bool,
        option(
            "--overwrite",
            "Replace a file that is no earlier export.",
            "以前に書き出したもの以外のファイルも上書きします。",
            "gm",
            touches_files=True,
        ),
    ] = False,
) -> View:
    """Write the chronicle, the whole log, or tables for SQL. It is for the players, unless you add --secrets.

    リプレイ、全記録、SQL用の表を書き出します。--secrets を付けなければプレイヤー向けです。

    export -o chronicle.html
    export --session 1 -o session-1.md
    export --players -o players.jsonl
    export --secrets -o backup.jsonl
    """
    made = Export(
        call.campaign,
        form or format_of(Path(output or "")),
        session=session,
        battle=battle,
        players=players or None,
        secrets=secrets,
        language=call.seat.language,
        progress=call.seat.progress,
    )
    if made.entries > MAX_EXPORTED and not (call.seat.is_local or battle):
        raise Refusal("too_long_from_afar", limit=MAX_EXPORTED)
    view: View = ExportText(made)
    if output is not None and output != "-":
        made.save(output, overwrite=overwrite)
        view = Exported(output, made.format, made.holds_secrets)
    elif made.format == "sqlite":
        raise Refusal("needs_output_file")
    call.warn_of_missing()
    if made.holds_secrets:
        call.warn("holds_secrets")
    return view
