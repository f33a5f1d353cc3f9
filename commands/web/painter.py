"""The game as it stands, in HTML. Each piece is drawn once, however many screens show it."""

from collections.abc import Iterable
from functools import cached_property

from commands.files.links import Link
from commands.interpreter.execute import as_refusal
from commands.web.drawing import draw
from commands.web.hues import Hues
from commands.web.orders import role_now
from ledger.engine.draft import Draft
from ledger.engine.game_views import Company, Spot
from ledger.engine.pending import Pending
from ledger.language.voice import Voice
from ledger.tabletop.identity import Identity
from ledger.tabletop.players import characters_of
from ledger.tabletop.sessions import Session
from ledger.views import board
from ledger.views.turn import Fold, Turn
from ledger.views.waiting import waiting

ZONES = ("board", "world")
# The one fold that the frame has.
_MEANINGS = "meanings"


class Painter:
    """It is good until a record changes."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._veiled = board.veiled(draft)
        self._panels: dict[tuple[object, ...], str] = {}
        self._seats: dict[tuple[object, ...], SeatPainter] = {}

    @cached_property
    def spots(self) -> dict[str, Spot]:
        return board.spots(self.draft)

    @cached_property
    def waits(self) -> list[Pending]:
        return waiting(self.draft)

    @cached_property
    def companies(self) -> list[Company]:
        return board.companies(self.draft)

    @cached_property
    def hues(self) -> Hues:
        return Hues(board.coloured(self.draft))

    def voice(self, language: str, *, is_gm: bool) -> Voice:
        return Voice(language) if is_gm else Voice(language, self._veiled)

    def shared(self, key: str, voice: Voice) -> str:
        """A zone, which lists its spots, or one spot. Of one that is folded, only its title."""
        if key in ZONES:
            return draw("panels.zone", [spot for spot in self.spots.values() if spot.zone == key])
        fold = self.spots[key].fold
        return draw("panels.fold", key, voice.event(fold)) if fold else self.panel(key, voice)

    def panel(self, key: str, voice: Voice) -> str:
        version = key, voice.language, voice.veiled
        if version not in self._panels:
            try:
                panel = board.panel_at(self.draft, voice, self.spots[key])
                self._panels[version] = draw("panels.panel", panel, self.hues) if panel else ""
            except Exception as error:
                self._panels[version] = _apology(voice, error)
        return self._panels[version]

    def own(self, link: Link, language: str, open_folds: list[str]) -> tuple[dict[str, object], dict[str, str]]:
        """One seat's facts, such as the tab's title, and its slots."""
        key, voice = (link.role, link.name, language), self.voice(language, is_gm=link.role == "gm")
        try:
            if key not in self._seats:
                self._seats[key] = SeatPainter(self, link, voice)
            return self._seats[key].facts, self._seats[key].slots(open_folds)
        except Exception as error:
            return {"role": link.role}, {"moves": _apology(voice, error)}


def _apology(voice: Voice, error: Exception) -> str:
    """One piece that cannot be drawn must not take the rest of the page with it."""
    return draw("answers.refusal", [voice.say("cannot_draw", code=as_refusal(error).code)])


class SeatPainter:
    """What only one seat is shown."""

    def __init__(self, painter: Painter, link: Link, voice: Voice) -> None:
        draft = painter.draft
        self._painter, self._voice = painter, voice
        role, link = role_now(draft, link), link.as_of(draft.state)
        played = characters_of(draft, link.name or "") if role == "player" else []
        turn = (
            Turn.of_gm(draft, voice, painter.waits)
            if role == "gm"
            else Turn.of_player(draft, voice, painter.waits if played else [], played)
        )
        self._folds: dict[str, Fold] = {}
        self._opened: dict[str, str] = {}
        self._note_folds([*turn.joint, *(fold for hand in turn.hands for fold in hand.folds)])
        speaker = turn.speaker(voice, played, painter.companies)
        campaign = voice.text(draft.get(Identity).title)
        self.facts: dict[str, object] = {
            "title": voice.say(f"tab_title.{turn.headline}", campaign=campaign),
            "role": role,
            "own_battles": [battle for hand in turn.hands if played for battle in hand.battles()],
        }
        self._slots = {
            "head": draw("seat.head", voice, campaign, draft.get(Session), role, link.name),
            "moves": "" if role == "watcher" else draw("seat.turn", voice, turn, painter.hues),
            "compose": "" if role == "watcher" else draw("seat.compose", voice, role, played, speaker),
            "sheets": draw("seat.sheets", turn.hands, painter.hues),
        }

    def slots(self, open_folds: list[str]) -> dict[str, str]:
        """A fold within another is known only once that one is open, so the outer come first."""
        opened: dict[str, str] = {}
        while more := [key for key in open_folds if f"fold {key}" not in opened and self._is_fold(key)]:
            opened |= {f"fold {key}": self._open(key) for key in more}
        return self._slots | opened

    def _is_fold(self, key: str) -> bool:
        return key in self._folds or key in self._painter.spots or key == _MEANINGS

    def _open(self, key: str) -> str:
        if key == _MEANINGS:
            return draw("frame.meanings", self._voice)
        if key not in self._folds:
            return self._painter.panel(key, self._voice)
        if key not in self._opened:
            hand = self._folds[key].open()
            self._note_folds(hand.folds)
            self._opened[key] = draw("seat.hand", self._voice, hand, self._painter.hues, key)
        return self._opened[key]

    def _note_folds(self, folds: Iterable[Fold]) -> None:
        self._folds |= {fold.key: fold for fold in folds}
