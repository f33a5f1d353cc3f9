"""The screens that are shown the same board and story, and what they have been sent of it."""

from collections.abc import Iterable

from commands.web.painter import ZONES, Painter
from commands.web.screen import Screen
from commands.web.story import Stretch
from ledger.corrections.disputes import Dispute
from ledger.language.voice import Voice


class Audience:
    def __init__(self, language: str, is_gm: bool) -> None:
        self.language, self.is_gm = language, is_gm
        self.screens: list[Screen] = []
        self.slots: dict[str, str] = {}

    def voice(self, painter: Painter) -> Voice:
        return painter.voice(self.language, is_gm=self.is_gm)

    def told(self, painter: Painter, stretch: Stretch) -> dict[str, object]:
        """Some of the story, and where the log stands."""
        state = painter.draft.state
        story = {"story": stretch.drawn(self.voice(painter)), "is_fresh": stretch.is_fresh}
        return story | {
            "seen": (state.entry, state.hash),
            "key": state.key,
            "disputed": list(painter.draft.stored(Dispute)),
        }

    def redraw(self, painter: Painter, keys: Iterable[str]) -> dict[str, str]:
        """Returns those that differ from what the screens have."""
        voice = self.voice(painter)
        drawn = {key: painter.shared(key, voice) for key in keys}
        changed = {key: html for key, html in drawn.items() if self.slots.get(key) != html}
        self.slots |= changed
        if not changed.keys().isdisjoint(ZONES):
            self.slots = {key: html for key, html in self.slots.items() if key in ZONES or key in painter.spots}
        return changed
