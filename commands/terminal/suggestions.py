"""Suggested commands as the prompt shows them: in its language, and numbered where they can be chosen."""

from collections.abc import Iterable, Iterator

from commands.interpreter.execute import Reply
from commands.interpreter.japanese import line_in_japanese
from ledger.language.blocks import Block, Labelled, Suggestion, Text
from ledger.views.moves import Moves


def for_the_prompt(reply: Reply, blocks: Iterable[Block]) -> Iterator[Block]:
    number, listed = 0, numbered_in(reply)
    for block in blocks:
        if not isinstance(block, Suggestion) or reply.seat.interface != "prompt":
            yield block
            continue
        command = line_in_japanese(block.command) if reply.seat.language == "ja" else block.command
        number += 1
        line = Text(command, "command", is_verbatim=True)
        yield Labelled(f"{number:>4}", [line]) if listed else Suggestion(command, block.indent)


def numbered_in(reply: Reply) -> Moves | None:
    seat = reply.seat
    is_shown = seat.interface == "prompt" and not seat.wants_json
    is_own = seat.campaign_name == reply.next_seat.campaign_name
    return reply.outcome if isinstance(reply.outcome, Moves) and is_shown and is_own else None
