import re
import sys
from typing import Annotated

from commands.declare import command, option
from commands.desk import Desk
from commands.dispatch import attempt, refuse
from commands.index import MODULES
from commands.lines import Line, split_line
from ledger.names import fold
from ledger.refusal import Refusal

FIGHT_WORDS = ("attack", "cast", "item", "wait", "flee", "return", "enemies", "auto")
_LEAVING = ("quit", "exit", "q", "終了")
_BARE_ROLL = r"s?(-?\(*\d|-?\(*d\d|c[(\d]|choice|(x|rep|repeat)\d)"


@command("play", writes=False)
def play(
    desk: Desk,
    real_dice: Annotated[
        bool, option("--real-dice", "Ask for each die and card.", "ダイスとカードを一つずつ尋ねます。")
    ] = False,
) -> None:
    """Stay at a prompt for the evening, with history, completion and a status line. A bare 2d6+3>=9 rolls;
    `dice real` and `dice auto` switch between the table's dice and generated ones. During a fight, the word
    `encounter` may be left out.

    履歴・補完・ステータス行つきのプロンプトで続けて遊びます。2d6+3>=9 とだけ打てばダイスを振ります。
    `dice real` で実物のダイス、`dice auto` で自動のダイスに切り替わります。戦闘中は encounter を省略できます。

    play --real-dice
    """
    if desk.interface != "command":
        raise Refusal("nested_interface", command="play")
    desk.switch_to(desk.campaign.store.path)
    desk.interface, desk.prefix = "play", ""
    if sys.stdin.isatty() and sys.stdout.isatty():
        from commands.terminal import Terminal

        reader: Reader = Terminal(desk)
        desk.print_prose(desk.say("play_welcome"), "dim")
    else:
        reader = Reader(desk)
    desk.ask = reader.ask if real_dice else None
    desk.warn_of_missing()
    while not desk.is_unread:
        try:
            if not _answer(desk, reader, reader.next_line()):
                return
        except KeyboardInterrupt:
            desk.warn(desk.say("play_interrupted"))
        except EOFError:
            return
        desk.flush()


def words_of(line: str) -> Line:
    words = split_line(line)
    if words and re.match(_BARE_ROLL, first := fold(words[0][:40])) and first not in MODULES:
        words.insert(0, "roll")
    return words


def is_short_for_encounter(desk: Desk, word: str) -> bool:
    """During a fight, `attack Hana` will do."""
    return word in FIGHT_WORDS and "fight" in desk.campaign.state().records


def _answer(desk: Desk, reader: "Reader", line: str) -> bool:
    """Returns whether to go on."""
    if fold(line) in _LEAVING:
        return False
    if fold(line) in ("dice real", "dice auto"):
        desk.ask = reader.ask if fold(line) == "dice real" else None
        desk.print(desk.say("dice_real" if desk.ask else "dice_auto"))
        return True
    try:
        if words := words_of(line):
            attempt(desk, Line(["encounter", *words]) if is_short_for_encounter(desk, words[0]) else words)
    except Refusal as refusal:
        refuse(desk, refusal, desk.voice)
    return True


class Reader:
    """Lines from a pipe. `Terminal` adds all that a person wants."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk

    def next_line(self) -> str:
        if line := sys.stdin.buffer.readline():
            return line.decode("utf-8-sig", "surrogateescape")
        raise EOFError

    def ask(self, shortage: Refusal) -> str:
        try:
            return self.answer_to(self.desk.say(f"ask_{shortage.code}", **shortage.facts))
        except EOFError:
            raise Refusal("no_answer") from None

    def answer_to(self, question: str) -> str:
        self.desk.warn(question)
        return self.next_line()
