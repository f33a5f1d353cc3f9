"""Suggested commands as the prompt shows them: in its language, and numbered where they can be chosen."""

from collections.abc import Iterable, Iterator

from msgspec import structs

from commands.interpreter.advice import as_at_the_prompt
from commands.interpreter.execute import Reply
from commands.interpreter.japanese import line_in_japanese
from ledger.engine.view import OnlyText, Statement
from ledger.language.blocks import Block, Labelled, Suggestion, Text
from ledger.views.moves import Moves
from ledger.views.section_list import SectionList


def for_the_prompt(reply: Reply, blocks: Iterable[Block]) -> Iterator[Block]:
    number, listed = 0, numbered_in(reply)
    # Any other view may hold people's own words.
    is_ours = isinstance(reply.outcome, OnlyText | Statement | SectionList) and reply.seat.interface == "prompt"
    for block in blocks:
        if is_ours and isinstance(block, Text):
            yield structs.replace(block, text=with_typeable_advice(reply, block.text))
            continue
        if not isinstance(block, Suggestion) or reply.seat.interface != "prompt":
            yield block
            continue
        command = line_in_japanese(block.command) if reply.seat.language == "ja" else block.command
        number += 1
        line = Text(command, "command", is_verbatim=True)
        yield Labelled(f"{number:>4}", [line]) if listed else Suggestion(command, block.indent)


def with_typeable_advice(reply: Reply, text: str) -> str:
    return as_at_the_prompt(text, reply.seat.language) if reply.seat.interface == "prompt" else text


def numbered_in(reply: Reply) -> Moves | None:
    seat = reply.seat
    is_shown = seat.interface == "prompt" and not seat.wants_json
    is_own = seat.campaign_name == reply.next_seat.campaign_name
    return reply.outcome if isinstance(reply.outcome, Moves) and is_shown and is_own else None
