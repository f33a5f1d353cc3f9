"""Putting whole names in place of short ones, before a command sees them.

So no rule knows of short names, what is stored never depends on who else there is, and a seat is held to the move
that was meant. Each argument's completer says which names make sense there.
"""

import re
from collections.abc import Collection
from functools import cache, cached_property
from itertools import pairwise
from typing import Any

from commands.declaring.abbreviations import is_numbered, meant, only_one, spellings_of, whole_name
from commands.declaring.command import Command, Parameter, Unfinished
from commands.declaring.completers import Keywords, LegalOr, NamesOf
from commands.declaring.seat import Seat
from commands.interpreter.grammar import grammar_of
from ledger.engine.counts import TIMES
from ledger.engine.draft import Draft
from ledger.engine.edits import COUNTERS
from ledger.engine.renamings import FormerNames, borne_by
from ledger.log.state import Records
from ledger.names import LIST_SEPARATORS, MAX_NAME, fold, lookup, narrow, split_list
lazy from ledger.tabletop.renaming import names_in
lazy from ledger.tabletop.sections import groups as known

# Each short name costs a search of the world.
MAX_SHORT_NAMES = 100
# A slip in the first would take away the wrong thing, and the others complete keywords.
_IN_FULL_ONLY = ("remove", "add", "ruling")
# The speaker may be anyone, so a beginning may well be another's whole name.
_WITH_STRANGERS = ("say",)
# They stand where a name may, and mean something of their own.
_KEYWORDS = {
    *("attack", "attacker", "defence", "defense", "defender", "party", "all", "everyone", "none", "rules"),
    *("攻撃", "攻撃側", "防衛", "防衛側", "防御", "パーティ", "パーティー", "全員", "なし", "ルール"),
}
# The level in `Drake:3`, or the count in `Salve×2`.
AMOUNT = rf"(?:[:：]\d+)?(?:[:：{TIMES}]\d+[{COUNTERS}]?)$"


@cache
def name_parameters(command: Command) -> list[Parameter]:
    if command.touches_files or command.name in _IN_FULL_ONLY:
        return []
    completed = (each for each in grammar_of(command).own if each.complete and not each.rest)
    return [each for each in completed if not isinstance(each.complete, Keywords)]


def kinds_of(parameter: Parameter) -> tuple[str, ...]:
    broad = parameter.complete.otherwise if isinstance(parameter.complete, LegalOr) else parameter.complete
    return broad.kinds if isinstance(broad, NamesOf) else ()


def _is_whole(records: Records, parameter: Parameter, typed: str) -> bool:
    """The quick test, which is all that exact names cost, or an entry's or a battle's number."""
    kinds = kinds_of(parameter)

    def is_stored(name: str) -> bool:
        return any(name in records.get(kind, ()) for kind in kinds or records)

    if is_stored(typed) or typed in _KEYWORDS or (not kinds and re.fullmatch(r"[#b]?[\d.]+", typed)):
        return True
    return all(map(is_stored, re.sub(AMOUNT, "", typed).split(",")))


def has_short_names(seat: Seat, command: Command, given: dict[str, Any]) -> bool:
    named = [each for each in name_parameters(command) if each.name in given]
    records = seat.campaign.state().records if named else {}
    return any(not _is_whole(records, each, word) for each in named for word in _without_counts(given[each.name]))


def _without_counts(value: str | list[str]) -> list[str]:
    """The 3 of `Salve 3`, though not that of `e1 3`."""
    pairs = pairwise(["0", *value] if isinstance(value, list) else ["0", value])
    return [word for before, word in pairs if not word.isdecimal() or is_numbered(before)]


class Speller:
    """For one line. With `before`, names are first judged as things stood before that entry."""

    def __init__(self, seat: Seat, command: Command, before: int | None = None) -> None:
        self._seat, self._command = seat, command
        self.now = Draft.viewing(seat.campaign.state())
        self._before = before if before and 1 < before <= self.now.state.entry else None
        self._earlier: dict[str, str] = {}
        self._searches = 0

    @cached_property
    def _moments(self) -> list[Draft]:
        return [Draft.viewing(self._seat.campaign.state(self._before - 1)), self.now] if self._before else [self.now]

    def spelled(self, given: dict[str, Any]) -> dict[str, Any]:
        given, names = dict(given), name_parameters(self._command)
        for parameter in (each for each in grammar_of(self._command).own if each.name in given):
            value = given[parameter.name]
            if parameter in names and isinstance(value, list):
                given[parameter.name] = [self._word(parameter, word) for word in value]
            elif parameter in names and isinstance(value, str):
                given[parameter.name] = self._word(parameter, value)
            if not parameter.flags and isinstance(value, str):
                self._earlier[parameter.name] = given[parameter.name]
        return given

    def _word(self, parameter: Parameter, typed: str) -> str:
        """It may hold several names, or a name and more: `A,C`, `Drake:3`, `e1=Hana`, `npc:Ash`."""
        if _is_whole(self.now.state.records, parameter, typed) or fold(typed) in _KEYWORDS:
            return typed
        if parameter.is_keyword and parameter.is_keyword(typed):
            return typed
        if name := self._name(parameter, typed):
            return name
        if len(parts := split_list(typed)) > 1:
            return LIST_SEPARATORS[0].join(self._word(parameter, part) for part in parts)
        if (amount := re.search(AMOUNT, typed)) and (name := self._name(parameter, typed[: amount.start()])):
            return name + narrow(amount[0])
        if pair := re.fullmatch("([^=＝]+)[=＝]([^=＝]+)", typed):
            return "=".join(self._word(parameter, side) for side in pair.groups())
        group, _, rest = typed.replace("：", ":").partition(":")
        return f"{group}:{name}" if rest and (name := self.in_groups(rest, fold(group))) else typed

    def _name(self, parameter: Parameter, typed: str) -> str | None:
        complete = parameter.complete
        assert complete
        if not self._may_search(typed):
            return None
        for draft in self._moments:
            cursor = Unfinished(self._seat, self._command.name, parameter.name, self._earlier, draft.state)
            broad = list((complete.otherwise if isinstance(complete, LegalOr) else complete)(cursor))
            if self._is_exact(typed, broad):
                return typed
            spellings = spellings_of(draft, (name for name in broad if name not in _KEYWORDS), kinds_of(parameter))
            found = meant(typed, spellings, takes_beginnings=self._command.name not in _WITH_STRANGERS)
            if len(found) > 1 and isinstance(complete, LegalOr):
                legal = set(complete.legal(cursor))
                found = [name for name in found if name in legal] or found
            if found:
                return self._as_now(draft, only_one(typed, found))
        return None

    def in_groups(self, typed: str, *groups: str) -> str | None:
        """Among these sections of the world, such as `item` or `npc`."""
        if not (groups := tuple(group for group in groups if group in known())) or not self._may_search(typed):
            return None
        if any(typed in self.now.state.records.get(shape.kind, ()) for group in groups for shape in known()[group]):
            return typed
        names = [name for group in groups for name in names_in(self.now, group)]
        return typed if self._is_exact(typed, names) else whole_name(self.now, typed, names)

    def _may_search(self, typed: str) -> bool:
        self._searches += 1
        return len(typed) <= MAX_NAME and self._searches <= MAX_SHORT_NAMES

    def _is_exact(self, typed: str, names: Collection[str]) -> bool:
        """Whether it is the name, or once was, of one of these or of anything of their kinds."""
        state, known = self.now.state, set(names)
        kinds = [kind for kind, table in state.records.items() if not known.isdisjoint(table)]
        former = FormerNames(state)
        return bool(lookup(typed, known)) or any(
            lookup(typed, state.records[kind]) or former.fate(typed, kind) for kind in kinds
        )

    def _as_now(self, then: Draft, name: str) -> str:
        kind = next((kind for kind, table in then.state.records.items() if name in table), "")
        return borne_by(self.now.state, name, kind, then.state.entry) or name
