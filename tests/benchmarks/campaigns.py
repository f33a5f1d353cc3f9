"""Long campaigns of mixed play: fights, interleaved battles, free rolls and undos, with 2,000 NPCs."""

import random
from contextlib import suppress

from ledger.campaign import Campaign
from ledger.corrections.undo import Undo
from ledger.engine.draft import Draft
from ledger.games.war.sheets import Npc
from ledger.importers.worlds import find_world
from ledger.refusal import Refusal
from ledger.tabletop.adjust import Adjust
from ledger.tabletop.rolls import Note, Roll
from tests.players import adventure_move, war_move

NPCS = 2000


def expressions(count, seed):
    """As a table types them: a few dozen shapes."""
    rng = random.Random(seed)
    shapes = ["2d6+{}", "1d100+{}", "3d6-{}", "1d20+{}", "4d6kh3+{}", "1d8+1d6+{}"]
    return [rng.choice(shapes).format(rng.randint(1, 9)) for _ in range(count)]


def world():
    data = find_world("starter")
    factions = [faction["name"] for faction in data["faction"]]
    data["npc"] += [
        {"name": f"兵士{number}", "faction": factions[number % 3]} for number in range(NPCS - len(data["npc"]))
    ]
    data["character"] += [{"name": f"Knight{number}", "faction": factions[number % 3]} for number in range(30)]
    return data


def _move(draft, rng):
    share = rng.random()
    if share < 0.40:
        return war_move(draft, rng, open_at_once=12)
    if share < 0.75:
        return adventure_move(draft, rng)
    if share < 0.93:
        return Roll(expressions(1, rng.random())[0])
    if share < 0.95:
        return Undo()
    if share < 0.97:
        return Note(f"The road goes on, for the {rng.randrange(1000)}th time.")
    if share < 0.975:  # or the party would outgrow every enemy
        return Adjust(rng.choice(["Hana", "Isen", "Kuro"]), ["level=8"])
    return Adjust(rng.choice(list(draft.stored(Npc))), ["defeats=0"])


def generate(path, entries, seed=1):
    Campaign.create(path, world()).close()
    play_on(path, entries, seed)


def play_on(path, entries, seed):
    rng = random.Random(seed)
    with Campaign(path) as campaign, campaign.batch():
        while campaign.state().entry < entries:
            with suppress(Refusal):
                campaign.do(
                    _move(Draft.viewing(campaign.state()), rng), note="for a reason" if rng.random() < 0.1 else None
                )
