"""Silver, items and equipment."""

from collections import Counter
from typing import Literal

from ledger.engine.counts import counted
from ledger.engine.edits import LARGEST
from ledger.engine.event import Event
from ledger.games.adventure.actions import AnytimeAction
from ledger.games.adventure.healing import carried_item
from ledger.games.adventure.scene import Move, Scene
from ledger.games.adventure.sheets import Hero, Item
from ledger.refusal import Refusal, within

Trade = Literal["bought", "sold", "looted", "gave", "received", "paid", "charged"]


class Traded(Event):
    how: Trade
    who: str
    items: dict[str, int]
    silver: list[int]


def _trade(scene: Scene, how: Trade, hero: Hero, items: dict[str, int], silver: int) -> None:
    if hero.silver + silver < 0:
        raise Refusal("not_enough_silver", who=hero.name, silver=hero.silver, cost=-silver)
    before, hero.silver = hero.silver, within("silver", hero.silver + silver, 0, LARGEST)
    for name, count in items.items():
        carried_item(scene, hero, name, -count)
        hero.carry(name, count)
        within("count", hero.items.get(name, 0), 0, LARGEST)
    counts = {name: abs(count) for name, count in items.items()}
    scene.tell(Traded(how, hero.name, counts, [before, hero.silver] if silver else []))


def _counted(scene: Scene, typed: list[str], least: int = 1) -> Counter[str]:
    draft, counts = scene.draft, Counter[str]()
    for name, count in counted(typed, lambda word: draft.search(Item, word), least):
        counts[draft.find(Item, name).name] += count
    return +counts


class Buy(Move, tag="buy"):
    """`price` is for each, where it is not the listed one."""

    argument_count = 3

    who: str
    item: str
    count: int = 1
    price: int | None = None

    def play(self, scene: Scene) -> None:
        scene.require_peace()
        hero, [(name, each)] = scene.draft.find(Hero, self.who), _counted(scene, [self.item]).items()
        if each > 1 and self.count != 1:
            raise Refusal("counted_twice")
        item = scene.draft.get(Item, name)
        self.who, self.item, self.count = hero.name, name, self.count * each
        self.price = within("price", item.price if self.price is None else self.price, 0, LARGEST)
        count = within("count", self.count, 1, LARGEST) * (-1 if isinstance(self, Sell) else 1)
        _trade(scene, "bought" if count > 0 else "sold", hero, {item.name: count}, -count * self.price)


class Sell(Buy, tag="sell"):
    pass


class Loot(Move, tag="loot"):
    argument_count = 2

    who: str
    items: list[str] = []
    silver: int = 0

    def play(self, scene: Scene) -> None:
        if not (self.items or self.silver):
            raise Refusal("nothing_named")
        hero = scene.draft.find(Hero, self.who)
        _trade(scene, "looted", hero, _counted(scene, self.items), within("silver", self.silver, 0, LARGEST))


class Give(Move, tag="give"):
    """`count` is how many of each of `items`."""

    argument_count = 3

    who: str
    to: str
    items: list[str] = []
    silver: int = 0
    count: int | None = None

    def play(self, scene: Scene) -> None:
        scene.require_peace()
        if not (self.items or self.silver):
            raise Refusal("nothing_named")
        if self.count is not None and not self.items:
            raise Refusal("count_needs_item")
        giver, taker = scene.draft.find(Hero, self.who), scene.draft.find(Hero, self.to)
        each = 1 if self.count is None else within("count", self.count, 1, LARGEST)
        items = {name: count * each for name, count in _counted(scene, self.items).items()}
        silver = within("silver", self.silver, 0, LARGEST)
        _trade(scene, "gave", giver, {name: -count for name, count in items.items()}, -silver)
        _trade(scene, "received", taker, items, silver)

    def command_line(self) -> str:
        return super().command_line().removesuffix(" --silver 0")


class Pay(Move, tag="pay"):
    """`silver` to each of `names`, or of the party. With `split_` it is divided, the odd coins to the first."""

    argument_count = 2

    silver: int
    names: list[str] = []
    split_: bool = False

    def play(self, scene: Scene) -> None:
        self.names = self.names and scene.draft.split_names(Hero, self.names)
        heroes = [scene.draft.get(Hero, name) for name in self.names] or [
            hero for hero in scene.party if not hero.tamed
        ]
        if not heroes:
            raise Refusal("no_party")
        silver = within("silver", self.silver, 1, LARGEST)
        each, odd = divmod(silver, len(heroes)) if self.split_ else (silver, 0)
        is_charged = isinstance(self, Charge)
        for index, hero in enumerate(heroes):
            if share := each + (index < odd):
                _trade(scene, "charged" if is_charged else "paid", hero, {}, -share if is_charged else share)


class Charge(Pay, tag="charge"):
    pass


class Kept(Event):
    who: str
    items: dict[str, int]
    lost: dict[str, int]


class Keep(Move, tag="keep"):
    """A37: after a wipe, and until time passes, an owner may choose which half of their items stayed."""

    argument_count = 2

    who: str
    items: list[str]

    def play(self, scene: Scene) -> None:
        scene.require_peace()
        hero, forfeited = scene.draft.find(Hero, self.who), scene.journey.forfeited
        if not forfeited.get(hero.name):
            raise Refusal("nothing_forfeited", who=hero.name)
        owned, chosen = Counter(hero.items) + Counter(forfeited[hero.name]), _counted(scene, self.items, least=0)
        if not chosen <= owned or chosen.total() != sum(hero.items.values()):
            raise Refusal("bad_keep", who=hero.name, count=sum(hero.items.values()), items=dict(owned))
        hero.items, forfeited[hero.name] = dict(chosen), dict(owned - chosen)
        hero.tidy_items()
        scene.tell(Kept(hero.name, hero.items, forfeited[hero.name]))


class Equipped(Event):
    how: Literal["on", "off"]
    who: str
    item: str


class Equip(AnytimeAction, tag="equip"):
    argument_count = 2

    item: str
    off: bool = False

    def act(self, scene: Scene, hero: Hero) -> None:
        item = carried_item(scene, hero, self.item)
        self.item = item.name
        if not item.is_equipment:
            raise Refusal("not_equipment", item=item.name)
        if (item.name in hero.equipped) != self.off:
            raise Refusal("not_equipped" if self.off else "already_equipped", who=hero.name, item=item.name)
        for name in hero.equipped[:]:
            if name == item.name or (item.slot and scene.draft.get(Item, name).slot == item.slot):
                hero.equipped.remove(name)
                scene.tell(Equipped("off", hero.name, name))
        if not self.off:
            hero.equipped.append(item.name)
            scene.tell(Equipped("on", hero.name, item.name))
