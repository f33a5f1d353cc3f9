"""What the live page is laid out in. Its templates draw these, and need to know no game."""

from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import Struct

from ledger.language import Style
from ledger.language.blocks import Grid, Text
from ledger.language.passages import Map


class Gauge(Struct):
    """A bar, or with `pips` a row of dots."""

    label: str
    value: int
    maximum: int
    look: Literal["health", "danger", "magic", "growth", "pips"]
    has_figures: bool = True


class Tag(Struct):
    text: str
    style: Style | None = None


class Figure(Struct):
    """One fighter. `active` is one who is waited for."""

    name: str
    caption: str = ""
    gauges: list[Gauge] = []
    tags: list[Tag] = []
    state: Literal["", "active", "out"] = ""


class Figures(Struct):
    figures: list[Figure]


class Versus(Struct):
    """A rule between two sides' figures, with this word on it."""

    word: str


class Tags(Struct):
    tags: list[Tag]
    title: str = ""


class Moment(Struct):
    """Each viewer is shown it in their own time zone, between these words."""

    before: str
    time: str
    after: str


class Ware(Struct):
    """An item or a spell: `figure` is its price, cost or count."""

    name: str
    figure: str
    effect: str
    description: str


class Wares(Struct):
    """A table's rows would be too narrow on a phone for what each does."""

    title: str
    wares: list[Ware]


Part = Text | Grid | Map | Gauge | Figures | Versus | Tags | Moment | Wares


class Panel(Struct):
    title: str
    parts: list[Part]
    caption: str = ""
    # Of a character's own sheet: how they stand, which is repeated beside their moves.
    condition: list[Tag] = []


class Ceiling(Struct):
    """The most that an action does to any of its targets. Of those on one `topic`, the highest is told."""

    topic: str
    amount: int
    text: str


class Offer(Struct):
    """A move as a button. Under one `heading`, offers of one `action` fold together and are told apart by `target`."""

    action: str
    target: str = ""
    target_note: str = ""
    heading: str = ""
    battle: str | None = None
    # Its odds, costs and effects.
    details: list[str] = []
    # For a detail that differs among an action's targets, what is said of them all: `HP +3` is `HP up to +11`.
    in_general: dict[str, Ceiling] = {}
    # Where it cannot be taken back: what is asked first, and each way that it may end.
    warning: str = ""
    outcomes: list[str] = []
    # Whether what is asked first is no danger to anyone.
    is_mild: bool = False
    # Whether its heading stands above the others.
    is_urgent: bool = False
    # Whether it is kept out of the way of the ordinary turn.
    is_aside: bool = False
    # Whether its command only reads, and its answer opens in a dialog.
    is_reading: bool = False
    # Whether the folds that it stands in close once it is made, as a form's do.
    shuts_folds: bool = False
    # Whether it is legal but gets no button, since it does nothing, or the same as another.
    is_needless: bool = False
    # A command that does this and more. Where that has a button, this has none.
    yields_to: str | None = None
    # Whether it is shown only to say, in `details`, why it cannot be made.
    is_barred: bool = False

    @property
    def question(self) -> str:
        return "\n\n".join(filter(None, ["\n".join(f"• {each}" for each in self.outcomes), self.warning]))


class Choice(Struct):
    """`words` are added to the form's line just as they are, so they begin with their own space or comma."""

    label: str
    words: str
    note: str = ""
    needs_reason: bool = False


class Menu(Struct):
    label: str
    choices: list[Choice]
    is_optional: bool = False
    # Whether its first choice stands until another is made.
    has_default: bool = False
    is_wide: bool = False
    # Whether the fields after it are hidden, and add nothing, until it has a choice.
    leads: bool = False
    # What stands for no choice, in one that is optional.
    blank: str = ""


class Amount(Struct):
    """A number, which follows `words` in the line."""

    label: str
    words: str
    maximum: int
    minimum: int = 1
    default: int | None = None
    # With this, it may be left empty, and then adds nothing. It says what that means.
    blank: str = ""


class Words(Struct):
    """Someone's own words, such as a name. They end the line, however they are spelled."""

    label: str


class Form(Struct):
    """A move with too many combinations for buttons. Its command is `line`, then what each field adds."""

    line: str
    fields: Sequence[Menu | Amount | Words]
    action: str
    # What is asked first, and whether that is no danger to anyone.
    warning: str
    is_mild: bool = False


class FormFold(Struct):
    """A form, or further folds, worked out only while it is open."""

    key: str
    title: str
    open: Callable[[], Form | list[FormFold]]
    # If it answers something that is waited for, it stands among the buttons under this heading.
    heading: str = ""
