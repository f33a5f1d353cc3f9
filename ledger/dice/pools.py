"""Dice that are counted, not added: `3B6>=4`, `2R6>=5`, `4U6[6]`, `20TY6`."""

from collections import Counter, deque

from ledger.dice.chance import Chance
from ledger.dice.sums import Arithmetic
from ledger.dice.syntax import (
    ARROW,
    COMPARISONS,
    MAX_TOTAL_DICE,
    PURPOSE,
    Command,
    Outcome,
    Tokens,
    check_dice,
    listed,
)
from ledger.refusal import Refusal

MAX_TALLY_SIDES = 20


class Pool(Command):
    """Reads the `2B6+3B8` that each of these begins with."""

    def __init__(self, tokens: Tokens, letter: str) -> None:
        self.tokens, self.reader = tokens, Arithmetic(tokens)
        self.groups: list[tuple[int, int]] = []
        self.symbol, self.target = "", 0
        while not self.groups or self._is_at_group(letter):
            count = self.reader.constant(self.reader.term())
            tokens.expect(letter)
            self.groups.append((count, self.reader.constant(self.reader.term())))
            check_dice(*self.groups[-1])
        self.text = "+".join(f"{count}{letter}{sides}" for count, sides in self.groups)
        self.dice = sum(count for count, _ in self.groups)

    def _is_at_group(self, letter: str) -> bool:
        start = self.tokens.position
        found = bool(self.tokens.take("+")) and letter_after_term(self.tokens) == letter
        self.tokens.position = start + found
        return found

    @property
    def comparison(self) -> str:
        return f"{self.symbol}{self.target}" if self.symbol else ""

    def successes(self, values: list[int]) -> int:
        return sum(COMPARISONS[self.symbol](value, self.target) for value in values) if self.symbol else 0


class Separate(Pool):
    def __init__(self, tokens: Tokens, letter: str) -> None:
        super().__init__(tokens, letter)
        self.symbol, self.target = self.reader.comparison()
        tokens.finish()

    def roll(self, chance: Chance, who: str) -> Outcome:
        faces = [face for count, sides in self.groups for face in chance.roll(count, sides, PURPOSE, who)]
        text = f"({self.text}{self.comparison}){ARROW}{listed(faces)}"
        return _counted(text, self.successes(faces)) if self.symbol else Outcome(text)


class Repeating(Pool):
    """A pool in which a die that meets a condition is rolled again."""

    again_symbol = ""
    again_from: int | None = None

    def read_bracket(self, *symbols: str) -> None:
        if self.tokens.take("["):
            self._read_condition(symbols)
            self.tokens.expect("]")

    def read_ending(self, *symbols: str) -> None:
        self.symbol, self.target = self.reader.comparison()
        if self.again_from is None and self.tokens.take("@"):
            self._read_condition(symbols)
        self.tokens.finish()

    def _read_condition(self, symbols: tuple[str, ...]) -> None:
        self.again_symbol = self.tokens.take(*symbols)
        self.again_from = self.reader.constant(self.reader.sum())

    def settle(self, symbol: str, threshold: int | None) -> None:
        if threshold is None:
            raise Refusal("threshold_required", expression=self.text)
        self.again_symbol, self.again_from = symbol, threshold
        self.dice = 0
        for count, sides in self.groups:
            stopping = sum(not self.is_again(face) for face in range(1, sides + 1))
            if not stopping:
                raise Refusal("endless_roll", expression=self.text, condition=f"{symbol}{threshold}")
            self.dice += count * sides / stopping

    def is_again(self, face: int) -> bool:
        return COMPARISONS[self.again_symbol](face, self.again_from or 0)


class Rerolled(Repeating):
    def __init__(self, tokens: Tokens, letter: str) -> None:
        super().__init__(tokens, letter)
        self.read_bracket(*COMPARISONS)
        self.read_ending(*COMPARISONS)
        threshold = self.target if self.again_from is None and self.symbol else self.again_from
        self.settle(self.again_symbol or self.symbol or ">=", threshold)

    def roll(self, chance: Chance, who: str) -> Outcome:
        queue, rounds, rolled = deque(self.groups), [], 0
        while queue:
            count, sides = queue.popleft()
            rolled = _within_limit(rolled + count)
            rounds.append(chance.roll(count, sides, PURPOSE, who))
            if again := sum(map(self.is_again, rounds[-1])):
                queue.append((again, sides))
        condition = f"[{'' if self.again_symbol == self.symbol else self.again_symbol}{self.again_from}]"
        text = f"({self.text}{condition}{self.comparison}){ARROW}{' + '.join(map(listed, rounds))}"
        return _counted(text, self.successes([face for faces in rounds for face in faces]))


class Exploding(Repeating):
    def __init__(self, tokens: Tokens, letter: str) -> None:
        super().__init__(tokens, letter)
        self.read_bracket()
        self._modifier = self.reader.constant(self.reader.sum()) if tokens.next in ("+", "-") else 0
        self.read_ending()
        self.settle(">=", self.again_from)

    def roll(self, chance: Chance, who: str) -> Outcome:
        runs: list[list[int]] = []
        rolled = 0
        for sides in (sides for count, sides in self.groups for _ in range(count)):
            runs.append([])
            while not runs[-1] or self.is_again(runs[-1][-1]):
                rolled = _within_limit(rolled + 1)
                runs[-1].append(chance.die(sides, PURPOSE, who))
        modifier = f"{self._modifier:+}" if self._modifier else ""
        shown = ",".join(f"{sum(run)}[{listed(run)}]" if len(run) > 1 else str(run[0]) for run in runs)
        text = f"({self.text}[{self.again_from}]{modifier}{self.comparison}){ARROW}{shown}{modifier}"
        values = [sum(run) + self._modifier for run in runs]
        if self.symbol:
            return _counted(text, self.successes(values))
        total = sum(map(sum, runs)) + self._modifier
        return Outcome(f"{text}{ARROW}{max(values)}/{total}(最大/合計)", total)


class Tally(Pool):
    def __init__(self, tokens: Tokens, letter: str) -> None:
        super().__init__(tokens, letter)
        tokens.finish()
        self._shows_zeros = letter == "TZ"
        if len(self.groups) > 1:
            raise Refusal("one_tally", expression=self.text)
        if self.groups[0][1] > MAX_TALLY_SIDES:
            raise Refusal("dice_sides", sides=self.groups[0][1], limit=MAX_TALLY_SIDES)

    def roll(self, chance: Chance, who: str) -> Outcome:
        count, sides = self.groups[0]
        faces = chance.roll(count, sides, PURPOSE, who)
        seen = Counter(faces)
        tally = ", ".join(f"[{face}]×{seen[face]}" for face in range(1, sides + 1) if seen[face] or self._shows_zeros)
        return Outcome(f"({self.text}){ARROW}{listed(faces)}{ARROW}{tally}")


POOLS: dict[str, type[Pool]] = {"B": Separate, "R": Rerolled, "U": Exploding, "TY": Tally, "TZ": Tally}


def letter_after_term(tokens: Tokens) -> str:
    """Looks past one number or bracket, without moving."""
    start, depth = tokens.position, 0
    while tokens.next and (depth or tokens.position == start):
        depth += {"(": 1, ")": -1}.get(tokens.take(tokens.next), 0)
    letter, tokens.position = tokens.next, start
    return letter


def _counted(text: str, successes: int) -> Outcome:
    return Outcome(f"{text}{ARROW}成功数{successes}", successes)


def _within_limit(rolled: int) -> int:
    if rolled > MAX_TOTAL_DICE:
        raise Refusal("too_many_dice", limit=MAX_TOTAL_DICE)
    return rolled
