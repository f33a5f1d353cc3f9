"""How things stand, and what may be done."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command
from commands.declaring.common import At
from commands.declaring.completers import characters
from ledger.engine.view import View
from ledger.views.moves import Moves, legal_moves, movers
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
    """List what a character may do now, as whole commands. With no name, list the GM's moves and those of everyone
    who is waited for.

    キャラクターがいま選べる行動を、そのまま入力できるコマンドとして一覧します。
    名前を省くと、GMと、入力待ちの全員の行動を一覧します。

    moves Hana
    moves
    """
    draft, seat = call.draft(), call.seat
    whose: list[str | None] = movers(draft, who) if who is not None or seat.role == "gm" else [*seat.characters]
    return Moves(whose, legal_moves(draft, whose))
