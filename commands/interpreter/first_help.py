"""The prompt's first screen of help: only the commands' names, and only of the games that the campaign has."""

from collections.abc import Iterator

from commands.interpreter.index import commands_under, words_by_task
from commands.interpreter.japanese import command_in_japanese
from commands.interpreter.shorthand import shorthand_for, shorthands
from ledger.engine.game_views import listed
from ledger.engine.registry import games_in_turn
from ledger.engine.view import OnlyText
from ledger.game_list import GAMES
from ledger.language.blocks import Block, Grid, Text
from ledger.language.voice import Voice
from ledger.log.state import State


class FirstHelp(OnlyText):
    absent_games: list[str]

    @classmethod
    def of(cls, state: State) -> FirstHelp:
        """An empty campaign may yet become any of them."""
        absent = [
            name
            for name, game in zip(GAMES, games_in_turn(), strict=True)
            if not any(
                map(state.records.get, [*game.sections, *([game.character.shape.kind] if game.character else [])])
            )
        ]
        return cls(absent if len(absent) < len(GAMES) else [])

    def blocks(self, voice: Voice) -> Iterator[Block]:
        def spelled(name: str) -> str:
            if voice.language == "ja":
                return command_in_japanese(name)
            return word if shorthand_for(word := name.split()[-1]) else name

        tasks = {
            task: words
            for task, words in words_by_task().items()
            if task.removeprefix("task_") not in self.absent_games
        }
        rows = []
        for task, words in tasks.items():
            rows.append((voice.say(task), listed(voice, map(spelled, words))))
            short = [f"{each.group} {word}" for each in shorthands() if each.group in words for word in each.words]
            short += [name for each in shorthands() if each.group in words for name in commands_under(each.group)]
            if short:
                rows.append((voice.say("help_in_a_fight"), listed(voice, map(spelled, dict.fromkeys(short)))))
        yield from (Grid(rows), Text(voice.say("help_first_more")))
