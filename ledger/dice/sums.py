"""Sums and arithmetic: `2D6+3>=9`, `4D6KH3`, `1D100/10R`, `C(1+2)`, `D66`."""

from msgspec import Struct

from ledger.dice.chance import Chance
from ledger.dice.syntax import ARROW, COMPARISONS, MAX_NESTING, PURPOSE, Command, Outcome, Tokens, check_dice, listed
from ledger.names import whole_number
from ledger.refusal import Refusal

D66 = 66


class Rolling(Struct, gc=False):
    chance: Chance
    who: str
    dropped: list[int] = []


class Node:
    """A part of a sum. `text` is how BCDice spells it, and `value` is known if it has no dice."""

    text: str
    value: int | None = None
    dice = 0

    def roll(self, rolling: Rolling) -> tuple[int, str]:
        """The total, and the text with each die's face in it."""
        assert self.value is not None
        return self.value, self.text


class Number(Node):
    def __init__(self, value: int) -> None:
        self.value, self.text = value, str(value)


class Wrapped(Node):
    """A part in brackets, or negated."""

    def __init__(self, inner: Node, sign: int) -> None:
        self.inner, self.sign, self.dice = inner, sign, inner.dice
        self._form = "({})" if sign > 0 else "-{}"
        self.text = self._form.format(inner.text)
        self.value = None if inner.value is None else sign * inner.value

    def roll(self, rolling: Rolling) -> tuple[int, str]:
        total, shown = self.inner.roll(rolling)
        return self.sign * total, self._form.format(shown)


class Operation(Node):
    def __init__(self, left: Node, symbol: str, right: Node, rounding: str = "") -> None:
        self.left, self.symbol, self.right, self.rounding = left, symbol, right, rounding
        self.text = f"{left.text}{symbol}{right.text}{rounding}"
        self.dice = left.dice + right.dice
        if right.value is not None:
            value = self.apply(left.value or 0, right.value)  # refuses a division by zero before any die is drawn
            self.value = None if left.value is None else value

    def apply(self, left: int, right: int) -> int:
        if self.symbol == "+":
            return left + right
        if self.symbol == "-":
            return left - right
        if self.symbol == "*":
            return left * right
        if right == 0:
            raise Refusal("division_by_zero", expression=self.text)
        if self.rounding == "R":  # halves go away from zero
            size = (2 * abs(left) + abs(right)) // (2 * abs(right))
            return size if (left < 0) == (right < 0) else -size
        return -(-left // right) if self.rounding in ("U", "C") else left // right

    def roll(self, rolling: Rolling) -> tuple[int, str]:
        left, left_shown = self.left.roll(rolling)
        right, right_shown = self.right.roll(rolling)
        return self.apply(left, right), f"{left_shown}{self.symbol}{right_shown}{self.rounding}"


class Handful(Node):
    """Dice of one size, of which the highest or lowest `kept` are added up."""

    def __init__(self, count: int, sides: int, sieve: str = "", amount: int = 0) -> None:
        check_dice(count, sides)
        if amount < 0:
            raise Refusal("negative_keep", count=amount)
        self.count, self.sides, self.sieve = count, sides, sieve
        self.dice = count * 2 if sides == D66 else count
        self.kept = min(count, amount) if sieve in ("KH", "KL") else max(0, count - amount)
        self.keeps_highest = sieve in ("KH", "DL")
        self.text = f"{count}D{sides}{sieve}{amount if sieve else ''}"

    def roll(self, rolling: Rolling) -> tuple[int, str]:
        if self.sides == D66:
            pips = rolling.chance.roll(self.dice, 6, PURPOSE, rolling.who)
            faces = [tens * 10 + ones for tens, ones in zip(pips[::2], pips[1::2], strict=True)]
        else:
            faces = rolling.chance.roll(self.count, self.sides, PURPOSE, rolling.who)
        total = sum(faces)
        if self.sieve:
            faces = sorted(faces)
            dropped = faces[: self.count - self.kept] if self.keeps_highest else faces[self.kept :]
            rolling.dropped += dropped
            total -= sum(dropped)
        return total, f"{total}[{listed(faces)}]"


class Arithmetic:
    """Reads sums. BCDice tidies the signs of a roll and spells rounding up `U`, but does neither in `C()`."""

    def __init__(self, tokens: Tokens, *, is_calculation: bool = False) -> None:
        self.tokens = tokens
        self._is_calculation = is_calculation

    def sum(self) -> Node:
        node = self._product()
        while symbol := self.tokens.take("+", "-"):
            right = self._product()
            if (positive := self._without_minus(right)) is not None:
                symbol, right = "-" if symbol == "+" else "+", positive
            node = Operation(node, symbol, right)
        return node

    def constant(self, node: Node) -> int:
        if node.value is None:
            raise Refusal("dice_not_allowed", expression=node.text)
        return node.value

    def comparison(self) -> tuple[str, int]:
        symbol = self.tokens.take(*COMPARISONS)
        return symbol, self.constant(self.sum()) if symbol else 0

    def term(self) -> Node:
        tokens = self.tokens
        if tokens.take("("):
            self._descend()
            node = Wrapped(self.sum(), 1)
            tokens.expect(")")
            tokens.depth -= 1
            return node
        if not self._is_at_term():
            raise tokens.unexpected()
        return Number(whole_number(tokens.take(tokens.next)))

    def _is_at_term(self) -> bool:
        return self.tokens.next == "(" or "0" <= self.tokens.next[:1] <= "9"

    def _descend(self) -> None:
        self.tokens.depth += 1
        if self.tokens.depth > MAX_NESTING:
            raise Refusal("too_nested", limit=MAX_NESTING)

    def _without_minus(self, node: Node) -> Node | None:
        return node.inner if isinstance(node, Wrapped) and node.sign < 0 and not self._is_calculation else None

    def _product(self) -> Node:
        node = self._signed()
        while symbol := self.tokens.take("*", "/"):
            right = self._signed()
            rounding = self.tokens.take("U", "C", "R", "F") if symbol == "/" else ""
            if rounding in ("U", "C"):
                rounding = "C" if self._is_calculation else "U"
            node = Operation(node, symbol, right, rounding)
        return node

    def _signed(self) -> Node:
        sign = self.tokens.take("+", "-")
        if not sign:
            return self._dice()
        self._descend()
        node = self._signed()
        self.tokens.depth -= 1
        return node if sign == "+" else self._without_minus(node) or Wrapped(node, -1)

    def _dice(self) -> Node:
        tokens = self.tokens
        has_count = tokens.next != "D"
        count = self.term() if has_count else Number(1)
        if not tokens.take("D"):
            return count
        sides = self.constant(self.term()) if self._is_at_term() or not has_count else 6
        sieve, amount = tokens.take("KH", "KL", "DH", "DL"), 0
        if sieve:
            amount = self.constant(self.term()) if self._is_at_term() else 1
        elif extreme := tokens.take("MAX", "MIN"):
            sieve, amount = "KH" if extreme == "MAX" else "KL", 1
        return Handful(self.constant(count), sides, sieve, amount)


class Sum(Command):
    def __init__(self, tokens: Tokens) -> None:
        reader = Arithmetic(tokens)
        self.node = node = reader.sum()
        self.dice = node.dice
        if tokens.next in COMPARISONS and tokens.text.endswith(f"{tokens.next}?"):
            tail = tokens.take(*COMPARISONS) + tokens.take("?")  # a target not yet decided
            self.symbol, self.target = "", 0
        else:
            self.symbol, self.target = reader.comparison()
            tail = f"{self.symbol}{self.target}" if self.symbol else ""
        tokens.finish()
        if not node.dice:
            raise Refusal("no_dice", expression=node.text)
        self._head = f"({node.text}{tail}){ARROW}"
        self._is_one_die = isinstance(node, Handful) and node.count == 1 and not node.sieve

    def roll(self, chance: Chance, who: str) -> Outcome:
        rolling = Rolling(chance, who)
        total, shown = self.node.roll(rolling)
        text = f"{self._head}{total}" if self._is_one_die else f"{self._head}{shown}{ARROW}{total}"
        if not self.symbol:
            return Outcome(text, total, None, rolling.dropped)
        success = COMPARISONS[self.symbol](total, self.target)
        return Outcome(f"{text}{ARROW}{'成功' if success else '失敗'}", total, success, rolling.dropped)


class Calculation(Command):
    def __init__(self, tokens: Tokens) -> None:
        reader = Arithmetic(tokens, is_calculation=True)
        node = reader.sum()
        tokens.finish()
        self._total = reader.constant(node)
        self._text = node.text if isinstance(node, Wrapped) and node.sign > 0 else f"({node.text})"

    def roll(self, chance: Chance, who: str) -> Outcome:
        return Outcome(f"c{self._text}{ARROW}{self._total}", self._total)


class TwoDigits(Command):
    """D66, with its dice as rolled (`N`), ascending (`A`, `S`) or descending (`D`)."""

    dice = 2

    def __init__(self, order: str) -> None:
        self._order = order

    def roll(self, chance: Chance, who: str) -> Outcome:
        faces = chance.roll(2, 6, PURPOSE, who)
        tens, ones = faces if self._order in ("", "N") else sorted(faces, reverse=self._order == "D")
        return Outcome(f"(D66{self._order}){ARROW}{tens}{ones}", tens * 10 + ones)
