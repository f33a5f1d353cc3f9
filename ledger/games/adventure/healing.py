"""Friendly spells, items and revival, in a fight or out of one (A19, A20, A22, A36)."""

from ledger.engine.event import Event
from ledger.games.adventure.aftermath import tend_fallen
from ledger.games.adventure.scene import Move, Scene, score
from ledger.games.adventure.sheets import Hero, Item, Spell
from ledger.games.adventure.strikes import SpellCast, base_terms
from ledger.games.adventure.vitals import afflict, curable, end_effect, note_fall, recover, require_mp, spend_mp
from ledger.refusal import Refusal


class ItemUsed(Event):
    who: str
    item: str
    target: str


class ItemTried(Event):
    who: str
    face: int
    passed: bool


class TimeHealed(Event):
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


def support(scene: Scene, caster: Hero, target: Hero, spell: Spell) -> None:
    if target.is_down and spell.sort != "heal":
        raise Refusal("needs_revival", who=target.name)
    if spell.sort == "cure" and not curable(target, spell.cures):
        raise Refusal("nothing_to_cure", who=target.name, spell=spell.name)
    scene.tell(SpellCast(caster.name, spell.name, target.name))
    was_down = target.is_down
    if spell.sort == "heal" and not was_down:
        scene.require_undeclared()
        terms = base_terms(caster, spell)
        recover(scene, target, sum(terms.values()), 0, terms)
    elif was_down:
        if scene.check(caster, "luck"):
            recover(scene, target, int(target.hp == 0), int(target.is_drained))
    elif not scene.check(caster, "magic"):
        if spell.sort == "other":
            return  # A21: paid only on success
    elif spell.sort == "cure":
        end_effect(scene, target, curable(target, spell.cures)[0])
    elif spell.sort == "buff":
        afflict(scene, target, spell)
    spend_mp(scene, caster, spell.cost)
    note_fall(scene, caster)


def item_amounts(item: Item, target: Hero) -> tuple[int, int]:
    """For one who is down only a medicine works, and only on what is at 0."""
    if not target.is_down:
        return item.hp, item.mp
    if not item.revives:
        return 0, 0
    return item.hp if target.hp == 0 else 0, item.mp if target.is_drained else 0


def use_item(scene: Scene, user: Hero, target: Hero, item: Item) -> None:
    hp, mp = item_amounts(item, target)
    if target.is_down and not (hp or mp):
        raise Refusal("needs_revival", who=target.name)
    is_needed = (hp and target.hp < target.max_hp) or (mp and target.mp < target.max_mp)
    if item.revives and not (is_needed or (item.cures and curable(target, item.cures))):
        raise Refusal("medicine_wasted", who=target.name, item=item.name)
    scene.require_undeclared()
    scene.tell(ItemUsed(user.name, item.name, target.name))
    if score(user, "luck") <= 0:
        face = scene.chance.die(6, "item", user.name)
        scene.tell(ItemTried(user.name, face, face % 2 == 1))
        if face % 2 == 0:
            return
    if hp or mp:
        recover(scene, target, hp, mp)
    for effect in curable(target, item.cures) if item.cures else ():
        end_effect(scene, target, effect)
    if item.is_remedy:  # a lantern is not used up
        user.carry(item.name, -1)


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
