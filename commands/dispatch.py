"""Carrying out one command, whichever interface it came through."""

import os

from commands.desk import Desk, Failed
from commands.options import Usage
from commands.parsing import Invocation, parse
from commands.results import show_result
from ledger.campaign import Result
from ledger.dice.chance import parse_cards, parse_dice
from ledger.engine.request import Request
from ledger.language.voice import LANGUAGES, Voice
from ledger.refusal import Refusal
from ledger.version import __version__


def attempt(desk: Desk, words: list[str]) -> int:
    """Returns the exit code, having explained any other than 0."""
    voice = desk.voice
    try:
        carry_out(desk, read(words))
    except Failed as failure:
        return failure.code
    except Refusal as refusal:
        # The words may never have been parsed, and the reader still needs their language.
        asked = [language for language in LANGUAGES if f"--lang {language}" in " ".join(words).replace("=", " ")]
        return refuse(desk, refusal, Voice(asked[0]) if asked else voice)
    except OSError:
        raise
    except Exception as error:
        if os.environ.get("LEDGER_DEBUG"):
            raise
        desk.warn(desk.say("unexpected", reason=repr(error)))
        return 1
    return 0


def refuse(desk: Desk, refusal: Refusal, voice: Voice) -> int:
    desk.warn(voice.refusal(refusal))
    return 2 if isinstance(refusal, Usage) else 1


def read(words: list[str]) -> Invocation:
    try:
        "".join(words).encode()
    except UnicodeError:
        raise Refusal("bad_text") from None
    return parse(words)


def carry_out(desk: Desk, invocation: Invocation) -> None:
    """A line's own -c, --json and --lang last for that line."""
    command, options = invocation.command, dict(invocation.common)
    outer = desk.voice, desk.as_json, desk.campaign_name
    language, name = options.pop("lang", None), options.pop("campaign", None)
    if language is not None and language not in LANGUAGES:
        raise Usage("no_such_language", typed=language)
    desk.voice = Voice(language) if language else desk.voice
    desk.as_json |= options.pop("json", False)
    desk.campaign_name = name or desk.campaign_name
    try:
        if options.pop("version", False):
            desk.print(f"campaign-ledger {__version__}")
        elif options.pop("help", False) or command is None:
            from commands.help import show_help

            show_help(desk, invocation)
            if invocation.group and not invocation.common.get("help"):
                raise Failed(2)
        else:
            desk.options = options  # type: ignore[assignment]
            if request := command.function(desk, **invocation.values):
                show_result(desk, write(desk, request))
    finally:
        desk.voice, desk.as_json = outer[:2]
        desk.campaign_name = outer[2] if name else desk.campaign_name


def write(desk: Desk, request: Request) -> Result:
    options = desk.options
    if desk.ask and request.is_move and not (options.get("hold") or options.get("challenge")):
        _ask_for_draws(desk, request)
    return desk.campaign.do(request, **options)


def _ask_for_draws(desk: Desk, request: Request) -> None:
    """Previews hold no lock, so other processes can write while the table rolls."""
    assert desk.ask
    dice, cards = parse_dice(desk.options.get("dice") or ""), parse_cards(desk.options.get("cards") or "")
    sound = len(dice), len(cards)
    while True:
        desk.options["dice"], desk.options["cards"] = dice, cards
        try:
            desk.campaign.preview(request, **desk.options)
            return
        except Refusal as refusal:
            if refusal.code not in ("needs_dice", "needs_cards"):
                if sound == (len(dice), len(cards)):
                    raise
                desk.warn(desk.voice.refusal(refusal).partition("\n")[0])  # only the last answer was wrong
                dice, cards = dice[: sound[0]], cards[: sound[1]]
                continue
            sound, shortage = (len(dice), len(cards)), refusal
        answer = desk.ask(shortage)
        try:
            if shortage.code == "needs_dice":
                dice += parse_dice(answer)
            else:
                cards += parse_cards(answer)
        except Refusal as refusal:
            desk.warn(desk.voice.refusal(refusal))
