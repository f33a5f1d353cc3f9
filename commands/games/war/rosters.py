"""The map and the rosters."""

from collections.abc import Collection
from pathlib import Path
from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.common import At, Output
from commands.declaring.completers import names_of, one_of
from ledger.engine.draft import Draft
from ledger.engine.view import View
from ledger.games.war.views.rosters import Roster, WarMap
from ledger.views.status import Status
lazy from ledger.exporters.rosters import RosterOut, RosterText, format_of

Format = Annotated[
    str | None,
    option(
        "--format FORMAT",
        "A table that can be imported again: csv, md or wiki. By default -o's ending.",
        "あとで取り込み直せる表にします：csv、md、wiki。既定は -o の拡張子。",
        "watcher",
        one_of("csv md wiki"),
    ),
]
Overwrite = Annotated[
    bool, option("--overwrite", "Replace the file.", "既存のファイルを上書きします。", "gm", touches_files=True)
]


@command("map", "watcher", writes=False)
def map_(call: Call, at: At = None, form: Format = None, output: Output = None, overwrite: Overwrite = False) -> View:
    """Show each territory's owner, lord, outposts and neighbours.

    領土ごとの所有陣営、領主、前哨基地、隣接を表示します。

    map
    map --format wiki
    """
    draft = call.draft(at)
    view = WarMap.of(draft)
    if form is None and output is None:
        return view
    return _as_table(call, draft, "territory", view.territories, form, output, overwrite)


@command("roster", "watcher", writes=False)
def roster(
    call: Call,
    faction: Annotated[
        str | None,
        argument(
            "FACTION", "A faction, to list its NPCs too.", "陣営。指定するとNPCも一覧します。", names_of("faction")
        ),
    ] = None,
    npcs: Annotated[
        bool, option("--npcs", "The NPCs, in place of the PCs.", "PCの代わりにNPCを一覧します。", "watcher")
    ] = False,
    at: At = None,
    form: Format = None,
    output: Output = None,
    overwrite: Overwrite = False,
) -> View:
    """Show the war's PCs, or one faction's PCs and NPCs.

    戦争のPC、または一つの陣営のPCとNPCを一覧します。

    roster Empire
    roster -o pcs.csv
    roster Empire --npcs --format wiki
    """
    draft = call.draft(at)
    view = Roster.of(draft, faction, Status.of(draft.state).characters(), is_of_npcs=npcs)
    if form is None and output is None:
        return view
    section, names = ("npc", view.npcs.keys()) if npcs else ("character", view.characters.keys())
    table = _as_table(call, draft, section, names, form, output, overwrite)
    if faction and view.npcs and not npcs:
        call.warn("npcs_apart")
    return table


def _as_table(
    call: Call,
    draft: Draft,
    section: str,
    names: Collection[str],
    form: str | None,
    output: str | None,
    overwrite: bool,
) -> View:
    path = None if output in (None, "-") else Path(output or "")
    made = RosterText(draft, section, names, form or (format_of(path) if path else "md"), call.seat.language)
    call.warn_of_missing()
    if path is None:
        return RosterOut(None, made.format, made.text())
    made.save(path, overwrite=overwrite)
    return RosterOut(str(path), made.format, None)
