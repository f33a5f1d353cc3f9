"""Taking in another copy's entries."""

from typing import Annotated

from msgspec import structs

from commands.declaring.call import Call, Write
from commands.declaring.command import argument, command
from commands.declaring.pasted import with_bare_faces
from commands.declaring.settling import Afresh, CardsFor, DiceFor, Drop, Yes, settling
from ledger.engine.view import Statement, View
from ledger.merging.planning import plan_merge


class NothingToMerge(Statement):
    sentence = "nothing_to_merge"
    file: str | None


@command("merge", "gm", touches_files=True)
def merge(
    call: Call,
    file: Annotated[
        str | None,
        argument(
            "FILE",
            "The other copy: a campaign, or a JSON Lines export. With none, the entries that a sync dropped.",
            "もう一方のコピー（キャンペーンのファイルか JSON Lines）。省くと、同期で消えた記録を戻します。",
            None,
            touches_files=True,
        ),
    ] = None,
    yes: Yes = False,
    drop: Drop = None,
    dice_for: DiceFor = None,
    cards_for: CardsFor = None,
    afresh: Afresh = False,
) -> Write | View:
    """Take in what another copy of this campaign has done since the two parted. Its entries are decided again with
    their own dice, and nothing is rolled.

    同じキャンペーンの別のコピーから、分岐した後の記録を取り込みます。
    それぞれの出目のまま判定し直し、振り直しはしません。

    merge from-ryo.ledger
    merge from-ryo.jsonl --yes
    """
    planned = plan_merge(call.campaign, file, call.seat.progress)
    if planned is None:
        return NothingToMerge(file)
    request = structs.replace(planned, **settling(drop, dice_for, cards_for, afresh=afresh))
    return Write(with_bare_faces(call, request), call.options, is_preview=not yes)
