"""From a request to the entry that records it. Play, previews, amendments and the audit all come through here."""

from contextlib import suppress
from copy import copy

from msgspec import structs, to_builtins

from ledger.dice.chance import Chance, Live
from ledger.engine.draft import Draft
from ledger.engine.event import Event, tag_of
from ledger.engine.holds import DiceHeld, Hold
from ledger.engine.request import Request
from ledger.log.entry import Entry, Fields
from ledger.log.state import State
from ledger.log.store import Store
from ledger.refusal import Refusal


class Spoiled(Event):
    """The command failed after a die was generated. The die is kept, so that no roll can be seen and discarded."""

    refusal: Fields


def decide(
    state: State,
    request: Request,
    chance: Chance,
    entry: Entry,
    store: Store | None = None,
    *,
    hold: bool = False,
    serial: int | None = None,
) -> Entry:
    """Fill in `entry`, a `blank` with the who and when, with what `request` does. Nothing else is changed."""
    waiting = _waiting_dice(state, request, entry, store) if Hold.kind in state.records else None
    draft = Draft(state, entry, chance, store, serial)
    request = request.resumed(waiting.command) if waiting else copy(request)
    chance.request = request
    if waiting:
        chance.held = waiting.draws[:]
        draft.remove(waiting)
    try:
        request.decide(draft)
        chance.finish()
    except Refusal as refusal:
        draft = Draft(state, entry, chance, store)
        if entry.serial:  # the battle did not open after all
            entry.serial = entry.battle = None
        is_short = refusal.code == "needs_dice"
        if is_short and chance.has_generated and chance.is_gms and (hold or isinstance(chance, Live)):
            _hold(draft, request, refusal)  # the GM's dice are stored before a player is asked for theirs
        elif chance.has_generated:
            draft.tell(Spoiled(refusal.as_event()))
        elif hold and is_short and any(draw.origin == "typed" for draw in chance.draws):
            _hold(draft, request, refusal)
        else:
            raise
    entry.request = to_builtins(request)
    entry.draws = chance.draws
    entry.events = to_builtins(draft.events)
    entry.changes = entry.changes or draft.changes()
    return entry


def decide_secret(state: State, request: Request, chance: Chance, entry: Entry) -> Entry:
    """A secret may read the game but never change it, so it cannot complete held dice either."""
    records = {kind: named for kind, named in state.records.items() if kind != Hold.kind}
    if decide(structs.replace(state, records=records), request, chance, entry).changes:
        raise Refusal("cannot_be_secret")
    return entry


def blank(entry: Entry, rules: int) -> Entry:
    """An entry's circumstances without its outcome, for deciding it again."""
    return Entry(
        entry.number,
        entry.at,
        rules,
        {},
        when=entry.when,
        by=entry.by,
        note=entry.note,
        source=entry.source,
        force=entry.force,
        challenge=entry.challenge,
        witness=entry.witness,
        ticket=entry.ticket,
    )


def rehearse(state: State, request: Request, entry: Entry, store: Store | None) -> tuple[Request, Entry]:
    """A run with no dice. It stops at the first draw, by when the defaults are filled in and the battle is known."""
    resolved, entry = copy(request), copy(entry)
    with suppress(Refusal):
        resolved.decide(Draft(state, entry, Live(), store))
    return resolved, entry


def _waiting_dice(state: State, request: Request, entry: Entry, store: Store | None) -> Hold | None:
    word = tag_of(type(request)).partition(" ")[0]
    if not request.is_move or not any(name.partition(" ")[0] == word for name in state.records[Hold.kind]):
        return None
    return Draft.viewing(state).maybe(Hold, rehearse(state, request, entry, store)[0].hold_key())


def _hold(draft: Draft, request: Request, shortage: Refusal) -> None:
    entry, command = draft.entry, request.command_line()
    needed = shortage.facts["sides"], shortage.facts["purpose"], shortage.facts["who"]
    draft.add(Hold(request.hold_key(), command, entry.battle, entry.number, entry.time, draft.chance.draws, *needed))
    draft.tell(DiceHeld(command, *needed))
