"""What a witness's receipts show against a log, in words. A page fills in the same sentences."""

from collections.abc import Iterator

from ledger.audit.receipts import Breach
from ledger.language.voice import Voice


def breach_lines(voice: Voice, breach: Breach) -> Iterator[str]:
    yield voice.say(f"found_{breach.how}", entry=breach.entry)
    if breach.request and breach.first:
        yield voice.say("found_announced", roll=" ".join(_words(list(breach.request.values()))))
        kind, count, size = breach.first
        if breach.dice and kind == "cards":
            yield voice.say("found_dice", dice=[voice.card(str(card)) for card in breach.dice])
        elif breach.dice:
            yield voice.say("found_dice", dice=f"{count}D{size}{voice.say('faces', faces=breach.dice)}")
        elif breach.how not in ("other_log", "new_commitment"):  # for these, no later roll can tell
            yield voice.say("found_no_dice")


def _words(values: list[object]) -> list[str]:
    """A forged request may be no command at all, so its values are simply listed."""
    flat = [each for value in values for each in (value if isinstance(value, list) else [value])]
    return [str(each) for each in flat if isinstance(each, str | int) and not isinstance(each, bool)]
