"""Finding English in Japanese text. What is allowed here is all that a Japanese reader should ever meet."""

import re

from commands.interpreter.index import all_commands, first_words
from ledger.engine.registry import games

TERMS = "HP MP Lv PC NPC GM PL ID URL N M JST UTC"
# Products, formats and keys, as Japanese writes them too.
NAMES = (
    "BCDice Discord SQLite SQL JSON Lines CSV TOML HTML Markdown UTF MB QR Web zip Tab Ctrl-C Enter campaign-ledger"
    " LEDGER_DEBUG Wi-Fi LAN JavaScript WebSocket"
)
_COMMANDS = "|".join(sorted({*all_commands(), *first_words(), "help"}, key=len, reverse=True))
_RULINGS = "|".join(name for game in games() if game.rulings for name in game.rulings.editable)
_ALLOWED = [
    # Offered for typing: a whole line, or a command, option or key that a sentence speaks of.
    r"ledger [^\n。、（）]*|`[^`\n]+`",
    rf"\b(?:{_COMMANDS})(?:・(?:{_COMMANDS}))*(?= [ぁ-ん\d-])|help|exit、q|ge、le、gt、lt、eq、ne、times",
    r"(?:--[a-z][a-z-]*|-[a-z]\b)(?: [!-~]+)?",
    r"(?<=例：).*|(?:(?<=[ 、（])|^)[a-z_.]+[^\s=、。]*=\S*(?= [ぁ-ん]|$)",
    # A ruling and its value, and each value where it is explained.
    rf"\b(?:{_RULINGS})\b(?:(?: は | = | を | を変更：|  +)[!-~]+(?:(?: から | → )[!-~]+)?)?",
    r"(?<![^。\s（])[a-z]+(?=：)",
    # Files and addresses, and hashes.
    r"[!-~]*\w?\.(?:ledger|jsonl?|md|html|csv|db|toml|txt|wiki|xml)\b|campaigns/?|\dT\d|https?://[!-~]+|[0-9a-f-]{6,}",
    # Dice, cards, ids and rule numbers.
    r"\d*[DdBb]\d+(?:[A-Za-z]{1,2}\d+)?|[♠♥♦♣][AJQK]|[ebpAWx]\d+|choice|C(?=\()",
    "|".join(sorted([*TERMS.split(), *NAMES.split()], key=len, reverse=True)),
]
_PATTERN = re.compile(rf"(?<![A-Za-z])(?:{'|'.join(_ALLOWED)})(?![A-Za-z])", re.ASCII)


def english_in(text):
    """Each line that has any, after its English words."""
    found = {line.strip(): re.findall("[A-Za-z_]*[A-Za-z]", _PATTERN.sub(" ", line)) for line in text.splitlines()}
    return [f"{' '.join(words)}: {line}" for line, words in found.items() if words]
