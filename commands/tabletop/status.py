"""How things stand, and what may be done."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command
from commands.declaring.common import At
from commands.declaring.completers import characters
from ledger.engine.view import View
from ledger.views.moves import Moves, legal_moves
from ledger.views.status import Status


@command("status", "watcher", writes=False)
def status(call: Call, at: At = None) -> View:
    """Show what is waiting, the party, the enemies and the map.

    入力待ち、パーティ、エネミー、勢力図を表示します。

    status
    status --at 1
    """
    call.warn_of_missing()
    return Status.of(call.campaign.state(at))


@command("moves", "watcher", writes=False)
def moves(
    call: Call, who: Annotated[str | None, argument("WHO", "A character.", "キャラクター。", characters)] = None
) -> View:
    """List what a character may do now, as whole commands. With no name, list the GM's moves and every answer
    to what is waited for.

    キャラクターがいま選べる行動を、そのまま入力できるコマンドとして一覧します。
    名前を省くと、GMの行動と、入力待ちに応える行動を一覧します。

    moves Hana
    moves
    """
    if who is None and call.seat.characters:
        return Moves(None, legal_moves(call.draft(), call.seat.characters))
    return Moves.of(call.draft(), who)
