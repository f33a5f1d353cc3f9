"""Asking the table for each die and card, and the GM for what the rules leave to them."""

from collections.abc import Callable

from msgspec import Struct, structs

from commands.declaring.seat import Seat
from ledger.campaign import Result
from ledger.dice.chance import SHORTAGES, parse_cards
from ledger.engine.event import has_event
from ledger.engine.holds import DiceHeld
from ledger.engine.options import Options, parse_dice
from ledger.engine.request import Request
from ledger.names import fold, match
from ledger.refusal import Refusal, within

_D6 = 6


class _Answers(Struct, frozen=True):
    request: Request
    dice: list[int]
    cards: list[str]

    @property
    def options(self) -> Options:
        return {"dice": self.dice, "cards": self.cards}


def with_real_dice(
    seat: Seat, request: Request, options: Options, store: Callable[[Request, Options], Result]
) -> Result:
    """Previews hold no lock, so other processes can write while the table rolls."""
    given = _Answers(request, parse_dice(options.get("dice") or ""), parse_cards(options.get("cards") or ""))
    if seat.dice == "players":
        shared, is_secret = request.with_players_dice(), request.split(bool(options.get("secret")))[1]
        if shared is None or is_secret:
            return store(request, options)
        # Dice that were typed with the line are the whole move's, as in any other mode.
        given = given if given.dice else structs.replace(given, request=shared)
    while True:
        given = _completed(seat, given, options)
        result = store(given.request, options | given.options)
        if not (seat.ask and has_event(result.entry, DiceHeld)):
            return result
        # The generated dice called for another of the table's.
        given = _Answers(given.request, [], [])


def _completed(seat: Seat, given: _Answers, options: Options) -> _Answers:
    shortage, slip, told = _shortage(seat, given, options), None, None
    while shortage:
        if seat.ask is None:
            raise shortage
        if (doing := shortage.facts.get("doing")) == told:
            shortage.facts["doing"] = None  # it is still on the screen
        told = doing or told
        answer = seat.ask(_question(shortage), slip)
        try:
            more = _with_answer(given, shortage, answer, may_run_ahead=seat.dice == "real")
            given, shortage, slip = more, _shortage(seat, more, options), None
        except Refusal as refusal:
            slip = refusal  # only the last answer was wrong, so it is asked for again
    return given


def _shortage(seat: Seat, given: _Answers, options: Options) -> Refusal | None:
    try:
        seat.campaign.preview(given.request, **options | given.options)
    except Refusal as refusal:
        if refusal.code not in SHORTAGES:
            raise
        return None if refusal.facts.get("is_generated") else refusal
    return None


def _question(shortage: Refusal) -> Refusal:
    """A pick among a few names is the GM's choice where the rule has a field for it, and otherwise takes a D6."""
    names, facts = shortage.facts.get("among"), shortage.facts
    if not names:
        return shortage
    if "field" in facts or len(names) > _D6:
        listed = [f"{number}. {name}" for number, name in enumerate(names, 1)]
        return Refusal(
            "needs_choice", purpose=facts["purpose"], doing=facts.get("doing"), who=facts["who"], names=listed
        )
    share = _D6 // len(names)
    listed = [f"{_faces(index * share + 1, (index + 1) * share)} {name}" for index, name in enumerate(names)]
    again = _faces(share * len(names) + 1, _D6) if share * len(names) < _D6 else ""
    return Refusal("needs_pick", purpose=facts["purpose"], who=facts["who"], names=listed, again=again)


def _faces(low: int, high: int) -> str:
    return str(low) if low == high else f"{low}-{high}"


def _with_answer(given: _Answers, shortage: Refusal, answer: str, *, may_run_ahead: bool) -> _Answers:
    """Dice beyond those asked for serve the next question, unless that may be a generated die's."""
    names, field, count = shortage.facts.get("among"), shortage.facts.get("field"), shortage.facts["count"]
    if shortage.code == "needs_cards":
        if len(cards := parse_cards(answer)) > count:
            raise Refusal("cards_beyond_asked", count=count, typed=len(cards))
        return structs.replace(given, cards=given.cards + cards)
    if field and names:
        return structs.replace(given, request=structs.replace(given.request, **{field: _chosen(answer, names)}))
    if not names:
        if len(dice := parse_dice(answer)) > count and not may_run_ahead:
            raise Refusal("dice_beyond_asked", count=count, typed=len(dice))
        return structs.replace(given, dice=given.dice + dice)
    if len(names) > _D6:
        return structs.replace(given, dice=[*given.dice, names.index(_chosen(answer, names)) + 1])
    faces = parse_dice(answer)
    if len(faces) != 1:
        raise Refusal("dice_beyond_asked", count=1, typed=len(faces))
    place = (within("face", faces[0], 1, _D6) - 1) // (_D6 // len(names)) + 1
    return structs.replace(given, dice=[*given.dice, place]) if place <= len(names) else given


def _chosen(answer: str, names: list[str]) -> str:
    word = fold(answer)
    if word.isdecimal() and len(word) < 10:
        return names[within("number", int(word), 1, len(names)) - 1]
    begun = [name for name in names if word and fold(name).startswith(word)]
    return begun[0] if len(begun) == 1 else match(answer.strip(), names, "value")
