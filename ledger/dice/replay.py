"""Serving an entry's recorded draws again, for an amendment or the audit."""

from collections.abc import Container

from ledger.dice.chance import Chance, Live, cards_of, faces_of, needs_cards, sides_of_next
from ledger.log.entry import Cards, Dice, Draw
from ledger.refusal import Refusal


class Replayed(Chance):
    """An entry's recorded draws. Each must serve the purpose it did, unless the command itself was corrected."""

    def __init__(self, recorded: list[Draw], *, any_purpose: bool = False, of_sides: Container[str] = ()) -> None:
        """A die whose purpose is `of_sides` is a side's, and serves whoever now stands for that side."""
        super().__init__()
        self._left = [draw for draw in reversed(recorded) if draw.origin != "held"]
        self._any_purpose, self._of_sides = any_purpose, of_sides

    def _next(self) -> Draw | None:
        draw = self._left.pop() if self._left else None
        self.has_generated |= draw is not None and draw.origin != "typed"
        return draw

    def _roll(self, count: int, sides: int, purpose: str, who: str) -> list[int]:
        draw = self._next()
        if draw is None:
            raise Refusal("needs_dice", count=count, sides=sides, purpose=purpose, who=who)
        if not isinstance(draw, Dice) or draw.sides != sides or len(draw.faces) > count:
            raise _other_dice(draw, count, sides, purpose, who)
        if draw.purpose != purpose or draw.who != who:
            if not (self._any_purpose or (draw.purpose == purpose and purpose in self._of_sides)):
                raise _other_dice(draw, count, sides, purpose, who)
            draw = Dice(draw.origin, purpose, who, sides, draw.faces)
        self.draws.append(draw)
        if len(draw.faces) < count:
            raise Refusal("needs_dice", count=count - len(draw.faces), sides=sides, purpose=purpose, who=who)
        return draw.faces[:]

    def _deal(self, holders: list[str], decks: int, purpose: str) -> list[str]:
        draw = self._next()
        if draw is None:
            raise needs_cards(purpose, holders)
        if not isinstance(draw, Cards) or draw.holders != holders or draw.decks != decks:
            raise _other_cards(draw, holders, purpose)
        self.draws.append(draw)
        return draw.cards[:]

    def declare(self, sides: int, faces: list[int], purpose: str, who: str) -> None:
        self._next()
        super().declare(sides, faces, purpose, who)

    def finish(self) -> None:
        if self._left:
            left = self._left[::-1]
            Live(faces_of(left), cards_of(left)).finish()


def _other_dice(draw: Draw, count: int, sides: int, purpose: str, who: str) -> Refusal:
    if not isinstance(draw, Dice) or draw.purpose != purpose:
        return _misfit(draw, purpose, who, "purpose")
    if draw.who != who and draw.who and who:
        return _misfit(draw, purpose, who, "roller")
    if (len(draw.faces), draw.sides) == (count, sides):
        return _misfit(draw, purpose, who, "purpose")
    return _misfit(draw, purpose, who, "dice", before=f"{len(draw.faces)}D{draw.sides}", after=f"{count}D{sides}")


def _other_cards(draw: Draw, holders: list[str], purpose: str) -> Refusal:
    if not isinstance(draw, Cards) or draw.purpose != purpose:
        return _misfit(draw, purpose, "", "purpose")
    if draw.holders == holders:
        return _misfit(draw, purpose, "", "decks")
    more = len(holders) - len(draw.holders)
    joined = [holder for holder in holders if holder not in draw.holders]
    left = [holder for holder in draw.holders if holder not in holders]
    how = "more_cards" if more > 0 and not left else "fewer_cards" if more < 0 and not joined else "holders"
    return _misfit(draw, purpose, "", how, count=abs(more), names=joined + left, before=draw.holders, after=holders)


def _misfit(draw: Draw, purpose: str, who: str, how: str, **facts: object) -> Refusal:
    """`change` says how what the rules now ask for differs from what was drawn."""
    both = {"was": draw.purpose, "purpose": purpose, "who": who, "roller": draw.who if isinstance(draw, Dice) else ""}
    change = {"type": "other_draw", "how": how, **both, **facts}
    return Refusal("other_purpose", was=draw.purpose, purpose=purpose, who=who, change=change)


class AsPosted(Replayed):
    """For deciding after a correction. A die keeps the size that it was rolled on, where a rule allows that."""

    def sides_begun(self, purpose: str) -> int | None:
        return super().sides_begun(purpose) if self.held else sides_of_next(self._left[-1:], purpose)


def results_of(draws: list[Draw]) -> tuple[list[int], list[str]]:
    return faces_of(draws), cards_of(draws)
