"""One battle, whichever game it belongs to."""

from collections.abc import Iterator

from ledger.engine.draft import Draft
from ledger.engine.game_views import BattleView
from ledger.engine.registry import games
from ledger.engine.view import View
from ledger.language.blocks import Block, Text
from ledger.language.voice import Voice
from ledger.log.history import History
from ledger.refusal import Refusal
from ledger.views.lines import Line, battle_lines
from ledger.views.log import Log


def battle_view(draft: Draft, name: str, lines: list[Line]) -> BattleView | None:
    """None if it has been taken back."""
    moves = [line.entry for line in lines if not line.is_struck]
    return next(filter(None, (game.battle(draft, name, moves) for game in games())), None)


class BattleStory(View):
    battle: BattleView
    lines: list[Line]

    @classmethod
    def of(cls, history: History, draft: Draft, typed: str) -> BattleStory:
        name = draft.battle_id(typed)
        lines = battle_lines(history, name)
        if battle := battle_view(draft, name, lines):
            return cls(battle, lines)
        raise Refusal("battle_not_counted", battle=name)

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield Text(voice.event(self.battle.title), "bold")
        yield from Log(self.lines).blocks(voice)
        yield from self.battle.blocks(voice)

    def as_json(self) -> dict[str, object]:
        return self.battle.as_json()
