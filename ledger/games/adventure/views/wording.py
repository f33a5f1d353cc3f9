"""What an item, a spell or a species does, in words. Each gives phrases, which `voice.text` joins."""

from msgspec import to_builtins

from ledger.games.adventure.sheets import Item, Species, Spell
from ledger.language.voice import Voice


def item_phrases(voice: Voice, item: Item) -> list[str]:
    """Without its price or description. There are none for one that the rules make nothing of, such as a lantern."""
    phrases = [voice.say("does_damage", amount=item.damage, everyone=item.everyone)] * bool(item.damage)
    pools = [f"{pool} {amount}" for pool, amount in (("HP", item.hp), ("MP", item.mp)) if amount]
    phrases += [voice.say("does_restore", pool=pool, everyone=item.everyone) for pool in pools]
    phrases += [voice.say("does_cure", name=name, everyone=item.everyone) for name in item.cures]
    phrases += [voice.say("does_revive")] * item.revives
    phrases += [voice.say("does_equip", slot=item.slot)] * item.is_equipment
    bonuses = {"physical": item.physical, "magical": item.magical, "defence": item.defence}
    return phrases + [voice.say("does_modify", stat=stat, amount=amount) for stat, amount in bonuses.items() if amount]


def spell_phrases(voice: Voice, spell: Spell) -> list[str]:
    """Without its cost or description."""
    if spell.sort == "cure" and spell.cures:
        return [voice.say("does_cure", name=name, everyone=spell.everyone) for name in spell.cures]
    phrases = [voice.say(f"does_spell.{spell.sort}", **to_builtins(spell))]
    if spell.sort in ("buff", "debuff", "ailment"):
        key = "does_tick" if spell.stat in ("hp", "mp") else "does_modify"
        phrases += [voice.say(key, stat=spell.stat, amount=spell.amount)] * bool(spell.stat and spell.amount)
        phrases += [voice.say("does_cancel")] * spell.cancels
        phrases.append(voice.say("does_last", turns=spell.turns, is_one=spell.turns == 1))
    return phrases


def species_phrases(voice: Voice, species: Species) -> list[str]:
    """What sets it apart, beside its figures and spells."""
    level = species.solitary_from_level
    return [
        *[voice.say("trait_armour", amount=species.armour)] * bool(species.armour),
        *[voice.say("trait_tameable")] * species.tameable,
        *[voice.say("trait_herd")] * species.herd,
        *[voice.say("trait_solitary", level=level if level != 1 else None)] * bool(level),
    ]


def with_cost(voice: Voice, spell: Spell) -> str:
    return voice.say("spell_with_cost", name=spell.name, cost=spell.cost)
