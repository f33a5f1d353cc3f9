"""A character's words."""

from typing import Annotated

from commands.declaring.abbreviations import meant, spellings_of
from commands.declaring.call import Call
from commands.declaring.command import argument, command
from commands.declaring.completers import characters
from ledger.engine.request import Request
from ledger.tabletop.sections import groups
from ledger.tabletop.speech import Say


@command("say", "player")
def say(
    call: Call,
    who: Annotated[
        str,
        argument("WHO", "The speaker, who needs no sheet.", "話し手。シートのない人物でもかまいません。", characters),
    ],
    text: Annotated[str, argument("TEXT", "Their words.", "せりふ。", None, rest="text")],
) -> Request:
    """Put a character's words on the record.

    キャラクターのせりふを記録します。

    say Hana "Who goes there?"
    """
    names = [name for shape in groups()["character"] for name in call.draft().names(shape)]
    if not call.draft().lookup(who, names) and len(begun := meant(who, spellings_of(call.draft(), names))) == 1:
        call.warn("speaker_as_typed", typed=who, name=begun[0])
    return Say(who, text)
