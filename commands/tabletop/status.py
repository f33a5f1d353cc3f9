"""How things stand, and what may be done."""

from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command
from commands.declaring.common import At
from commands.declaring.completers import characters, names_of
from ledger.engine.view import View
from ledger.tabletop.players import characters_of
from ledger.views.status import Status
lazy from ledger.views.moves import Moves, legal_moves
lazy from ledger.views.own_status import OwnStatus

Who = Annotated[
    str | None,
    argument(
        "WHO",
        "A character or a player.",
        "キャラクターまたはPL。",
        lambda cursor: [*characters(cursor), *names_of("player")(cursor)],
    ),
]


@command("status", "watcher", writes=False)
def status(call: Call, who: Who = None, at: At = None) -> View:
    """Show what is waiting, the party, the enemies and the map. With a name, show what waits on them.

    進行中の戦闘と行動待ち、パーティ、エネミー、勢力図を表示します。名前を付けると、その人の行動待ちを表示します。

    status
    status Hana
    status --at 1
    """
    call.warn_of_missing()
    draft = call.draft(at)
    whole = Status.of(draft.state, is_veiled=call.seat.role != "gm")
    if who is None:
        return whole
    return OwnStatus.of(draft, whole, who)


@command("moves", "watcher", writes=False)
def moves(call: Call, who: Who = None) -> View:
    """List what a character, or a player's characters, may do now, as whole commands. With no name, list the GM's
    moves and every answer to what is waited for. At the prompt, type a move's number to make it.

    キャラクター（PLなら担当の全員）がいま選べる行動を、そのまま入力できるコマンドとして一覧します。
    名前を省くと、GMの行動と、いま待たれている行動を一覧します。プロンプトでは、番号を入力して実行できます。

    moves Hana
    moves
    """
    seat, draft = call.seat, call.draft()
    if who is None and seat.role != "gm":
        return Moves(
            seat.player,
            legal_moves(draft, characters_of(draft, seat.player or "") if seat.role == "player" else ()),
            draft.state.entry,
        )
    return Moves.of(draft, who)
