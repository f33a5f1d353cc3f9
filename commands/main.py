"""The process: its streams, its exit code, and as little else as possible."""

import gc
import io
import os
import sys
from contextlib import suppress
from typing import NoReturn


def main() -> NoReturn:
    gc.set_threshold(200_000)  # a short command makes no garbage worth a sweep
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    code = run(sys.argv[1:])
    with suppress(OSError):
        sys.stderr.flush()
    # Everything is committed and flushed, and tearing the interpreter down would add a fifth to a roll.
    os._exit(code)


def run(words: list[str]) -> int:
    from commands.desk import Desk  # here, so that the imports too are spared the sweeps
    from commands.dispatch import attempt

    if "_LEDGER_COMPLETE" in os.environ:
        from commands.completion import answer_shell

        return answer_shell(os.environ["_LEDGER_COMPLETE"])
    desk = Desk()
    try:
        code = attempt(desk, words)
        sys.stdout.flush()
    except KeyboardInterrupt:
        desk.warn(desk.say("interrupted"))
        return 130
    except OSError as error:  # the library reports its own files, so this is the output
        with suppress(OSError):
            desk.warn(desk.say("output_failed", reason=error.strerror, entry=desk.last_written))
        return 1
    finally:
        desk.close()
    return code
