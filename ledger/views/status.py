"""The whole game at one entry."""

from collections.abc import Iterator
from typing import Self

from msgspec import structs, to_builtins

from ledger.engine.draft import Draft
from ledger.engine.game_views import GameStatus
from ledger.engine.pending import Pending
from ledger.engine.registry import games, without_duplicates
from ledger.engine.view import View
from ledger.language.blocks import Block, Heading, Text
from ledger.language.voice import Voice
from ledger.log.state import State
from ledger.tabletop.identity import Identity
from ledger.tabletop.rulings import rulings
from ledger.tabletop.sessions import Session
from ledger.views.waiting import waiting


class Status(View):
    campaign: str
    entry: int
    session: int
    session_title: str | None
    waiting: list[Pending]
    rulings: dict[str, str]
    games: list[GameStatus]

    @classmethod
    def of(cls, state: State, *, is_veiled: bool = False) -> Self:
        """With `is_veiled`, as the players are shown it."""
        draft = Draft.viewing(state)
        title, session = draft.get(Identity).title, draft.get(Session)
        parts = [part.veiled() if is_veiled else part for game in games() if (part := game.status(draft))]
        return cls(title, state.entry, session.number, session.title or None, waiting(draft), rulings(draft), parts)

    def characters(self) -> dict[str, dict[str, object]]:
        """Each one's sheets as one, with None for the keys of a game that they do not play."""
        shapes = [part.character_shape for part in self.games if part.character_shape]
        blank: dict[str, object] = {key: None for shape in shapes for key in shape.__struct_encode_fields__}
        merged: dict[str, dict[str, object]] = {}
        for part in self.games:
            for name, sheet in part.characters.items():
                merged[name] = merged.get(name, blank) | to_builtins(sheet)
        return merged

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield Text(voice.say("status_title", **structs.asdict(self)), "bold")
        for part in self.games:
            yield from part.headline(voice)
        if self.waiting:
            yield Heading(voice.say("heading_waiting"))
        for wait in self.waiting:
            yield from wait.blocks(voice)
        for part in [part for part in self.games if part.takes_the_screen] or self.games:
            yield from part.blocks(voice)
        if not any(part.characters for part in self.games):
            yield Text(voice.say("status_empty"))

    def as_json(self) -> dict[str, object]:
        views = [structs.asdict(view) for view in (self, *self.games)]
        fields = (pair for view in views for pair in view.items() if pair[0] not in ("games", "characters"))
        return without_duplicates(fields) | {"characters": self.characters()}
