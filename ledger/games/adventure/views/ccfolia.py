"""A character as CCFOLIA takes one."""

from ledger.engine.draft import Draft
from ledger.engine.view import View
from ledger.games.adventure.scene import Scene
from ledger.games.adventure.sheets import Hero
from ledger.language.blocks import Block, Text
from ledger.language.voice import Voice, without_direction_marks
from ledger.log.entry import Fields, encode

_LABELS = {"body": "体力", "magic": "魔力", "luck": "運"}


def character(draft: Draft, typed: str) -> Fields:
    """What CCFOLIA takes when it is pasted onto a room."""
    hero, target = draft.find(Hero, typed), Scene(draft).rulings.check_target
    abilities = {_LABELS[key]: hero.abilities.get(key, 0) for key in _LABELS}
    others = ",".join(f"{key}={value}" for key, value in hero.abilities.items() if key not in _LABELS)
    params = abilities | {"体力参考値": hero.power, "レベル": hero.level, "経験値": hero.xp, "銀貨": hero.silver}
    extras = {"クラス": hero.class_, "HP成長": hero.hp_per_level, "MP成長": hero.mp_per_level}
    data = {
        "name": hero.name,
        "memo": "\n".join(
            filter(None, ["、".join(hero.spells), "、".join(f"{k}×{n}" for k, n in hero.items.items()), others])
        ),
        "initiative": 0,
        "commands": "\n".join(f"2d6{value:+}>={target} {label}" for label, value in abilities.items()),
        "status": [
            {"label": "HP", "value": hero.hp, "max": hero.max_hp},
            {"label": "MP", "value": hero.mp, "max": hero.max_mp},
        ],
        "params": [
            {"label": label, "value": str(value)}
            for label, value in [*params.items(), *filter(lambda pair: pair[1], extras.items())]
        ],
    }
    return {"kind": "character", "data": data}


class Clipboard(View):
    piece: Fields

    def as_json(self) -> Fields:
        return self.piece

    def blocks(self, voice: Voice) -> list[Block]:
        return [Text(without_direction_marks(encode(self.piece).decode()), is_verbatim=True)]
