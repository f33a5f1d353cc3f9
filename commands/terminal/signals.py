"""Closing the live table in good order when its window is closed, or a service manager stops it."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Timer

_ENDINGS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def exiting_between_writes(is_writing: Callable[[], bool]) -> Iterator[None]:
    """To die on the spot could drop a roll that a witness has been told of, which looks like cheating."""

    def leave(number: int, _: object) -> None:
        if is_writing():
            Timer(0.05, os.kill, [os.getpid(), number]).start()
        else:
            signal.signal(number, signal.SIG_IGN)  # a terminal and its shell may each send one
            sys.exit(128 + number)

    heeded = [number for number in _ENDINGS if signal.getsignal(number) == signal.SIG_DFL]  # not under nohup
    for number in heeded:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
