"""Open battles, and finding the one that a command means. A finished battle leaves the state."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct, convert, field, to_builtins

from ledger.engine import holds
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.record import Record
from ledger.engine.request import Request
from ledger.log.entry import Fields
from ledger.refusal import Refusal

Side = Literal["attack", "defence"]
Ending = Literal["won", "agreed", "claimed", "cancelled"]
SIDES: tuple[Side, Side] = ("attack", "defence")


def other(side: Side) -> Side:
    return "defence" if side == "attack" else "attack"


class Battle(Record, kw_only=True):
    """Named by its id. `since` is when the present wait began."""

    is_notable = True
    since: str


class Match(Battle, kw_only=True):
    """Fighters who take turns with the attack die."""

    is_passing = True
    sides: list[list[str]]
    hits_to_fall: int = 2
    is_simple: bool = False
    order: list[str] = []
    next: str | None = None
    hits: dict[str, int] = {}
    out: list[str] = []
    off_balance: list[str] = []
    # W20, W25: what each fighter who has declared adds to their dice.
    bonuses: dict[str, int] = {}
    # Until the order is set: the fighters from first to last, those still level together, and their dice so far.
    ranks: list[list[str]] = []
    faces: dict[str, int] = {}

    @property
    def to_roll(self) -> list[str]:
        """Those whose opening die is waited for."""
        return [name for rank in self.ranks if len(rank) > 1 for name in rank if name not in self.faces]

    def side_of(self, name: str) -> int | None:
        return next((index for index, side in enumerate(self.sides) if name in side), None)

    def standing(self, side: int) -> list[str]:
        return [name for name in self.sides[side] if name not in self.out]

    def opponents(self, name: str) -> list[str]:
        return [each for side in self.sides if name not in side for each in side if each not in self.out]


class Duel(Match, kw_only=True):
    kind = "duel"
    also_shown = ("hits",)

    @property
    def to_roll(self) -> list[str]:
        return self.standing(0)[:1] if self.is_simple else super().to_roll


class Siege(Struct):
    """What a siege is about, as things stood when it opened."""

    territory: str
    owner: str
    attacking_faction: str


class Fort(Match, kw_only=True):
    kind = "fort"
    also_shown = ("hits", "bonuses")

    siege: Siege
    deadline: str
    is_single: bool = False
    beaten: Side | None = None
    # Who struck the last blow, and those it felled.
    victor: str | None = None
    just_beaten: list[str] = []
    reinforcements: list[int] = field(default_factory=lambda: [0, 0])


class Unit(Struct):
    """One side of an outpost battle. None in `members` or `left` is a nameless NPC."""

    faction: str
    captain: str
    is_player: bool
    troops: int | None = None
    members: list[str | None] = []
    knights: list[str] = []
    left: list[str | None] = []
    # Whether the first of `left` won the last bout or tied it, and so stays on.
    holds_field: bool = False
    has_sortied: bool = False
    # Its die for the coming bout, where that was rolled ahead of the other side's.
    face: int | None = None

    @property
    def fighter(self) -> str | None:
        return self.left[0] if self.left else self.captain

    @property
    def players(self) -> list[str]:
        """The PCs who are still in the fight."""
        knights = [name for name in self.knights if name in self.left]
        return [self.captain, *knights] if self.is_player else knights

    @property
    def must_choose(self) -> bool:
        return self.troops is not None and not self.left and not self.has_sortied


class Outpost(Battle, kw_only=True):
    kind = "outpost"

    siege: Siege
    outpost: str
    attack: Unit
    defence: Unit

    def unit(self, side: Side) -> Unit:
        return self.attack if side == "attack" else self.defence


AnyBattle = Duel | Outpost | Fort
KINDS: tuple[type[AnyBattle], ...] = (Duel, Outpost, Fort)


class BattleClosed(Event):
    """Keeps the battle's last state, which leaves the projection here."""

    how: Ending
    battle: str
    kind: str
    winners: list[str]
    side: Side | None
    record: Fields

    @property
    def last_state(self) -> AnyBattle:
        return convert(self.record, next(shape for shape in KINDS if shape.kind == self.kind))


def close(draft: Draft, battle: Battle, how: Ending, winners: list[str], side: Side | None = None) -> None:
    if isinstance(battle, Match):
        battle.next = None
    draft.tell(BattleClosed(how, battle.name, battle.kind, winners, side, to_builtins(battle)))
    draft.remove(battle)
    holds.lapse(draft, holds.held(draft, battle.name))


def by_age(battle_id: str) -> int:
    return int(battle_id[1:])


def open_battles(draft: Draft) -> list[AnyBattle]:
    """Oldest first."""
    return sorted((battle for shape in KINDS for battle in draft.all(shape)), key=lambda battle: by_age(battle.name))


def open_battle(draft: Draft, name: str) -> AnyBattle | None:
    return next(filter(None, (draft.maybe(shape, name) for shape in KINDS)), None)


class BattleMove(Request, kw_only=True):
    """A command within an open battle."""

    battle: str | None = None

    def locate[B: Battle](self, draft: Draft, shapes: tuple[type[B], ...], *fits: Callable[[B], object]) -> B:
        """The battle named, or else the only one that fits. Each test narrows the field, unless it would empty it."""
        if self.battle:
            name = draft.battle_id(self.battle)
            found = [battle for shape in shapes if (battle := draft.maybe(shape, name))]
            if not found:
                if another := open_battle(draft, name):
                    raise Refusal("wrong_battle_kind", battle=name, kind=another.kind)
                raise Refusal("battle_over", battle=name)
        else:
            found = [battle for shape in shapes for battle in draft.all(shape)]
            for test in fits:
                found = [battle for battle in found if test(battle)] or found
            if not found:
                raise Refusal("no_open_battle", kind=shapes[0].kind if len(shapes) == 1 else "siege")
            if len(found) > 1:
                raise Refusal("which_battle", battles=sorted((battle.name for battle in found), key=by_age))
        self.battle = draft.enter_battle(found[0].name)
        return found[0]
