"""Bringing a file in."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.files.views import NothingNew
from ledger.engine.view import View
from ledger.importers.importing import import_file
from ledger.tabletop.sections import sections
from ledger.views.written import Written


@command("import", "gm", touches_files=True)
def import_(
    call: Call,
    file: Annotated[
        str, argument("FILE", "TOML, CSV, JSON, HTML or zip.", "TOML、CSV、JSON、HTML、zip。", None, touches_files=True)
    ],
    preview: Annotated[
        bool, option("--preview", "Show what it would do.", "書き込まずに結果を表示します。", "gm")
    ] = False,
    section: Annotated[
        str | None, option("--as SECTION", "What a roster lists.", "名簿の種類。", "gm", lambda cursor: sections())
    ] = None,
    public_tab: Annotated[
        list[str] | None,
        option(
            "--public-tab NAME",
            "A chat tab to publish, beside the standard ones.",
            "標準のタブのほかに公開するタブ。",
            "gm",
        ),
    ] = None,
    secret_tab: Annotated[
        list[str] | None, option("--secret-tab NAME", "A chat tab to seal.", "非公開にするチャットのタブ。", "gm")
    ] = None,
) -> View:
    """Bring in a world file, a roster, a CCFOLIA character or log, or an Udonarium room. It is all or nothing, and
    nothing is added twice.

    世界ファイル、名簿、ココフォリアの駒やログ、ユドナリウムの保存データを取り込みます。
    一つでも誤りがあれば何も取り込まず、同じ内容を二重に取り込むこともありません。

    import npcs.csv --preview
    """
    result = import_file(
        call.campaign,
        file,
        section=section,
        secret_tabs=secret_tab or (),
        public_tabs=public_tab or (),
        notify=call.warnings.append,
        preview=preview,
        progress=call.seat.progress,
        **call.options,
    )
    return Written(result, is_preview=preview) if result else NothingNew(file)
