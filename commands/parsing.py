"""From words to a command and its values, with typer's own parser, for every interface alike.

Typer's `main` is left out: it would expand `2d6*3` as a file pattern on Windows, build every command
to run one, and set the parser up again for each line of a script.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple

from typer._click import Context, Parameter, exceptions
from typer.core import TyperCommand, TyperOption
from typer.main import get_click_param
from typer.utils import get_params_from_function

from commands.declare import BOTH, DECLARED, split_spelling
from commands.index import MODULES
from commands.lines import Line, free_text, is_quoted
from commands.options import Flags, Sorter, Usage
from ledger.engine.request import Request
from ledger.names import fold
from ledger.refusal import Refusal

EVERYWHERE = (
    ("-c --campaign CAMPAIGN", "A campaign's name or path.", "キャンペーンの名前またはパス。"),
    ("--json", "Print one JSON object.", "結果をJSONで出力します。"),
    ("--lang LANG", "en or ja. The default follows the locale.", "en または ja。既定はロケールに従います。"),
    ("-h --help", "Show the help.", "ヘルプを表示します。"),
)
WRITING = (
    ("--dice FACES", "Faces rolled by hand or on a forum, in order: 3,5", "実際に振った出目を順に入力します：3,5"),
    ("--cards CARDS", "Cards drawn by hand, in order: H7,S,joker", "実際に引いたカードを順に入力します：H7,S,joker"),
    ("--hold", "Keep too few --dice until the rest come.", "足りない --dice を、残りが届くまで保留します。"),
    (
        "--challenge WORDS",
        "New words from a player, which change the dice generated.",
        "プレイヤーの合言葉を出目の生成に混ぜます。",
    ),
    ("--note TEXT", "Why.", "理由やメモ。"),
    ("--by NAME", "Who enters it.", "入力した人。"),
    ("--source URL", "The post that it comes from.", "出典の投稿。"),
    ("--when TIME", 'The time of the post or play: "2027/1/5 21:00"', '実際の日時："2027/1/5 21:00"'),
    (
        "--force REASON",
        "Override a rule of eligibility, on the record.",
        "理由を記録して、資格や期限の制限を越えます。",
    ),
)
# A last argument with one of these metavars takes the rest of the line.
_FREE_TEXT = ("TEXT", "TITLE", "EXPRESSION")
_VERSION = (("--version", "Show the version.", "バージョンを表示します。"),)


@cache
def shared(declarations: tuple[tuple[str, str, str], ...]) -> list[Parameter]:
    options: list[Parameter] = []
    for spelling, english, japanese in declarations:
        words, metavar = split_spelling(spelling)
        options.append(
            TyperOption(param_decls=words, metavar=metavar, is_flag=not metavar, help=english + BOTH + japanese)
        )
    return options


class Grammar:
    def __init__(self, name: str, own: list[Parameter], common: list[Parameter], **settings: bool) -> None:
        self.name, self.own = name, own
        self._by_name = {param.name: param for param in own}
        self._required = [param for param in own if param.required]
        command = TyperCommand(name, params=own + common, add_help_option=False)
        self._context = Context(command, **settings)  # type: ignore[arg-type]
        self._parser = command.make_parser(self._context)
        flags: Flags = {
            # A later -c or --lang overrides one in an alias.
            flag: "none" if param.is_flag else "any" if param.multiple or param in shared(EVERYWHERE) else "one"
            for param in own + common
            if isinstance(param, TyperOption)
            for flag in param.opts + param.secondary_opts
        }
        arguments = [param for param in own if not isinstance(param, TyperOption)]
        self._last = arguments[-1] if arguments and arguments[-1].nargs == -1 else None
        self._rest = self._last and self._last.metavar
        self._rest_from = len(arguments) - 1
        text_from = self._rest_from if self._rest in _FREE_TEXT else None
        self._sorter = Sorter(name, flags, text_from, passes_on=self._rest == "COMMAND")

    def read_all(self, words: list[str], common: dict[str, Any], *, is_line: bool) -> dict[str, Any]:
        rest = words[self._rest_from :]
        if not Sorter.is_plain(words):
            options, arguments = self._sorter.sort(words, is_line=is_line)
            rest = arguments[self._rest_from :]
            if is_line and rest and self._rest in _FREE_TEXT:
                arguments[self._rest_from :] = _expression(rest) if self._rest == "EXPRESSION" else [free_text(rest)]
            words = [*options, "--", *arguments]
        values, left_over = self.read(words, common)
        if left_over:
            raise Usage("words_left_over", command=self.name, words=[str(word) for word in left_over])
        if is_line and self._last and self._rest == "COMMAND":
            values[str(self._last.name)] = Line(rest)  # as typed, since it is read again
        return values

    def read(self, words: list[str], common: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
        """The command's own values, and the words left over. Common options go into `common`."""
        try:
            given, rest, _ = self._parser.parse_args(words)
        except exceptions.NoSuchOption as error:
            raise Usage(
                "no_such_option", command=self.name, option=error.option_name, names=error.possibilities
            ) from None
        except exceptions.BadOptionUsage as error:
            raise Usage("option_misused", command=self.name, option=error.option_name) from None
        values = {}
        for name, value in given.items():
            if param := self._by_name.get(name):
                if value is not None:
                    values[name] = self._cast(param, value)
            else:
                common[name] = value
        for param in self._required:
            if param.name not in values and not common.get("help"):
                raise Usage("value_missing", command=self.name, name=label(param))
        return values, rest

    def _cast(self, param: Parameter, value: Any) -> Any:
        try:
            value = param.type_cast_value(self._context, value)
        except exceptions.BadParameter:
            raise Usage("value_not_a_number", command=self.name, name=label(param), typed=str(value)) from None
        if any(
            isinstance(each, int) and abs(each) >= 10**15 for each in (value if isinstance(value, tuple) else (value,))
        ):
            raise Refusal("out_of_range", what=label(param), value=str(value)[:30], low=0, high=10**15 - 1)
        return list(value) if isinstance(value, tuple) else value


def label(param: Parameter) -> str:
    return param.opts[-1] if isinstance(param, TyperOption) else param.metavar or ""


class Command(NamedTuple):
    name: str
    function: Callable[..., Request | None]
    writes: bool
    grammar: Grammar


class Invocation(NamedTuple):
    """With no `command`, the words stopped at `group`, or before any command."""

    command: Command | None
    values: dict[str, Any]
    common: dict[str, Any]
    group: str = ""


def names_under(word: str) -> list[str]:
    """The commands that begin with this word."""
    import_module(f"commands.{MODULES[word]}")
    return [name for name in DECLARED if name.partition(" ")[0] == word]


@cache
def load(name: str) -> Command:
    function, writes = DECLARED[name]
    own: list[Parameter] = [
        get_click_param(param)[0] for param in list(get_params_from_function(function).values())[1:]
    ]
    common = shared(EVERYWHERE) + (shared(WRITING) if writes else [])
    return Command(name, function, writes, Grammar(name, own, common))


@cache
def _leading() -> Grammar:
    return Grammar("", [], shared(EVERYWHERE) + shared(_VERSION), allow_interspersed_args=False)


def _next_word(words: list[str], common: dict[str, Any]) -> list[str]:
    if not (words and words[0].startswith("-")):
        return words
    return words[len(words) - len(_leading().read(words[:], common)[1]) :]


def parse(typed: list[str]) -> Invocation:
    common: dict[str, Any] = {}
    words = _next_word(typed[:], common)
    if words[:1] == ["help"]:
        words, common["help"] = words[1:], True
    if not words:
        return Invocation(None, {}, common)
    name = str(words.pop(0))
    if name not in MODULES and (name := fold(name)) not in MODULES:
        raise _unknown(name, list(MODULES), "")
    if name not in DECLARED:
        names = names_under(name)
        if name not in DECLARED:
            words = _next_word(words, common)
            if not words:
                return Invocation(None, {}, common, name)
            if f"{name} {fold(words[0])}" not in DECLARED:
                raise _unknown(f"{name} {words[0]}", names, name)
    if words and f"{name} {fold(words[0][:20])}" in DECLARED:
        name = f"{name} {fold(words.pop(0))}"
    command = load(name)
    return Invocation(command, command.grammar.read_all(words, common, is_line=isinstance(typed, Line)), common)


def _unknown(typed: str, names: list[str], group: str) -> Usage:
    from difflib import get_close_matches

    within = [] if group else [name for word in MODULES for name in names_under(word) if name.endswith(f" {typed}")]
    return Usage("no_such_command", typed=typed, command=group, names=within or get_close_matches(typed[:50], names))


def _expression(words: list[str]) -> list[str]:
    """Quotes may stand around the dice, around the comment, or around both."""
    if len(words) > 2 and is_quoted(words[-1]):
        from ledger.dice.notation import parse as parse_roll

        with suppress(Refusal):
            if not parse_roll(" ".join(words[:-1])).comment:
                return [str(word) for word in words]
    return [free_text(words[:1]), free_text(words[1:])]
