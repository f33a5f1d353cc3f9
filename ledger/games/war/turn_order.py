"""The dice for the order of attack, rolled all at once or by each fighter alone (W4, W5, W17)."""

from ledger.engine import holds
from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.games.war import combat
from ledger.games.war.battles import Match
from ledger.games.war.rollers import Rollers
from ledger.games.war.sheets import Pc
from ledger.refusal import Refusal


class OpeningDieRolled(Event):
    """Ahead of the others'."""

    who: str
    face: int


def named_rollers(draft: Draft, match: Match, typed: str) -> list[str]:
    """Those of a `--for`, who must each have a die to roll."""
    named = draft.split_names(Pc, [typed])
    for name in named:
        combat.require_fighting(match, name)
        if name not in match.to_roll:
            raise Refusal("no_die_to_roll", who=name, names=match.to_roll)
    return named


def roll(draft: Draft, match: Match, named: list[str] | None) -> None:
    """The dice of `named`, or with None all that are missing. Once none is, the order is set."""
    rollers, earlier = Rollers(draft, named), match.faces.copy()
    match.ranks = combat.rank_by_dice(draft, match.ranks, match.faces, rollers.take_turn)
    if rollers.unused:  # theirs was among the held dice
        raise Refusal("no_die_to_roll", who=rollers.unused[0], names=match.to_roll)
    for name, face in match.faces.items():
        if earlier.get(name) != face:
            draft.tell(OpeningDieRolled(name, face))
    if not match.to_roll:
        combat.set_order(draft, match, [name for rank in match.ranks for name in rank])
        match.ranks, match.faces = [], {}


def go_on_without(draft: Draft, match: Match, who: str) -> None:
    """One who concedes before the order is set is not waited for."""
    if match.ranks:
        holds.require_none(holds.held(draft, match.name))  # they were posted for the ranks as they stand
        match.ranks = [[name for name in rank if name != who] for rank in match.ranks]
        match.faces.pop(who, None)
        roll(draft, match, [])  # theirs may be the last die that was waited for
