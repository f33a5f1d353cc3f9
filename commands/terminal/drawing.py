"""A view's blocks as a terminal's text. In a pipe, lines stay whole."""

import re
from collections.abc import Container, Iterable, Iterator
lazy import shutil

from commands.terminal.screen import Screen
from ledger.language.blocks import Block, Grid, Heading, Labelled, Stream, Suggestion, Text
from ledger.language.voice import Voice
from ledger.names import MAX_NAME
lazy from commands.terminal.tables import table
lazy from commands.terminal.wrapping import wrapped
lazy from ledger.language.fitting import cells


class NotingVoice(Voice):
    """It notes the short texts that it fills in, which are mostly names, so that no line is broken within one."""

    def __init__(self, language: str) -> None:
        super().__init__(language)
        self.names: set[str] = set()

    def text(self, value: object) -> str:
        text = super().text(value)
        if isinstance(value, str) and len(text) <= MAX_NAME:
            self.names.add(text)
        return text


def draw(screen: Screen, blocks: Iterable[Block], program: str, names: Container[str] = ()) -> None:
    """`program` goes before a suggested command. `names` are kept whole."""
    for block in blocks:
        for piece in block.pieces if isinstance(block, Stream) else [_text(screen, block, program, names)]:
            screen.write(piece)
            if screen.is_unread:
                return


def message(screen: Screen, text: str) -> str:
    """For standard error."""
    lines = [part for line in text.split("\n") for part in _around_command(line)] if screen.shows_errors else []
    return _text(screen, Labelled("", lines or [Text(text, is_verbatim=True)]), "")


def _around_command(line: str) -> list[Text]:
    """A command that ends a line stays whole, to be pasted. If the line is too long, it gets one of its own."""
    found = re.fullmatch(r"(.*?[:：] ?|\s*)(ledger .*)", line)
    if not found or _fits(line, 0):
        return [Text(line)]
    prose = [Text(found[1].rstrip())] if found[1].strip() else []
    return [*prose, Text(f"  {found[2]}", is_verbatim=True)]


def _text(screen: Screen, block: Block, program: str, names: Container[str] = ()) -> str:
    match block:
        case Labelled(label, lines):
            margin = " " * (len(label) + 1) if label else ""
            start = screen.styled(f"{label} ", "dim") if label else ""
            return (
                start
                + f"\n{margin}".join(line for text in lines for line in _lines(screen, text, len(margin), names))
                + "\n"
            )
        case Text():
            return "\n".join(_lines(screen, block, 0, names)) + "\n"
        case Heading(text):
            return "\n" + _text(screen, Text(text, "bold"), program, names)
        case Suggestion(command, indent):
            return screen.styled(f"{' ' * indent}{program}{command}", "command") + "\n"
        case Grid(rows) if rows:
            return table(block, has_colour=screen.has_colour)
    return ""


def _lines(screen: Screen, text: Text, margin: int, names: Container[str]) -> Iterator[str]:
    """What does not fit goes on below, two columns further in."""
    lines = text.text.split("\n")
    for number, line in enumerate(lines, 1):
        aside = text.aside if number == len(lines) else ""
        tail = f"  {screen.styled(aside, 'dim')}" if aside else ""
        if not screen.is_terminal or text.is_verbatim or _fits(f"{line}  {aside}".rstrip(), margin):
            yield screen.styled(line, text.style) + tail
            continue
        words = line.lstrip(" ")
        indent = line.removesuffix(words)
        width = max(20, shutil.get_terminal_size().columns - margin - len(indent) - 2)
        plain = wrapped(words, width, names)
        parts = [screen.styled(part, text.style) for part in plain]
        if aside and _fits(f"{indent}  {plain[-1]}  {aside}", margin):
            parts[-1] += tail
        elif aside:
            parts += (screen.styled(part, "dim") for part in wrapped(aside, width, names))
        yield from (indent + parts[0], *(f"{indent}  {part}" for part in parts[1:]))


def _fits(line: str, margin: int) -> bool:
    """Spares most lines the import of rich."""
    return margin + cells(line) <= shutil.get_terminal_size().columns
