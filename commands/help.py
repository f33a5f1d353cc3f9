"""The help, in either language, from the commands' own declarations."""

import inspect

from typer._click import Parameter
from typer.core import TyperOption

from commands.declare import BOTH, DECLARED
from commands.desk import Desk
from commands.index import TASKS
from commands.parsing import EVERYWHERE, WRITING, Command, Invocation, names_under, shared
from commands.screen import heading, print_table
from ledger.language.voice import LANGUAGES, Voice

Rows = list[tuple[str, str]]


def description(name: str, voice: Voice) -> str:
    paragraph = (inspect.getdoc(DECLARED[name][0]) or "").split("\n\n")[LANGUAGES.index(voice.language)]
    return paragraph.replace("\n", "" if voice.language == "ja" else " ")


def summary(name: str, voice: Voice) -> str:
    if name not in DECLARED:
        return voice.say(f"group_{name}")
    stop = "。" if voice.language == "ja" else ". "
    return description(name, voice).partition(stop)[0].rstrip(".") + stop.strip()


def examples(name: str) -> list[str]:
    return [f"ledger {line}" for line in (inspect.getdoc(DECLARED[name][0]) or "").split("\n\n")[2].splitlines()]


def spelling(param: Parameter) -> str:
    if isinstance(param, TyperOption):
        return (
            " ".join([", ".join(param.opts + param.secondary_opts), param.metavar or ""]).strip() + "…" * param.multiple
        )
    return (param.metavar or "") + "…" * (param.nargs == -1)


def synopsis(command: Command) -> str:
    words = [spelling(param) if param.required else f"[{spelling(param)}]" for param in command.grammar.own]
    return " ".join(["ledger", command.name, *words])


def parameter_rows(params: list[Parameter], voice: Voice) -> Rows:
    return [
        (spelling(param), getattr(param, "help", "").split(BOTH)[LANGUAGES.index(voice.language)]) for param in params
    ]


def show_help(desk: Desk, invocation: Invocation) -> None:
    voice = desk.voice
    if invocation.command:
        _command(desk, invocation.command)
        return
    desk.print_prose(voice.say(f"group_{invocation.group}" if invocation.group else "about"))
    if invocation.group:
        desk.print()
        print_table(desk, [(name, summary(name, voice)) for name in names_under(invocation.group)])
    for task, modules in () if invocation.group else TASKS.items():
        heading(desk, voice.say(task))
        words = [word for words in modules.values() for word in words if names_under(word)]
        print_table(desk, [(word.ljust(10), summary(word, voice)) for word in words])
    heading(desk, voice.say("help_everywhere"))
    print_table(desk, parameter_rows(shared(EVERYWHERE), voice))
    desk.print()
    desk.print(voice.say("help_more"))


def _command(desk: Desk, command: Command) -> None:
    voice = desk.voice
    desk.print_prose(synopsis(command), "bold")
    desk.print()
    print_table(desk, [(description(command.name, voice),)], fixed=0)
    if command.grammar.own:
        desk.print()
        print_table(desk, parameter_rows(command.grammar.own, voice))
    heading(desk, voice.say("help_examples"))
    for example in examples(command.name):
        desk.print(f"  {example}", "command")
    if others := [name for name in DECLARED if name.startswith(f"{command.name} ")]:
        desk.print()
        print_table(desk, [(name, summary(name, voice)) for name in others])
    heading(desk, voice.say("help_writing" if command.writes else "help_everywhere"))
    print_table(desk, parameter_rows(shared(WRITING) * command.writes + shared(EVERYWHERE), voice))
