"""Which modules hold each command's first word. One is loaded only when a command of its own is used."""

from functools import cache, lru_cache
from importlib import import_module

from commands.declaring.command import Command
from ledger.game_list import GAMES

# For each module, the first words of its commands.
Modules = dict[str, tuple[str, ...]]

_BEFORE_THE_GAMES: dict[str, Modules] = {
    "task_begin": {
        "files.campaigns": ("init", "use", "backup", "restore", "missing", "rebuild"),
        "files.demo": ("demo",),
    },
    "task_table": {
        "tabletop.prompt": ("play", "run", "dice", "quit"),
        "tabletop.status": ("status", "moves"),
        "tabletop.dice": ("roll", "draw", "note"),
        "tabletop.speech": ("say",),
        "tabletop.odds": ("odds",),
        "tabletop.heal": ("heal",),
        "tabletop.world": ("session", "adjust", "ruling", "add", "rename", "remove"),
        "files.importing": ("import",),
    },
}
_AFTER_THE_GAMES: dict[str, Modules] = {
    "task_dispute": {
        "history.reading": ("log", "show", "why", "stats"),
        "history.corrections": ("undo", "redo", "rewind", "amend", "void"),
        "files.merging": ("merge",),
        "history.disputes": ("dispute", "reveal", "checkpoint", "audit", "checker"),
    },
    "task_share": {
        "files.table": ("serve", "invite"),
        "files.export": ("export",),
        "files.bulletin": ("bulletin",),
        "files.webhook": ("webhook",),
        "tabletop.prompt": ("completion",),
    },
}
# The words under which a game may put commands of its own, as in `odds duel`.
_OPEN_TO_GAMES = ("odds",)


@cache
def tasks() -> dict[str, Modules]:
    """In the order of the help."""
    shared = {word for word in _words_in(_BEFORE_THE_GAMES | _AFTER_THE_GAMES) if word not in _OPEN_TO_GAMES}
    games = {}
    for game in GAMES:
        modules = import_module(f"commands.games.{game}").MODULES
        games[f"task_{game}"] = {f"games.{game}.{name}": words for name, words in modules.items()}
    if taken := shared.intersection(_words_in(games)):
        raise TypeError(f"a game claims the shared command {taken.pop()!r}")
    return _BEFORE_THE_GAMES | games | _AFTER_THE_GAMES


def _words_in(among: dict[str, Modules]) -> list[str]:
    return list(dict.fromkeys(word for modules in among.values() for words in modules.values() for word in words))


def words_by_task() -> dict[str, list[str]]:
    """A word that several tasks share is listed under the first."""
    task_of: dict[str, str] = {}
    for task, modules in tasks().items():
        for word in (word for words in modules.values() for word in words):
            task_of.setdefault(word, task)
    return {task: [word for word in task_of if task_of[word] == task] for task in tasks()}


def first_words() -> list[str]:
    return _words_in(tasks())


def _modules_of(word: str, among: dict[str, Modules]) -> list[str]:
    return [module for modules in among.values() for module, words in modules.items() if word in words]


@lru_cache(maxsize=1024)  # bounded, since any word that is typed is looked up
def commands_under(word: str) -> dict[str, Command]:
    """By name, those that begin with this word. For a roll, no game is looked at."""
    shared = [] if word in _OPEN_TO_GAMES else _modules_of(word, _BEFORE_THE_GAMES | _AFTER_THE_GAMES)
    found: dict[str, Command] = {}
    for module in shared or _modules_of(word, tasks()):
        for each in vars(import_module(f"commands.{module}")).values():
            if isinstance(each, Command) and each.name.split()[0] == word:
                if each.name in found:
                    raise TypeError(f"two commands are called {each.name!r}")
                found[each.name] = each
    return found


def all_commands() -> dict[str, Command]:
    return {name: each for word in first_words() for name, each in commands_under(word).items()}
