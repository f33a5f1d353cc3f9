"""The party's phase (A17 to A25)."""

from ledger.engine.event import Event
from ledger.games.adventure import healing
from ledger.games.adventure.aftermath import conclude, end_raid, tend_fallen
from ledger.games.adventure.clock import REST_POINTS
from ledger.games.adventure.party import bring_in
from ledger.games.adventure.phases import settle
from ledger.games.adventure.scene import Deed, Move, Scene
from ledger.games.adventure.sheets import Enemy, Hero, Item
from ledger.games.adventure.strikes import strike, strike_strongly
from ledger.games.adventure.vitals import note_fall, recover, require_mp, spend_mp
from ledger.names import required_text
from ledger.refusal import Refusal, within

IDLE_POINTS = 2


class Action(Move):
    """One member's action for this turn."""

    argument_count = 1

    who: str

    def play(self, scene: Scene) -> None:
        fight = scene.battle
        hero = scene.present(scene.able(self.who))
        if fight.acting != "party":
            raise Refusal("enemies_turn")
        if hero.name in fight.acted:
            raise Refusal("already_acted", who=hero.name, names=[each.name for each in scene.to_act])
        if hero.cancelled_by:
            raise Refusal("cannot_act", who=hero.name, effect=hero.cancelled_by)
        self.who = hero.name
        fight.acted.append(hero.name)
        self.act(scene, hero)
        settle(scene)

    def act(self, scene: Scene, hero: Hero) -> None:
        raise NotImplementedError


class AnytimeAction(Action):
    """Free outside a fight, and an action in one."""

    def play(self, scene: Scene) -> None:
        if scene.fight:
            super().play(scene)
        else:
            hero = scene.able(self.who)
            self.who = hero.name
            self.act(scene, hero)
            tend_fallen(scene, hero)


def _ally(scene: Scene, hero: Hero, typed: str | None) -> Hero:
    return scene.present(scene.draft.find(Hero, typed)) if typed else hero


def _foes(scene: Scene, typed: str | None, *, everyone: bool) -> tuple[str | None, list[Enemy]]:
    """The target to store, and those who are struck."""
    foe = scene.foe(typed)
    return (None, scene.foes) if everyone else (foe.name, [foe])


def _patient(scene: Scene, item: Item) -> str | None:
    """Whom a reviving medicine is meant for, when nobody is named."""
    fallen = [hero for hero in scene.members if hero.is_down and item.revives and hero.name not in scene.battle.fled]
    names = [hero.name for hero in fallen if any(healing.item_amounts(item, hero))]
    if len(names) > 1:
        raise Refusal("which_patient", item=item.name, names=names)
    return next(iter(names or [hero.name for hero in fallen]), None)


class Attack(Action, tag="encounter attack"):
    argument_count = 2

    target: str | None = None
    strong: bool = False

    def act(self, scene: Scene, hero: Hero) -> None:
        foe = scene.foe(self.target)
        self.target = foe.name
        (strike_strongly if self.strong else strike)(scene, hero, [foe])


class Cast(Action, tag="encounter cast"):
    argument_count = 3

    spell: str
    target: str | None = None
    strong: bool = False

    def act(self, scene: Scene, hero: Hero) -> None:
        spell = healing.known_spell(scene, hero, self.spell)
        self.spell = spell.name
        if spell.is_hostile:
            self.target, foes = _foes(scene, self.target, everyone=spell.everyone)
            (strike_strongly if self.strong else strike)(scene, hero, foes, spell)
            return
        ally = _ally(scene, hero, self.target)
        self.target = None if spell.everyone and not ally.is_down else ally.name
        if self.strong:
            raise Refusal("not_strong_spell", spell=spell.name)
        healing.support(scene, hero, ally, spell)


class UseItem(Action, tag="encounter item"):
    argument_count = 3

    item: str
    target: str | None = None

    def act(self, scene: Scene, hero: Hero) -> None:
        item = healing.carried_item(scene, hero, self.item)
        self.item = item.name
        if item.damage:
            self.target, foes = _foes(scene, self.target, everyone=item.everyone)
            healing.throw_item(scene, hero, foes, item)
            return
        ally = _ally(scene, hero, self.target or _patient(scene, item))
        self.target = None if item.everyone and not ally.is_down else ally.name
        healing.use_item(scene, hero, ally, item)


class MagicTried(Deed):
    who: str
    what: str


class OtherMagic(AnytimeAction, tag="magic"):
    argument_count = 2

    what: str
    cost: int = 0

    def act(self, scene: Scene, hero: Hero) -> None:
        require_mp(hero, self.cost)
        within("cost", self.cost, 0, hero.mp)
        scene.tell(MagicTried(hero.name, required_text(self.what)))
        if scene.check(hero, "magic"):
            spend_mp(scene, hero, self.cost)
            note_fall(scene, hero)


class Idled(Deed):
    who: str


class DoNothing(Action, tag="encounter wait"):
    def play(self, scene: Scene) -> None:
        hero = scene.able(self.who)
        if hero.name not in scene.battle.fled:
            super().play(scene)
            return
        self.who = hero.name
        scene.require_undeclared()
        _take_cycle_action(scene, hero)
        scene.tell(Idled(hero.name))
        recover(scene, hero, REST_POINTS, REST_POINTS)

    def act(self, scene: Scene, hero: Hero) -> None:
        scene.tell(Idled(hero.name))
        if scene.check(hero, "luck"):
            recover(scene, hero, IDLE_POINTS, IDLE_POINTS)


class FleeTried(Deed):
    who: str


class Fled(Event):
    who: str


class Flee(Action, tag="encounter flee"):
    def act(self, scene: Scene, hero: Hero) -> None:
        scene.tell(FleeTried(hero.name))
        if scene.check(hero, "body"):
            scene.battle.fled[hero.name] = scene.battle.cycle
            scene.tell(Fled(hero.name))


def _take_cycle_action(scene: Scene, hero: Hero) -> None:
    fight = scene.battle
    if fight.fled[hero.name] >= fight.cycle:
        turn = fight.cycle * fight.turns_a_cycle + 1
        scene.draft.forbid(Refusal("too_soon_after_fleeing", who=hero.name, turn=turn))
    fight.fled[hero.name] = fight.cycle


class Returned(Event):
    who: str
    others: list[str]


class Return(Move, tag="encounter return"):
    """One who fled comes back, perhaps `with_` others. All of them act in the party's current or next phase."""

    argument_count = 1

    who: str
    with_: list[str] = []

    def play(self, scene: Scene) -> None:
        fight, hero = scene.battle, scene.able(self.who)
        if hero.name not in fight.fled:
            raise Refusal("has_not_fled", who=hero.name)
        others = [scene.able(name) for name in scene.draft.split_names(Hero, self.with_)] if self.with_ else []
        self.who, self.with_ = hero.name, [other.name for other in others]
        for each in (hero, *others):
            if each.name in fight.fled:
                _take_cycle_action(scene, each)
                del fight.fled[each.name]
            elif each.name in fight.members:
                raise Refusal("already_fighting", who=each.name)
            else:
                bring_in(scene, each)
        scene.tell(Returned(self.who, self.with_))
        settle(scene)


class EncounterWaived(Event):
    pass


class EndEncounter(Move, tag="encounter end"):
    """Call off the fight, or the encounter that is due."""

    def play(self, scene: Scene) -> None:
        if scene.fight or not scene.journey.due:
            conclude(scene, "called_off")
            return
        scene.require_undeclared()
        scene.tell(EncounterWaived())
        if scene.journey.due == "raid":
            end_raid(scene)
        scene.journey.due = None
