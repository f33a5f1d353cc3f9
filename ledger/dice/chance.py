"""The one door through which a rule gets dice and cards, whether generated, typed or replayed."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from ledger.dice.cards import check_deal, pack, parse_card
from ledger.log.entry import Cards, Dice, Draw, Origin
from ledger.names import narrow, split_list, whole_number
from ledger.refusal import Refusal

# Gives a number from 1 to its argument.
Generator = Callable[[int], int]
# A draw that is not yet made: how many, and the sides of each die or the decks in the pack.
Shape = tuple[Literal["dice", "cards"], int, int]
# The refusals that ask only for more dice or cards.
SHORTAGES = ("needs_dice", "needs_cards")
# Closing such a gap would give a face to the wrong die.
EMPTY_PLACE = r"(^|[,;、])\s*[,;、]"


class Face(int):
    """A face from a pasted result, which says what die it was rolled on."""

    sides: int

    @classmethod
    def of(cls, number: int, sides: int) -> Face:
        face = cls(number)
        face.sides = sides
        return face


class Chance:
    """Records every draw with its purpose. Draws held over from an earlier entry are served first."""

    def __init__(self) -> None:
        self.draws: list[Draw] = []
        self.held: list[Draw] = []
        self.has_generated = False
        # What the draws are for, and the one that is being generated. A witness is told both.
        self.request: object = None
        self.coming: Shape = "dice", 0, 0
        # Set by a rule whose players roll their own: by its purpose and roller, whether a die is left to the generator.
        self.is_gms: Callable[[str, str], bool] | None = None

    def roll(self, count: int, sides: int, purpose: str, who: str = "") -> list[int]:
        if not self.held:
            return self._roll(count, sides, purpose, who)
        kept = self.held.pop(0)
        if not isinstance(kept, Dice) or kept != Dice(kept.origin, purpose, who, sides, kept.faces[:count]):
            raise Refusal("held_for_another", purpose=kept.purpose, who=kept.who if isinstance(kept, Dice) else "")
        self.draws.append(Dice("held", purpose, who, sides, kept.faces))
        rest = count - len(kept.faces)
        return kept.faces + (self.roll(rest, sides, purpose, who) if rest else [])

    def sides_begun(self, purpose: str) -> int | None:
        """Of the next die with this purpose, if it was rolled before this command: its size is then settled."""
        return sides_of_next(self.held, purpose)

    def die(self, sides: int, purpose: str, who: str = "") -> int:
        return self.roll(1, sides, purpose, who)[0]

    def pick[T](self, candidates: Sequence[T], purpose: str, who: str = "") -> T:
        """One of `candidates`, with no die if there is only one."""
        return candidates[self.die(len(candidates), purpose, who) - 1 if len(candidates) > 1 else 0]

    def deal(self, holders: list[str], decks: int, purpose: str) -> list[str]:
        if not self.held:
            return self._deal(holders, decks, purpose)
        kept = self.held.pop(0)
        if not isinstance(kept, Cards) or kept.holders != holders:
            raise Refusal("held_for_another", purpose=kept.purpose, who="")
        self.draws.append(Cards("held", purpose, holders, decks, kept.cards))
        return kept.cards

    def declare(self, sides: int, faces: list[int], purpose: str, who: str) -> None:
        """Record dice that the request itself brings, as a chat log does."""
        self.draws.append(Dice("typed", purpose, who, sides, faces))

    def finish(self) -> None:
        """Refuse whatever was supplied and not used."""
        raise NotImplementedError

    def _roll(self, count: int, sides: int, purpose: str, who: str) -> list[int]:
        raise NotImplementedError

    def _deal(self, holders: list[str], decks: int, purpose: str) -> list[str]:
        raise NotImplementedError


class Live(Chance):
    """Typed dice and cards where given, and otherwise the generator's. A preview has no generator."""

    def __init__(
        self,
        dice: Sequence[int] | None = None,
        cards: Sequence[str] | None = None,
        generator: Generator | None = None,
        origin: Origin = "key",
    ) -> None:
        super().__init__()
        self._dice = deque(dice or ())
        self._cards = deque(cards or ())
        self._has_typed_cards = cards is not None
        # Generated draws before a typed die that falls short would be glimpsed, then never recorded.
        self._generator = generator if dice is None else None
        self._gms_generator = generator
        self._origin = origin

    def _roll(self, count: int, sides: int, purpose: str, who: str) -> list[int]:
        generate, is_gms = self._generator, False
        if self.is_gms:
            is_gms = self.is_gms(purpose, who)
            generate = self._gms_generator if is_gms else None
        if generate:
            self.finish()  # the last moment at which spare cards can be refused
            self.coming = "dice", count, sides
            faces = [generate(sides) for _ in range(count)]
            self.draws.append(Dice(self._origin, purpose, who, sides, faces))
            self.has_generated = True
            return faces
        return self._typed(count, sides, purpose, who, is_gms=is_gms)

    def _typed(self, count: int, sides: int, purpose: str, who: str, *, is_gms: bool) -> list[int]:
        faces = [self._dice.popleft() for _ in range(min(count, len(self._dice)))]
        for index, face in enumerate(faces):
            if isinstance(face, Face):
                rolled, face = face.sides, int(face)
                if rolled != sides:
                    raise Refusal("wrong_die", face=face, rolled=rolled, sides=sides, purpose=purpose, who=who)
                faces[index] = face
            if not 1 <= face <= sides:
                raise Refusal("no_such_face", face=face, sides=sides, purpose=purpose, who=who)
        if faces:
            self.draws.append(Dice("typed", purpose, who, sides, faces))
        if len(faces) < count:
            shortage = Refusal("needs_dice", count=count - len(faces), sides=sides, purpose=purpose, who=who)
            if faces:
                shortage.facts["given"] = faces
            if is_gms:  # only a preview gets here
                shortage.facts["is_generated"] = True
            raise shortage
        return faces

    def _deal(self, holders: list[str], decks: int, purpose: str) -> list[str]:
        if len(holders) > len(pack(decks)):
            raise Refusal("pack_too_small", count=len(holders), limit=len(pack(decks)))
        if self._generator and not self.is_gms and (self.has_generated or not self._has_typed_cards):
            self.coming = "cards", len(holders), decks
            cards = deal_from(self._generator, len(holders), decks)
            self.draws.append(Cards(self._origin, purpose, holders, decks, cards))
            self.has_generated = True
            return cards
        if len(self._cards) < len(holders):
            raise needs_cards(purpose, holders[len(self._cards) :])
        cards = [self._cards.popleft() for _ in holders]
        check_deal(cards, decks)
        self.draws.append(Cards("typed", purpose, holders, decks, cards))
        return cards

    def finish(self) -> None:
        if self._dice:
            raise Refusal("dice_left_over", faces=list(map(int, self._dice)))
        if self._cards:
            raise Refusal("cards_left_over", cards=list(self._cards))


@contextmanager
def asking(**facts: object) -> Iterator[None]:
    """Should the dice or cards run out within, add what the table needs to know to give more."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code in SHORTAGES:
            refusal.facts = facts | refusal.facts
        raise


def sides_of_next(draws: Sequence[Draw], purpose: str) -> int | None:
    return draws[0].sides if draws and isinstance(draws[0], Dice) and draws[0].purpose == purpose else None


def needs_cards(purpose: str, holders: list[str]) -> Refusal:
    return Refusal("needs_cards", purpose=purpose, count=len(holders), holders=[name for name in holders if name])


def deal_from(generate: Generator, count: int, decks: int) -> list[str]:
    left = pack(decks)
    return [left.pop(generate(len(left)) - 1) for _ in range(count)]


def faces_of(draws: list[Draw]) -> list[int]:
    return [face for draw in draws if isinstance(draw, Dice) and draw.origin != "held" for face in draw.faces]


def cards_of(draws: list[Draw]) -> list[str]:
    return [card for draw in draws if isinstance(draw, Cards) and draw.origin != "held" for card in draw.cards]


def _words(typed: str) -> list[str]:
    text = narrow(typed)
    if re.search(EMPTY_PLACE, text):
        raise Refusal("empty_place", typed=typed)
    return [word for part in split_list(text) for word in part.split()]


def bare_faces(typed: str) -> list[int]:
    return [whole_number(word) for word in _words(typed)]


def parse_cards(typed: str | Sequence[str]) -> list[str]:
    return [parse_card(word) for word in (_words(typed) if isinstance(typed, str) else typed)]
