"""What could come next, for the shell and for `play` alike."""

import sys
from contextlib import suppress
from itertools import pairwise
from typing import Annotated

import typer.completion
from typer._click import Context, Parameter
from typer._click.shell_completion import CompletionItem
from typer._completion_classes import completion_init
from typer._completion_shared import get_completion_script
from typer.core import TyperCommand, TyperOption

from commands.declare import DECLARED, argument, command
from commands.desk import Desk
from commands.index import MODULES
from commands.parsing import EVERYWHERE, WRITING, load, names_under, shared
from ledger import campaign_folder
from ledger.names import fold, match
from ledger.refusal import Refusal

_BATTLES = ("duel", "outpost", "fort")
# By a parameter's metavar: the kinds of record whose names it takes.
_KINDS = {
    "WHO": ("hero",),
    "TARGET": ("enemy", "hero"),
    "PC": ("pc",),
    "SIDE": ("pc",),
    "PATIENT": ("hero", "pc"),
    "HEALER": ("hero", "pc"),
    "SUBJECT": ("hero", "pc", "enemy", "territory", "npc", *_BATTLES),
    "BATTLE": _BATTLES,
    **{kind.upper(): (kind,) for kind in ("npc", "spell", "item", "species", "place", "territory", "faction")},
}
_FIXED = {
    "LANG": "en ja",
    "RESULT": "success failure",
    "ABILITY": "body magic luck",
    "attack|defence": "attack defence",
    "FORMAT": "md html jsonl sqlite",
    "SHELL": "bash zsh fish powershell",
    "SECTION": "character npc faction territory species spell item place rank",
}


@command("completion", writes=False)
def completion(
    desk: Desk,
    shell: Annotated[str, argument("SHELL", "bash, zsh, fish or powershell.", "bash、zsh、fish、powershell。")],
) -> None:
    """Print the script that sets up tab completion. Add it to the shell's start-up file.

    タブ補完の設定スクリプトを表示します。シェルの起動ファイルに追加してください。

    completion bash
    """
    shell = match(shell, [*_FIXED["SHELL"].split(), "pwsh"], "value")
    desk.print(get_completion_script(prog_name="ledger", complete_var="_LEDGER_COMPLETE", shell=shell))


def candidates(desk: Desk, words: list[str], unfinished: str) -> list[str]:
    with suppress(Refusal):
        head, comma, tail = unfinished.rpartition(",")
        return [
            head + comma + word
            for word in dict.fromkeys(_possible(desk, words, unfinished))
            if fold(word).startswith(fold(tail))
        ]
    return []


def _possible(desk: Desk, words: list[str], unfinished: str) -> list[str]:
    start = next((index for index, word in enumerate(words) if word in MODULES), len(words))
    name, rest, params = "", words[start + 1 :], shared(EVERYWHERE)
    if start < len(words):
        names, name = names_under(words[start]), words[start]
        if rest and f"{name} {rest[0]}" in DECLARED:
            name = f"{name} {rest.pop(0)}"
        elif (
            not rest
            and not unfinished.startswith("-")
            and (under := [each.split()[1] for each in names if " " in each])
        ):
            return under
    if name in DECLARED:
        params = load(name).grammar.own + params + shared(WRITING) * load(name).writes
    options = {
        spelling: param
        for param in params
        if isinstance(param, TyperOption)
        for spelling in param.opts + param.secondary_opts
    }
    if words and words[-1] in options and options[words[-1]].metavar:
        return _values(desk, options[words[-1]], rest)
    if unfinished.startswith("-"):
        return list(options)
    if not name:
        return list(MODULES)
    given = [
        word
        for before, word in zip(["", *rest], rest, strict=False)
        if word not in options and not (before in options and options[before].metavar)
    ]
    arguments = [param for param in params if not isinstance(param, TyperOption)]
    if len(given) < len(arguments) or (arguments and arguments[-1].nargs == -1):
        return _values(desk, arguments[min(len(given), len(arguments) - 1)], given)
    return []


def _values(desk: Desk, param: Parameter, earlier: list[str]) -> list[str]:
    metavar = param.metavar or ""
    if metavar in _FIXED:
        return _FIXED[metavar].split()
    if metavar == "CAMPAIGN":
        return campaign_folder.names()
    records = desk.campaign.state().records
    if metavar == "RULING":
        return [key for kind in ("adventure_rulings", "war_rulings") for key in records[kind][""] if key != "name"]
    if metavar == "OUTPOST":
        return [name for word in earlier for name in records.get("territory", {}).get(word, {}).get("outposts", ())]
    owner = records.get("hero", {}).get(earlier[0], {}) if earlier else {}
    own = owner.get("spells") if metavar == "SPELL" else None
    return own or [name for kind in _KINDS.get(metavar, ()) for name in records.get(kind, ())]


class _WholeLine(TyperCommand):
    """Lets typer speak each shell's protocol, while the words go to `candidates`."""

    def parse_args(self, ctx: Context, args: list[str]) -> list[str]:
        ctx.meta["words"] = args[:]
        return []

    def shell_complete(self, ctx: Context, incomplete: str) -> list[CompletionItem]:
        desk, words = Desk(), ctx.meta["words"]
        named = [word for before, word in pairwise(words) if before in ("-c", "--campaign")]
        desk.campaign_name = named[0] if named else None
        return [CompletionItem(word) for word in candidates(desk, words, incomplete)]


def answer_shell(instruction: str) -> int:
    completion_init()
    code = typer.completion.shell_complete(
        _WholeLine("ledger", add_help_option=False), {}, "ledger", "_LEDGER_COMPLETE", instruction
    )
    sys.stdout.flush()
    return code
