"""Reading a line again in the light of the campaign's names. A line whose names are exact is left as it is."""

import re
from contextlib import suppress
from itertools import pairwise
from typing import Any

from msgspec import structs

from commands.declaring.aids import aids
from commands.declaring.seat import Seat
from commands.interpreter.parsing import Invocation, parse
from commands.interpreter.short_names import Speller, has_short_names
from commands.interpreter.sorting import Usage
from ledger.engine.draft import Draft
from ledger.log.entry import Label, number_of
from ledger.refusal import Refusal
lazy from commands.interpreter.japanese import first_in_english
lazy from commands.interpreter.short_edits import spelled_edit, spelled_field
lazy from commands.interpreter.spaced_names import with_names_joined

# An edit with no name in it, such as `hp-=3`.
_PLAIN_EDIT = r"(?a)[hm]p[-+]?=\d+"


def with_whole_names(seat: Seat, invocation: Invocation, amended: Label | None) -> dict[str, Any]:
    command, given = invocation.command, invocation.given
    assert command
    if has_short_names(seat, command, given):
        joined = _joined(seat, invocation.words)
        if len(joined) < len(invocation.words):
            again = parse(joined)
            given = again.given if again.command is command and again.given.keys() <= given.keys() else given
        given = Speller(seat, command, None if amended is None else number_of(amended)).spelled(given)
    if not all(re.fullmatch(_PLAIN_EDIT, text) for text in given.get("edits", ())):
        speller = Speller(seat, command)
        given = given | {"edits": [spelled_edit(speller, given["name"], text) for text in given["edits"]]}
    if "field" in given:
        given = given | {"field": spelled_field(Speller(seat, command), given["name"], given["field"])}
    return given


def _joined(seat: Seat, words: list[str]) -> list[str]:
    return with_names_joined(Draft.viewing(seat.campaign.state()), words)


def despite_spaces(seat: Seat, words: list[str], usage: Usage) -> Invocation:
    """For words that made no command. Raises `usage` unless a name with spaces was the cause."""
    if usage.code == "words_left_over" and usage.facts["command"] == "show":
        return parse(_with_last_argument_lengthened(words, usage.facts["words"]))
    if usage.code in ("words_left_over", "value_not_a_number"):
        with suppress(Refusal):
            return parse(_joined(seat_named_in(seat, words), words))
    raise usage


def _with_last_argument_lengthened(words: list[str], left_over: list[str]) -> list[str]:
    """What is looked up may be a rule's title, or a few words of one."""
    for start in range(2, len(words)):
        if words[start : (end := start + len(left_over))] == left_over:
            return [*words[: start - 1], " ".join(words[start - 1 : end]), *words[end:]]
    return words


def with_group_put_back(seat: Seat, words: list[str]) -> list[str]:
    """In a fight, `run e5` is no script and `add Jackal:3` no world data."""
    word, rest = (first_in_english(words[0]) or words)[0], words[1:]
    with suppress(Refusal):
        draft = Draft.viewing(seat_named_in(seat, words).campaign.state())
        if rest and (group := next(filter(None, (game.group_meant(draft, word, rest[0]) for game in aids())), None)):
            return [group, word, *rest]
    return words


def seat_named_in(seat: Seat, words: list[str]) -> Seat:
    """For words that cannot be parsed, or not yet."""
    named = [word for before, word in pairwise(words) if before in ("-c", "--campaign")]
    return structs.replace(seat, campaign_name=named[-1]) if named and seat.is_local else seat
