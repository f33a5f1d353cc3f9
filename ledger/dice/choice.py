"""`choice[a,b,c]`, `choice2(a,b,c)`, `choice a b c` and `choice[A-F]`."""

import re

from ledger.dice.chance import Chance
from ledger.dice.syntax import ARROW, PURPOSE, Command, Outcome
from ledger.names import narrow, whole_number
from ledger.refusal import Refusal

MAX_ITEMS = 100
_CLOSERS = {"[": "]", "(": ")"}


class Choice(Command):
    def __init__(self, count: str, rest: str) -> None:
        """`rest` follows the word and its count. The items keep their case and width."""
        opener = narrow(rest[:1])
        self._closer = _CLOSERS.get(opener, "")
        if self._closer:
            inside, self.comment = _enclosed(rest, self._closer)
            parts = inside.split(",") if "," in inside else re.split("[，、]", inside)
        elif opener.isspace():
            parts, self.comment, opener = rest.split(), "", " "
        else:
            raise Refusal("bad_choice")
        items = [part.strip() for part in parts if part.strip()]
        self._items = _expanded(narrow(items[0])) if len(items) == 1 else items
        self.dice = self._count = whole_number(count or "1")
        if len(self._items) > MAX_ITEMS:
            raise Refusal("too_many_choices", limit=MAX_ITEMS)
        if not self._items:
            raise Refusal("bad_choice")
        if not 1 <= self._count <= len(self._items):
            raise Refusal("choice_count", count=self._count, limit=len(self._items))
        listing = ("," if self._closer else " ").join(self._items)
        self._head = f"(choice{self._count if self._count > 1 else ''}{opener}{listing}{self._closer})"

    def roll(self, chance: Chance, who: str) -> Outcome:
        left = self._items[:]
        chosen = [left.pop(chance.die(len(left), PURPOSE, who) - 1) for _ in range(self._count)]
        return Outcome(f"{self._head}{ARROW}{(', ' if self._closer else ' ').join(chosen)}")


def _enclosed(rest: str, closer: str) -> tuple[str, str]:
    # A full-width bracket inside an item is text, unless the list was opened with one.
    closers = closer if rest[0].isascii() and closer in rest else closer + chr(ord(closer) + 0xFEE0)
    end = next((index for index, letter in enumerate(rest) if letter in closers), None)
    if end is None:
        raise Refusal("bad_choice")
    return rest[1:end], rest[end + 1 :].strip()


def _expanded(item: str) -> list[str]:
    if found := re.fullmatch(r"([0-9]{1,9})-([0-9]{1,9})", item):
        return [str(number) for number in range(int(found[1]), int(found[2]) + 1)[: MAX_ITEMS + 1]]
    if re.fullmatch("[A-Z]-[A-Z]|[a-z]-[a-z]", item):
        return [chr(code) for code in range(ord(item[0]), ord(item[2]) + 1)]
    return []
