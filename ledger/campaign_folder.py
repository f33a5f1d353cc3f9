"""The `campaigns` folder under the current one, and which of its files a command means."""

import os
import re
from pathlib import Path

from ledger.files import file_trouble, staged
from ledger.names import MAX_NAME, lookup, match
from ledger.refusal import Refusal

FOLDER = Path("campaigns")
SUFFIX = ".ledger"
DEMO = "demo"
_CHOICE = FOLDER / ".current"
# Refused everywhere, since a campaign made on a Mac may be sent to Windows.
_NOT_A_FILE_NAME = r'.*[<>:"/\\|?*\x00-\x1f].*|[. ].*|.*[. ]|(con|prn|aux|nul|com\d|lpt\d)(\..*)?|'


def names() -> list[str]:
    try:
        return sorted(name.removesuffix(SUFFIX) for name in os.listdir(FOLDER) if name.endswith(SUFFIX))
    except FileNotFoundError, NotADirectoryError:
        return []
    except OSError as error:
        raise file_trouble(FOLDER, error) from None


def path_of(name: str) -> Path:
    return FOLDER / f"{name}{SUFFIX}"


def new_path(typed: str) -> Path:
    name = typed.removesuffix(SUFFIX)
    if len(name) > MAX_NAME // 2 or re.fullmatch(_NOT_A_FILE_NAME, name, re.IGNORECASE | re.DOTALL):
        raise Refusal("bad_campaign_name", typed=typed, limit=MAX_NAME // 2)
    if taken := lookup(name, names()):
        raise Refusal("already_exists", path=str(path_of(taken)))
    return path_of(name)


def chosen() -> str | None:
    try:
        return _CHOICE.read_text("utf-8", "replace").strip() or None
    except FileNotFoundError, NotADirectoryError:
        return None
    except OSError as error:
        raise file_trouble(_CHOICE, error) from None


def choose(path: Path) -> None:
    with staged(_CHOICE, replace=True) as scratch:
        scratch.write_text(path.stem if path == path_of(path.stem) else str(path), "utf-8")


def prefer_own() -> None:
    """Where there is one campaign beside the demos, choose it, so that a demo never gets in its way."""
    own = [name for name in names() if not re.fullmatch(rf"{DEMO}(-\d+)?", name)]
    if len(own) == 1 and own != names() and chosen() is None:
        choose(path_of(own[0]))


def find(typed: str | None = None) -> Path:
    """The campaign named, else LEDGER_CAMPAIGN's, else the one chosen, else the only one. Never a guess."""
    typed, known = typed or os.environ.get("LEDGER_CAMPAIGN") or chosen(), names()
    if typed is None:
        if len(known) != 1:
            raise Refusal("which_campaign", names=known, first=known[0]) if known else Refusal("no_campaign")
        return path_of(known[0])
    if name := lookup(typed, known):
        return path_of(name)
    if os.path.isfile(typed):
        return Path(typed)
    if not known or Path(typed).name != typed:
        raise Refusal("no_such_campaign", typed=typed)
    return path_of(match(typed.removesuffix(SUFFIX), known, "campaign"))
