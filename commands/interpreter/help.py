"""The help, in either language, from the commands' own declarations."""

import inspect
import re
from collections.abc import Iterable, Iterator

from commands.declaring.command import Command, Parameter
from commands.declaring.common import EVERYWHERE, WRITING
from commands.declaring.seat import Seat
from commands.interpreter.index import commands_under, words_by_task
from commands.interpreter.japanese import command_in_japanese, flag_in_japanese, words_of
from commands.interpreter.parsing import Invocation
from ledger.engine.view import OnlyText, View
from ledger.language.blocks import Block, Grid, Heading, Text
from ledger.language.voice import LANGUAGES, Voice
from ledger.names import canonical
from ledger.version import __version__
lazy from commands.interpreter import key_help
lazy from commands.interpreter.first_help import FirstHelp
lazy from commands.interpreter.key_help import one_section
lazy from ledger.importers.worlds import translated
lazy from ledger.tabletop.sections import section_words


def _paragraphs(command: Command) -> list[str]:
    return (inspect.getdoc(command.function) or "").split("\n\n")


def description(command: Command, voice: Voice) -> str:
    paragraph = _paragraphs(command)[LANGUAGES.index(voice.language)]
    return paragraph.replace("\n", "" if voice.language == "ja" else " ")


def summary(name: str, voice: Voice) -> str:
    command = commands_under(name.split()[0]).get(name)
    if command is None:
        return voice.say(f"group_{name}")
    stop = "。" if voice.language == "ja" else ". "
    return description(command, voice).partition(stop)[0].rstrip(".") + stop.strip()


def examples(command: Command) -> list[str]:
    return [f"ledger {line}" for line in _paragraphs(command)[2].splitlines()]


def spelling(parameter: Parameter, voice: Voice | None = None) -> str:
    others = map(flag_in_japanese, parameter.spellings) if voice and voice.language == "ja" else ()
    value = voice.placeholder(parameter.metavar or "") if voice else parameter.metavar or ""
    text = f"{', '.join(dict.fromkeys([*parameter.spellings, *others]))} {value}".strip()
    return f"{text}…" if parameter.is_list or parameter.rest else text


def synopsis(command: Command) -> str:
    words = [spelling(each) if each.is_required else f"[{spelling(each)}]" for each in command.parameters()]
    return " ".join(["ledger", command.name, *words])


def parameter_rows(parameters: Iterable[Parameter], voice: Voice) -> list[tuple[str, str]]:
    return [(spelling(each, voice), each.help[LANGUAGES.index(voice.language)]) for each in parameters]


def command_rows(names: Iterable[str], voice: Voice) -> list[tuple[str, ...]]:
    def others(name: str) -> list[str]:
        return [command_in_japanese(name)] if voice.language == "ja" else []

    return [(name.ljust(10), *others(name), summary(name, voice)) for name in names]


def _listed(names: Iterable[str], voice: Voice) -> Grid:
    return Grid(command_rows(names, voice), fixed=2 if voice.language == "ja" else 1)


def _other_words(name: str) -> list[str]:
    """How it is typed in Japanese, with any word that stands for it with an option."""
    phrases = [each for each in words_of() if each == name or each.startswith(f"{name} --")]
    return [f"{command_in_japanese(each)}（{each}）" if each != name else command_in_japanese(each) for each in phrases]


class Version(OnlyText):
    def blocks(self, voice: Voice) -> list[Block]:
        return [Text(f"campaign-ledger {__version__}")]


class Overview(OnlyText):
    """Of one group of commands, or else of all."""

    group: str
    was_asked_for: bool

    @property
    def exit_code(self) -> int:
        return 2 if self.group and not self.was_asked_for else 0

    def blocks(self, voice: Voice) -> Iterator[Block]:
        if self.group:
            yield from (Text(voice.say(f"group_{self.group}")), Text())
            yield _listed(commands_under(self.group), voice)
        else:
            yield Text(voice.say("about"))
            for task, words in words_by_task().items():
                yield Heading(voice.say(task))
                yield _listed(words, voice)
        yield from (Heading(voice.say("help_everywhere")), Grid(parameter_rows(EVERYWHERE, voice)))
        yield from (Text(), Text(voice.say("help_more")))


class CommandHelp(OnlyText):
    command: Command
    # Without the common options, which would push its usage off the screen.
    is_brief: bool = False

    def blocks(self, voice: Voice) -> Iterator[Block]:
        command = self.command
        usage = voice.placeholder(synopsis(command).removeprefix(f"ledger {command.name}"))
        usage = re.sub("--[a-z-]+", lambda flag: voice.typed(flag[0]), usage)
        yield Text(voice.wording.program + voice.typed(command.name) + usage, "bold")
        if voice.language == "ja" and (words := _other_words(command.name)) not in ([], [voice.typed(command.name)]):
            yield Text(voice.say("help_in_japanese", words=words))
        yield from (Text(), Grid([(description(command, voice),)], fixed=0))
        if own := command.parameters():
            yield from (Text(), Grid(parameter_rows(own, voice)))
        if command.name in ("add", "adjust"):
            yield from (key_help.every_section if command.name == "add" else key_help.adjustable_fields)(voice)
        yield Heading(voice.say("help_examples"))
        for example in examples(command):  # a starter world has its names in the reader's language
            line = translated(example.removeprefix("ledger "), voice.language)
            line = voice.typed(key_help.with_own_keys(voice, line) if self.is_brief else line)
            yield Text(f"  {voice.wording.program}{line}", "command", is_verbatim=True)
        if others := [name for name in commands_under(command.name) if name != command.name]:
            yield from (Text(), _listed(others, voice))
        if self.is_brief:
            yield from (Text(), Text(voice.say("help_common"), "dim"))
            return
        yield Heading(voice.say("help_writing" if command.writes else "help_everywhere"))
        yield Grid(parameter_rows(WRITING + EVERYWHERE if command.writes else EVERYWHERE, voice))


class CommonOptions(OnlyText):
    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield from (Text(voice.say("help_writing"), "bold"), Grid(parameter_rows(WRITING, voice)))
        yield from (Heading(voice.say("help_everywhere")), Grid(parameter_rows(EVERYWHERE, voice)))


class SectionHelp(OnlyText):
    section: str

    def blocks(self, voice: Voice) -> Iterator[Block]:
        return one_section(voice, self.section)


def help_view(seat: Seat, invocation: Invocation) -> View:
    if "version" in invocation.given:
        return Version()
    if invocation.command and invocation.command.name == "add" and "section" in invocation.given:
        return SectionHelp(canonical(invocation.given["section"], section_words(), "section"))
    if invocation.command:
        return CommandHelp(invocation.command, is_brief=seat.interface == "prompt")
    if invocation.given.get("topic") == "options":
        return CommonOptions()
    if seat.interface == "prompt" and not invocation.group and "topic" not in invocation.given:
        return FirstHelp.of(seat.campaign.state())
    return Overview(invocation.group, "help" in invocation.given)
