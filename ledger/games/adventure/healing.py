"""Friendly spells, items and revival, in a fight or out of one (A19, A20, A22, A36)."""

from collections.abc import Sequence

from ledger.dice.chance import asking
from ledger.engine.event import Event
from ledger.games.adventure.aftermath import tend_fallen
from ledger.games.adventure.scene import Deed, Move, Scene, score
from ledger.games.adventure.sheets import Enemy, Fighter, Hero, Item, Side, Spell
from ledger.games.adventure.strikes import announce, base_terms, side_of
from ledger.games.adventure.vitals import afflict, curable, end_effect, harm, note_fall, recover, require_mp, spend_mp
from ledger.refusal import Refusal


class ItemUsed(Deed):
    who: str
    item: str
    target: str


class ItemOnAll(Deed):
    who: str
    item: str
    side: Side


class ItemTried(Event):
    who: str
    face: int
    passed: bool


class TimeHealed(Deed):
    who: str


def known_spell(scene: Scene, caster: Hero, typed: str) -> Spell:
    spell = scene.draft.find(Spell, typed)
    if spell.name not in caster.spells:
        scene.draft.forbid(Refusal("spell_not_known", who=caster.name, spell=spell.name, names=caster.spells))
    require_mp(caster, spell.cost)
    return spell


def carried_item(scene: Scene, owner: Hero, typed: str, count: int = 1) -> Item:
    item = scene.draft.find(Item, typed)
    if owner.items.get(item.name, 0) < count:
        raise Refusal("item_not_carried", who=owner.name, item=item.name, count=owner.items.get(item.name, 0))
    return item


def reached(scene: Scene, target: Hero, *, everyone: bool) -> list[Hero]:
    """What is for everyone reaches those who stand. Used on one who is down, it is for that one alone (A36)."""
    if target.is_down or not everyone:
        return [target]
    allies = scene.standing if scene.fight else [hero for hero in scene.party if not hero.is_down]
    return allies if target in allies else [*allies, target]


def support(scene: Scene, caster: Hero, target: Hero, spell: Spell) -> None:
    if target.is_down and spell.sort != "heal":
        raise Refusal("needs_revival", who=target.name)
    targets = reached(scene, target, everyone=spell.everyone)
    if spell.sort == "cure" and not (targets := [each for each in targets if curable(each, spell.cures)]):
        raise Refusal("nothing_to_cure", who=target.name, spell=spell.name)
    announce(scene, caster, targets, spell)
    if target.is_down:
        if scene.check(caster, "luck"):
            recover(scene, target, int(target.hp == 0), int(target.is_drained))
    elif spell.sort == "heal":
        scene.require_undeclared()
        terms = base_terms(caster, spell)
        for each in targets:
            recover(scene, each, sum(terms.values()), 0, terms)
    elif scene.check(caster, "magic"):
        _take_effect(scene, targets, spell)
    elif spell.sort == "other":
        return  # A21: paid only on success
    spend_mp(scene, caster, spell.cost)
    note_fall(scene, caster)


def _take_effect(scene: Scene, targets: list[Hero], spell: Spell) -> None:
    for target in targets:
        if spell.sort == "cure":
            end_effect(scene, target, curable(target, spell.cures)[0])
        elif spell.sort == "buff":
            afflict(scene, target, spell)


def item_amounts(item: Item, target: Hero) -> tuple[int, int]:
    """For one who is down only a medicine works, and only on what is at 0."""
    if not target.is_down:
        return item.hp, item.mp
    if not item.revives:
        return 0, 0
    return item.hp if target.hp == 0 else 0, item.mp if target.is_drained else 0


def use_item(scene: Scene, user: Hero, target: Hero, item: Item) -> None:
    if item.damage:
        raise Refusal("item_is_for_enemies", item=item.name)
    if target.is_down and not any(item_amounts(item, target)):
        raise Refusal("needs_revival", who=target.name)
    targets = reached(scene, target, everyone=item.everyone)
    if item.revives and not any(_needs(each, item) for each in targets):
        raise Refusal("medicine_wasted", who=target.name, item=item.name)
    if not _works(scene, user, targets, item):
        return
    for each in targets:
        if any(amounts := item_amounts(item, each)):
            recover(scene, each, *amounts)
        for effect in curable(each, item.cures) if item.cures else ():
            end_effect(scene, each, effect)


def throw_item(scene: Scene, user: Hero, targets: Sequence[Enemy], item: Item) -> None:
    if _works(scene, user, targets, item):
        for each in targets:
            harm(scene, each, {item.name: item.damage})


def _needs(target: Hero, item: Item) -> bool:
    hp, mp = item_amounts(item, target)
    is_short = (hp and target.hp < target.max_hp) or (mp and target.mp < target.max_mp)
    return bool(is_short or (item.cures and curable(target, item.cures)))


def _works(scene: Scene, user: Hero, targets: Sequence[Fighter], item: Item) -> bool:
    """A22. One that works is used up."""
    scene.require_undeclared()
    if item.everyone and not targets[0].is_down:
        scene.tell(ItemOnAll(user.name, item.name, side_of(targets[0])))
    else:
        scene.tell(ItemUsed(user.name, item.name, targets[0].label))
    if score(user, "luck") <= 0:
        with asking(so_far={"type": "without_luck"}):
            face = scene.chance.die(6, "item", user.name)
        scene.tell(ItemTried(user.name, face, face % 2 == 1))
        if face % 2 == 0:
            return False
    if item.is_used_up:
        user.carry(item.name, -1)
    return True


class Heal(Move, tag="heal adventure"):
    """Outside a fight: by a healer's `spell` or `item`, or by `time`."""

    argument_count = 1

    patient: str
    healer: str | None = None
    spell: str | None = None
    item: str | None = None
    time: bool = False

    def play(self, scene: Scene) -> None:
        scene.require_peace()
        patient = scene.draft.find(Hero, self.patient)
        self.patient = patient.name
        self.healer = self.healer or self._only_healer(scene, patient)
        if bool(self.spell) + bool(self.item) + self.time != 1 or self.time == bool(self.healer):
            raise Refusal("heal_how", who=patient.name)
        if not self.healer:
            _wait_for_recovery(scene, patient)
            return
        healer = scene.able(self.healer)
        self.healer = healer.name
        if self.item:
            item = carried_item(scene, healer, self.item)
            self.item = item.name
            use_item(scene, healer, patient, item)
        elif self.spell:
            spell = known_spell(scene, healer, self.spell)
            if spell.is_hostile or spell.sort == "other":
                raise Refusal("not_healing_spell", spell=spell.name)
            self.spell = spell.name
            support(scene, healer, patient, spell)
            tend_fallen(scene, healer)

    def _only_healer(self, scene: Scene, patient: Hero) -> str | None:
        """The patient, if they have the spell or item and can use it, or else the one member who has."""
        if self.time or bool(self.spell) == bool(self.item):
            return None
        draft, able = scene.draft, [hero for hero in scene.party if not hero.is_down]
        means = draft.find(Spell, self.spell).name if self.spell else draft.find(Item, self.item or "").name
        names = [hero.name for hero in able if means in (hero.spells if self.spell else hero.items)]
        if patient.name not in names and len(names) != 1:
            raise Refusal("which_healer" if names else "nobody_has_it", means=means, names=names)
        return patient.name if patient.name in names else names[0]

    def command_line(self) -> str:
        return super().command_line().replace("heal adventure", "heal", 1)


def _wait_for_recovery(scene: Scene, patient: Hero) -> None:
    if not patient.is_down:
        raise Refusal("not_down", who=patient.name)
    scene.require_undeclared()
    scene.tell(TimeHealed(patient.name))
    hp = scene.chance.die(6, "revival_hp", patient.name) if patient.hp == 0 else 0
    mp = scene.chance.die(6, "revival_mp", patient.name) if patient.is_drained else 0
    recover(scene, patient, hp, mp)
