"""What the game waits for: from whom, since when, and the command that answers it."""

from collections.abc import Iterator

from ledger.corrections.disputes import Dispute
from ledger.engine.draft import Draft
from ledger.engine.holds import Hold, held
from ledger.games.adventure.actions import Attack
from ledger.games.adventure.scene import Scene
from ledger.games.war import forts, outposts
from ledger.games.war.battles import KINDS, SIDES, Battle, Duel, Fort, Match, Outpost, by_age
from ledger.games.war.duels import DuelAttack
from ledger.games.war.eligibility import has_changed_hands, judgements_pending
from ledger.games.war.sheets import Pc
from ledger.games.war.treatment import Treat
from ledger.log.entry import Entry, Fields

MAX_HINTS = 3
_MOVES = ("waits_attack", "waits_muster", "waits_bout")


def _wait(what: str, who: list[str], since: str | None, command: str, **facts: object) -> Fields:
    return {
        "type": f"waits_{what}",
        "battle": None,
        "who": who,
        "since": since,
        "deadline": None,
        "command": command,
    } | facts


def waiting(draft: Draft) -> list[Fields]:
    battles = sorted((battle for shape in KINDS for battle in draft.all(shape)), key=lambda battle: by_age(battle.name))
    disputes = [
        _wait("verdict", [], each.since, f'dispute resolve {each.name} "…"', entry=int(each.name), text=each.complaint)
        for each in draft.all(Dispute)
    ]
    loose = [_for_hold(hold) for hold in held(draft)]
    return [
        *for_adventure(draft),
        *(for_battle(draft, each) for each in battles),
        *loose,
        *for_treatments(draft),
        *disputes,
    ]


def for_adventure(draft: Draft) -> Iterator[Fields]:
    scene = Scene(draft)
    if fight := scene.fight:
        if fight.acting == "enemies":
            yield _wait("enemies", [], fight.since, "encounter enemies", turn=fight.turn)
        else:
            names = [hero.name for hero in scene.to_act if not hero.cancelled_by]
            yield _wait("party", names, fight.since, Attack(names[0]).command_line(), turn=fight.turn)
    elif scene.journey.due:
        yield _wait("encounter", [], None, "encounter start")
    elif scene.journey.days_left:
        yield _wait("journey", [], None, "travel", to=scene.journey.bound_for, days=scene.journey.days_left)
    elif scene.journey.time < scene.journey.hunt_until:
        yield _wait("hunt", [], None, "encounter hunt", cycles=scene.journey.hunt_until - scene.journey.time)


def for_treatments(draft: Draft) -> Iterator[Fields]:
    for name, sheet in draft.stored(Pc).items():
        if sheet["fate"] == "awaiting_treatment":
            pc = draft.get(Pc, name)
            if pc.attempt:
                command = Treat(name, bonus=True).command_line()
                yield _wait(
                    "bonus", pc.attempt.healers, pc.attempt.since, command, patient=name, total=pc.attempt.total
                )
            else:
                yield _wait("treatment", [], pc.judged_at, Treat(name, ["PC"]).command_line(), patient=name)


def title(battle: Battle) -> Fields:
    if isinstance(battle, Outpost):
        sides = [[battle.attack.captain], [battle.defence.captain]]
        facts = {"territory": battle.siege.territory, "outpost": battle.outpost, "sides": sides}
    else:
        assert isinstance(battle, Match)
        facts = {"sides": [side for side in battle.sides if side]}
        facts |= {"territory": battle.siege.territory} if isinstance(battle, Fort) else {}
    return {"type": f"title_{battle.kind}", "battle": battle.name, **facts}


def for_battle(draft: Draft, battle: Battle) -> Fields:
    hold = next(iter(held(draft, battle.name)), None)
    if isinstance(battle, Fort | Outpost) and has_changed_hands(draft, battle.siege):
        wait = _wait("cancel", [], battle.since, "siege cancel")
    elif hold:
        return _for_hold(hold) | {"title": title(battle)}
    elif isinstance(battle, Outpost):
        wait = _for_outpost(battle)
    elif isinstance(battle, Fort) and forts.is_recruiting(battle):
        wait = _wait("defender", [battle.siege.owner], battle.since, "siege defend PC", deadline=battle.deadline)
    elif isinstance(battle, Fort) and battle.beaten:
        left = forts.reinforcements_left(draft, battle, battle.beaten)
        faction = forts.beaten_faction(battle)
        at_risk = [name for name in battle.sides[SIDES.index(battle.beaten)] if name in battle.bonuses]
        wait = _wait("reinforcement", [faction], battle.since, "siege reinforce PC", left=left, at_risk=at_risk)
    else:
        assert isinstance(battle, Match) and battle.next
        opponents = battle.opponents(battle.next)
        move = (DuelAttack if isinstance(battle, Duel) else forts.FortAttack)(
            battle.next, opponents[:1] * (len(opponents) > 1)
        )
        wait = _wait("attack", [battle.next], battle.since, move.command_line())
    pending = judgements_pending(draft) if wait["type"] in _MOVES else {}
    if who := next((name for name in wait["who"] if name in pending), None):
        wait = _wait("judgement", [who], battle.since, f"show {pending[who]}", other=pending[who])
        return wait | {"battle": battle.name, "title": title(battle)}
    return wait | {
        "battle": battle.name,
        "title": title(battle),
        "command": f"{wait['command']} --battle {battle.name}",
    }


def _for_outpost(battle: Outpost) -> Fields:
    if side := outposts.unmustered(battle):
        return _wait("muster", [battle.unit(side).captain], battle.since, f"siege muster {side}")
    if side := outposts.choosing(battle):
        return _wait("choice", [battle.unit(side).captain], battle.since, "siege sortie")
    captains, left = (
        [battle.attack.captain, battle.defence.captain],
        (len(battle.attack.left), len(battle.defence.left)),
    )
    return _wait("bout", captains, battle.since, "siege bout", attack=left[0], defence=left[1])


def _for_hold(hold: Hold) -> Fields:
    who, command = [hold.who] if hold.who else [], f"{hold.command} --dice N"
    return _wait(
        "dice", who, hold.since, command, battle=hold.battle, sides=hold.sides, purpose=hold.purpose, entry=hold.entry
    )


def after(draft: Draft, entry: Entry) -> list[Fields]:
    """The waits that concern what `entry` just changed."""
    touched = {(change.kind, change.name) for change in entry.changes}
    waits = [
        for_battle(draft, battle)
        for shape in KINDS
        for name in {entry.battle or "", *(name for kind, name in touched if kind == shape.kind)}
        if (battle := draft.maybe(shape, name))
    ]
    waits += [_for_hold(hold) for hold in held(draft) if (Hold.kind, hold.name) in touched]
    waits += [wait for wait in for_treatments(draft) if (Pc.kind, wait["patient"]) in touched]
    if any(kind in ("fight", "journey", "hero", "enemy") for kind, _ in touched):
        waits += for_adventure(draft)
    return waits[:MAX_HINTS]
