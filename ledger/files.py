"""Where this machine's own data is kept, and writing a file so that a crash leaves all of it or none."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ledger.refusal import Refusal

# The mode of any file that holds secrets, or may come to.
PRIVATE = 0o600


def data_folder() -> Path:
    # Not platformdirs: importing it would add a tenth to every roll.
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_DATA_HOME")
    return Path(base or Path.home() / ".local" / "share") / "campaign-ledger"


def make_private(path: Path) -> None:
    """Unless it was opened to a group for writing, which no default does, or is someone else's to decide."""
    with suppress(OSError):
        mode = path.stat().st_mode
        if mode & 0o077 not in (0, 0o060):
            path.chmod(mode & 0o700)


def file_trouble(path: Path, error: OSError) -> Refusal:
    if isinstance(error, FileNotFoundError):
        return Refusal("no_such_file", path=str(path))
    return Refusal("file_error", path=str(path), reason=error.strerror or str(error))


@contextmanager
def staged(path: Path, *, replace: bool = False, mode: int = 0o666) -> Iterator[Path]:
    """Yield an empty scratch file, which takes the name `path` only if the block finishes."""
    if not replace and os.path.lexists(path):
        raise Refusal("already_exists", path=str(path))
    for journal in (f"{path}-journal", f"{path}-wal"):
        if os.path.lexists(journal):  # SQLite would play it back into the new file
            raise Refusal("leftover_journal", path=journal)
    scratch = path.parent / f".{os.urandom(6).hex()}.part"
    is_folder_new = not os.path.exists(path.parent)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        os.close(os.open(scratch, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode))
        try:
            yield scratch
            _sync(scratch, os.O_RDWR)
            if replace:
                scratch.replace(path)
            else:
                _claim(scratch, path)
        finally:
            scratch.unlink(missing_ok=True)
            if is_folder_new:
                with suppress(OSError):  # it goes only if it was left empty
                    path.parent.rmdir()
        if os.name == "posix":
            _sync(path.parent, os.O_RDONLY)
    except OSError as error:
        raise file_trouble(path, error) from None


def _claim(scratch: Path, path: Path) -> None:
    try:
        os.link(scratch, path)  # unlike a rename, this fails if another process took the name meanwhile
    except OSError:
        if path.exists():
            raise Refusal("already_exists", path=str(path)) from None
        scratch.rename(path)  # a memory stick has no hard links


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
