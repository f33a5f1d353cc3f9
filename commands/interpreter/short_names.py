"""Putting whole names in place of short ones, before a command sees them.

So no rule knows of short names, what is stored never depends on who else there is, and a seat is held to the move
that was meant. Each argument's completer says which names make sense there.
"""

import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cached_property
from typing import Any

from commands.declaring.aids import aids
from commands.declaring.command import Command, Parameter, Unfinished
from commands.declaring.completers import Keywords, LegalOr, NamesOf
from commands.declaring.seat import Seat
from commands.interpreter.abbreviations import Spelling, meant
from commands.interpreter.grammar import grammar_of
from ledger.engine.draft import Draft
from ledger.engine.renamings import FormerNames, borne_by
from ledger.log.state import State
from ledger.names import LIST_SEPARATORS, MAX_NAME, fold, lookup, narrow, split_list
from ledger.refusal import Refusal

MAX_CANDIDATES = 12
# Each short name costs a search of the world.
MAX_SHORT_NAMES = 100
# A slip there would take away the wrong thing.
_IN_FULL_ONLY = ("remove",)
# The speaker may be anyone, so a beginning may well be another's whole name.
_WITH_STRANGERS = ("say",)
# They stand where a name may, and mean a side or everyone.
_KEYWORDS = {
    *("attack", "attacker", "defence", "defense", "defender", "party", "all", "everyone"),
    *("攻撃", "攻撃側", "防衛", "防衛側", "防御", "パーティ", "パーティー", "全員"),
}
# The level in `Drake:3`, or the count in `Salve×2`.
AMOUNT = r"(?:[:：×*＊]|(?<=\w)[xXｘＸ])\d+$"


def name_parameters(command: Command) -> list[Parameter]:
    if command.touches_files or command.name in _IN_FULL_ONLY:
        return []
    return [each for each in grammar_of(command).own if each.complete and not isinstance(each.complete, Keywords)]


def _kinds(parameter: Parameter) -> tuple[str, ...]:
    broad = parameter.complete.otherwise if isinstance(parameter.complete, LegalOr) else parameter.complete
    return broad.kinds if isinstance(broad, NamesOf) else ()


def _is_stored(state: State, parameter: Parameter, typed: str) -> bool:
    """The quick test, which is all that a name typed exactly costs."""
    return any(typed in state.records.get(kind, ()) for kind in _kinds(parameter) or state.records)


def has_short_names(seat: Seat, command: Command, given: dict[str, Any]) -> bool:
    values = [(each, given[each.name]) for each in name_parameters(command) if each.name in given]
    typed = [(each, word) for each, value in values for word in (value if isinstance(value, list) else [value])]
    state = seat.campaign.state() if typed else State()
    return any(isinstance(word, str) and not _is_stored(state, each, word) for each, word in typed)


def spellings_of(draft: Draft, names: Iterable[str], parameter: Parameter | None = None) -> list[Spelling]:
    """Each name, with its nicknames and the readings of both."""
    known, kinds = dict.fromkeys(names), (None, *(_kinds(parameter) if parameter else ()))
    nicknames = (each for game in aids() for each in game.nicknames(draft))
    written = [Spelling(name, name) for name in known]
    written += [Spelling(each.word, each.name) for each in nicknames if each.name in known and each.kind in kinds]
    tables = draft.state.records.values()
    rows = ((table[each.text], each.name) for table in tables for each in written if each.text in table)
    return written + [Spelling(row["reading"], name) for row, name in rows if row.get("reading")]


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
        if _is_stored(self.now.state, parameter, typed) or fold(typed) in _KEYWORDS:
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
            spellings = spellings_of(draft, broad, parameter)
            found = meant(typed, spellings, takes_beginnings=self._command.name not in _WITH_STRANGERS)
            if len(found) > 1 and isinstance(complete, LegalOr):
                legal = set(complete.legal(cursor))
                found = [name for name in found if name in legal] or found
            if found:
                return self._one(draft, typed, found)
        return None

    def in_groups(self, typed: str, *groups: str) -> str | None:
        """Among these sections of the world, such as `item` or `npc`."""
        from ledger.tabletop.renaming import names_in
        from ledger.tabletop.sections import groups as known

        if not (groups := tuple(group for group in groups if group in known())) or not self._may_search(typed):
            return None
        names = [name for group in groups for name in names_in(self.now, group)]
        if self._is_exact(typed, names):
            return typed
        found = meant(typed, spellings_of(self.now, names))
        return self._one(self.now, typed, found) if found else None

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

    def _one(self, draft: Draft, typed: str, found: list[str]) -> str:
        if len(found) > 1:
            more = max(0, len(found) - MAX_CANDIDATES)
            raise Refusal("several_names", typed=typed, names=found[:MAX_CANDIDATES], more=more)
        with suppress(StopIteration):
            kind = next(kind for kind, table in draft.state.records.items() if found[0] in table)
            return borne_by(self.now.state, found[0], kind, draft.state.entry) or found[0]
        return found[0]
