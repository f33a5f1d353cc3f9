"""“Your move”: what one seat of the live page may do."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import Literal, get_args

from msgspec import Struct

from ledger.corrections.undo import Undo
from ledger.engine.draft import Draft
from ledger.engine.game import Game
from ledger.engine.pending import Pending
from ledger.engine.registry import games
from ledger.language.panels import Gauge, Offer, Panel
from ledger.language.voice import Voice
from ledger.tabletop.players import player_of
from ledger.views.moves import characters
from ledger.views.offers import Action, Button, arranged, buttons
from ledger.views.waiting import waiting_on

# The most pressing first. `wanted` is an open call, as for a defender, which they could answer.
Standing = Literal["yours", "wanted", "idle"]


class Fold(Struct):
    """Moves that are worked out only while it is open."""

    key: str
    title: str
    open: Callable[[], "Hand"]
    is_awaited: bool = False


class Hand(Struct):
    """The actions under each heading."""

    sections: dict[str, list[Action]]
    folds: list[Fold] = []
    title: str = ""
    standing: Standing = "idle"
    sheets: list[Panel] = []

    def pools(self) -> list[Gauge]:
        """What the moves are paid from."""
        gauges = (part for sheet in self.sheets for part in sheet.parts if isinstance(part, Gauge))
        return [gauge for gauge in gauges if gauge.look != "growth"]

    def battles(self) -> set[str]:
        return {battle for actions in self.sections.values() if (battle := actions[0].offer.battle)}


class Turn(Struct):
    standing: Standing
    hands: list[Hand]

    @classmethod
    def of_player(cls, draft: Draft, voice: Voice, waits: list[Pending], played: list[str]) -> "Turn":
        """Whatever is most waited for comes first."""
        hands = [_own_hand(draft, voice, waits, who) for who in played]
        hands.sort(key=lambda hand: get_args(Standing).index(hand.standing))
        return cls(hands[0].standing if hands else "idle", hands)

    @classmethod
    def of_gm(cls, draft: Draft, voice: Voice, waits: list[Pending]) -> "Turn":
        """The GM is waited for wherever no player is."""
        everyone, named = characters(draft), [wait.who for wait in waits if not wait.is_open_call]
        awaited = [who for who in dict.fromkeys(chain(*named)) if who in everyone]
        unplayed = {who for who in awaited if not ((player := player_of(draft, who)) and player.status == "active")}

        def folds(names: list[str]) -> list[Fold]:
            return [
                Fold(
                    f"moves of {who}",
                    voice.say("moves_for", who=who),
                    partial(_hand_of, draft, voice, who),
                    who in unplayed,
                )
                for who in names
            ]

        own = [button for game in games() for button in buttons(draft, voice, game, game.candidates(draft, None))]
        others = Fold(
            "everyone",
            voice.say("moves_for_others"),
            lambda: Hand({}, folds([who for who in everyone if who not in awaited])),
        )
        hand = Hand(
            arranged(own),
            [*folds(awaited), others, Fold("more", voice.say("more_moves"), partial(_gms_more, draft, voice))],
        )
        return cls("yours" if unplayed or not all(named) else "idle", [hand])


def _own_hand(draft: Draft, voice: Voice, waits: list[Pending], who: str) -> Hand:
    hand = _hand_of(draft, voice, who)
    hand.title, hand.sheets = (
        voice.text(who),
        [sheet for game in games() if (sheet := game.own_sheet(draft, voice, who))],
    )
    answerable = {
        action.offer.battle for actions in hand.sections.values() for action in actions if not action.offer.is_aside
    }
    own = waiting_on(draft, [wait for wait in waits if wait.battle in answerable], [who])
    named = [wait.battle for wait in own if not wait.is_open_call]
    hand.standing = "yours" if named else "wanted" if own else "idle"
    hand.sections = dict(sorted(hand.sections.items(), key=lambda pair: pair[1][0].offer.battle not in named))
    return hand


def _hand_of(draft: Draft, voice: Voice, who: str) -> Hand:
    played = [(index, game) for index, game in enumerate(games()) if _plays(draft, game, who)]
    offered = (button for _, game in played for button in buttons(draft, voice, game, game.candidates(draft, who)))
    folds = [
        Fold(f"more {index} {who}", voice.say(game.more_moves), partial(_more, draft, voice, game, who))
        for index, game in played
        if game.more_moves
    ]
    return Hand(arranged(offered), folds)


def _plays(draft: Draft, game: Game, who: str) -> bool:
    return not game.character or who in draft.stored(game.character.shape)


def _more(draft: Draft, voice: Voice, game: Game, who: str) -> Hand:
    return Hand(arranged(buttons(draft, voice, game, chain(game.shortcuts(draft, who), game.occasional(draft, who)))))


def _gms_more(draft: Draft, voice: Voice) -> Hand:
    undo = Button(Offer(voice.say("offer_undo"), warning=voice.say("ask_undo")), Undo().command_line(), False)
    shortcuts = (button for game in games() for button in buttons(draft, voice, game, game.shortcuts(draft, None)))
    return Hand(arranged([undo, *shortcuts]))
