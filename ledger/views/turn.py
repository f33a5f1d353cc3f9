"""“Your move”: what one seat of the live page may do."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import chain
from typing import Literal, get_args

from msgspec import Struct, structs

from ledger.corrections.disputes import Dispute
from ledger.engine.draft import Draft
from ledger.engine.game import Game
from ledger.engine.game_views import Company
from ledger.engine.pending import Pending, WaitsDice
from ledger.engine.registry import games
from ledger.engine.request import Request
from ledger.language.panels import Form, FormFold, Gauge, Offer, Panel, Tag
from ledger.language.voice import Voice
from ledger.tabletop.players import attended_characters
from ledger.views.moves import characters
from ledger.views.offers import Action, Button, arranged, buttons
from ledger.views.waiting import waiting_on

# The most pressing first. `wanted` is an open call, as for a defender, which they could answer.
Standing = Literal["yours", "wanted", "idle"]


class Fold(Struct):
    """Moves that are worked out only while it is open."""

    key: str
    title: str
    open: Callable[[], Hand]
    is_awaited: bool = False
    # The section that it stands in, if any.
    heading: str = ""


class Hand(Struct):
    """The actions under each heading. A character's has their name and their sheets."""

    sections: dict[str, list[Action]]
    folds: list[Fold] = []
    name: str = ""
    sheets: list[Panel] = []
    standing: Standing = "idle"
    # For a heading under which there is nothing for them to answer: what is waited for instead.
    notes: dict[str, str] = {}
    form: Form | None = None
    # The battles of theirs in which they can only wait, each with its heading.
    watched: dict[str, str] = {}

    def pools(self) -> list[Gauge]:
        """What the moves are paid from."""
        gauges = (part for sheet in self.sheets for part in sheet.parts if isinstance(part, Gauge))
        return [gauge for gauge in gauges if gauge.look != "growth"]

    def condition(self) -> list[Tag]:
        return [tag for sheet in self.sheets for tag in sheet.condition]

    def battles(self) -> dict[str, str]:
        """Each with its heading."""
        offers = ((heading, actions[0].offer) for heading, actions in self.sections.items() if actions)
        return {offer.battle: heading for heading, offer in offers if offer.battle} | self.watched


class Turn(Struct):
    standing: Standing
    hands: list[Hand]
    # Moves that several characters make together.
    joint: list[Fold] = []
    # Whether the open call is one that the GM may end.
    is_closing: bool = False

    @property
    def headline(self) -> str:
        """The last part of the key of its sentences."""
        return "closing" if self.is_closing else self.standing

    @classmethod
    def of_player(cls, draft: Draft, voice: Voice, waits: list[Pending], played: list[str]) -> Turn:
        """Whatever is most waited for comes first."""
        hands = [_own_hand(draft, voice, waits, who, played) for who in played]
        hands.sort(key=lambda hand: get_args(Standing).index(hand.standing))
        return cls(hands[0].standing if hands else "idle", hands, _joint_forms(draft, voice, played))

    @classmethod
    def of_gm(cls, draft: Draft, voice: Voice, waits: list[Pending]) -> Turn:
        """The GM is waited for wherever no player is."""
        everyone, named = characters(draft), [wait.who for wait in waits if not wait.is_open_call]
        awaited = [who for who in dict.fromkeys(chain(*named)) if who in everyone]
        attended = attended_characters(draft)
        unplayed = set(awaited).difference(attended)

        def folds(names: Iterable[str]) -> list[Fold]:
            return [
                Fold(
                    f"moves of {who}",
                    voice.say("moves_for", who=who),
                    partial(_hand_of, draft, voice, who, [who]),
                    who in unplayed,
                )
                for who in names
            ]

        def others() -> Hand:
            return Hand({}, folds(who for who in everyone if who not in awaited))

        def shortcuts() -> Hand:
            return Hand(arranged(_offered(draft, voice, games(), lambda game: game.shortcuts(draft, None))))

        own = _offered(draft, voice, games(), lambda game: game.candidates(draft, None))
        rest = [Fold("everyone", voice.say("moves_for_others"), others)]
        if any(True for game in games() for _ in game.shortcuts(draft, None)):
            rest.append(Fold("more", voice.say("more_moves"), shortcuts))
        hand = Hand(
            arranged([*_verdicts(draft, voice), *own]), [*folds(awaited), *_joint_forms(draft, voice, None), *rest]
        )
        for fold in hand.folds:
            if fold.heading:
                hand.sections.setdefault(fold.heading, [])
        calls = (wait for wait in waits if wait.is_open_call)
        is_left = (game.falls_to_gm(draft, wait, attended) for wait in calls for game in games())
        closable, headings = [wait for wait in waits if wait.is_closed_by_gm], hand.battles()
        hand.notes = {headings[wait.battle]: wait.sentence(voice).text for wait in closable if wait.battle in headings}
        # No button finishes these, so only a heading can say why the GM is waited for.
        held = (wait for wait in waits if isinstance(wait, WaitsDice) and not wait.battle)
        hand.sections = {wait.sentence(voice).text: [] for wait in held} | hand.sections
        if unplayed or not all(named) or any(is_left):
            return cls("yours", [hand])
        hand.sections = dict(sorted(hand.sections.items(), key=lambda pair: pair[0] not in hand.notes))
        return cls("wanted" if closable else "idle", [hand], is_closing=bool(closable))

    def speaker(self, voice: Voice, played: list[str], companies: list[Company]) -> str | None:
        """Of a player's characters, the one whose move it is, or else one who is in a fight, or else in the party."""
        awaited = [hand.name for hand in self.hands if hand.standing == "yours"]

        def prominence(who: str) -> tuple[bool, bool, bool]:
            own = [company.is_fighting for company in companies if who in company.names]
            return voice.text(who) in awaited, any(own), bool(own)

        return max(played, key=prominence, default=None)


def _joint_forms(draft: Draft, voice: Voice, played: list[str] | None) -> list[Fold]:
    return _folded(each for game in games() for each in game.joint_forms(draft, voice, played))


def _folded(forms: Iterable[FormFold]) -> list[Fold]:
    def opened(fold: FormFold) -> Hand:
        inside = fold.open()
        return Hand({}, form=inside) if isinstance(inside, Form) else Hand({}, _folded(inside))

    return [Fold(f"form {each.key}", each.title, partial(opened, each), heading=each.heading) for each in forms]


def _offered(
    draft: Draft, voice: Voice, among: Iterable[Game], moves: Callable[[Game], Iterable[Request]]
) -> list[Button]:
    return [button for game in among for button in buttons(draft, voice, game, moves(game))]


def _verdicts(draft: Draft, voice: Voice) -> list[Button]:
    """Each opens the disputed entry, under which the verdict is typed."""
    return [
        Button(
            Offer(
                voice.say("offer_verdict", entry=each.name), details=[voice.text(each.complaint[:80])], is_reading=True
            ),
            f"show {each.name}",
            False,
        )
        for each in draft.all(Dispute)
    ]


def _own_hand(draft: Draft, voice: Voice, waits: list[Pending], who: str, own_characters: list[str]) -> Hand:
    hand = _hand_of(draft, voice, who, own_characters)
    answerable = {each.offer.battle for actions in hand.sections.values() for each in actions if not each.is_aside}
    own = waiting_on(draft, [wait for wait in waits if wait.battle in answerable], [who])
    named = [wait.battle for wait in own if wait.is_pressing]
    hand.standing = "yours" if named else "wanted" if own else "idle"
    hand.sections = dict(sorted(hand.sections.items(), key=lambda pair: pair[1][0].offer.battle not in named))
    for wait in waits:
        if wait.battle and wait.title and who in wait.onlookers:
            hand.watched[wait.battle] = voice.event(wait.title)
            hand.sections.setdefault(hand.watched[wait.battle], [])
    headings = hand.battles()
    for wait in waits:
        if wait.battle in headings and (wait.is_closed_by_gm or wait not in own):
            note = wait.sentence(voice).text
            hand.notes[headings[wait.battle]] = voice.say("to_send_nobody", note=note) if wait in own else note
    return hand


def _hand_of(draft: Draft, voice: Voice, who: str, own_characters: list[str]) -> Hand:
    played = [game for game in games() if not game.character or who in draft.stored(game.character.shape)]

    def more(game: Game) -> Iterable[Request]:
        return chain(game.shortcuts(draft, who), game.occasional(draft, who))

    def opened(game: Game) -> Hand:
        return Hand(arranged(_offered(draft, voice, [game], more)), _folded(game.forms(draft, voice, who)))

    def ordinary(game: Game) -> Iterable[Request]:
        return chain(game.candidates(draft, who), game.shared_candidates(draft, who, own_characters))

    choices = _folded(each for game in played for each in game.open_choices(draft, voice, who))
    folds = [structs.replace(each, is_awaited=True) for each in choices] + [
        Fold(f"{game.more_moves} {who}", voice.say(game.more_moves), partial(opened, game))
        for game in played
        if any(True for _ in more(game)) or any(game.forms(draft, voice, who))
    ]
    sheets = [sheet for game in played if (sheet := game.own_sheet(draft, voice, who))]
    offered = _offered(draft, voice, played, ordinary)
    return Hand(arranged(offered), folds, voice.text(who), sheets)
