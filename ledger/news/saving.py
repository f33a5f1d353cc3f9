"""Writing a bulletin to a file."""

import re
from pathlib import Path

from ledger.exporters.targets import require_no_campaign
from ledger.files import file_trouble, staged
from ledger.language.voice import LANGUAGES, Voice
from ledger.refusal import Refusal

_TAIL = 200


def save(text: str, path: Path, *, overwrite: bool) -> None:
    """Replaces an earlier bulletin. Any other file takes `overwrite`, and a campaign is never replaced."""
    require_no_campaign(path)
    if path.exists() and not (overwrite or _is_bulletin_or_empty(path)):
        raise Refusal("would_overwrite", path=str(path))
    with staged(path, replace=True) as scratch:
        scratch.write_text(f"{text}\n", "utf-8", newline="\n")


def _is_bulletin_or_empty(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            head = file.read(10)
            file.seek(max(0, path.stat().st_size - _TAIL))
            tail = file.read().decode(errors="replace").rstrip()
    except OSError as error:
        raise file_trouble(path, error) from None
    found = re.search(r"[0-9a-f]{8}-\d+-[0-9a-f]{32}$", tail)
    if not (found and head.startswith((b"**", "■".encode()))):
        return not head
    return any(tail.endswith(Voice(each).say("bulletin_checkpoint", checkpoint=found[0])) for each in LANGUAGES)
