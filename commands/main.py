"""The process: its streams, its exit code, and as little else as possible.

What Python has not loaded already is imported lazily, so that Ctrl-C is caught from the first moment.
"""

import gc
import io
import os
import sys
lazy from contextlib import closing, suppress

lazy from commands.terminal.front_end import answer, gms_seat
lazy from commands.terminal.replies import Display
lazy from commands.terminal.screen import Screen
lazy from commands.terminal.shell_completion import answer_shell
lazy from ledger.language.voice import Voice

INTERRUPTED = 130


def main() -> None:
    try:
        gc.set_threshold(200_000)  # a short command makes no garbage worth a sweep
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:  # it was closed before we began
                setattr(sys, name, open(os.devnull, mode))  # noqa: SIM115
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(encoding="utf-8", errors="backslashreplace")
        sys.unraisablehook = _unless_interrupted
        code = run(sys.argv[1:])
    except BaseException as error:
        if not _is_interruption(error):
            raise
        code = INTERRUPTED
    try:
        sys.stderr.flush()
    finally:
        # Everything is committed and flushed, and tearing the interpreter down would add a fifth to a roll.
        os._exit(code)


def _is_interruption(error: BaseException | None) -> bool:
    """During an import, Python may wrap Ctrl-C in another error."""
    return error is not None and (
        isinstance(error, KeyboardInterrupt) or _is_interruption(error.__cause__ or error.__context__)
    )


def _unless_interrupted(unraisable: sys.UnraisableHookArgs) -> None:
    if not _is_interruption(unraisable.exc_value):
        sys.__unraisablehook__(unraisable)


def run(words: list[str]) -> int:
    screen = Screen(sys.stdout, sys.stderr)
    display, seat = Display(screen), gms_seat(screen)
    say = Voice(seat.language).say
    try:
        with closing(seat.campaigns):
            if "_LEDGER_COMPLETE" in os.environ:
                text, code = answer_shell(seat)
                screen.write(text)
            else:
                code = answer(display, seat, words).exit_code
            screen.flush()
    except KeyboardInterrupt:
        screen.write_error(say("interrupted") + "\n")
        return INTERRUPTED
    except OSError as error:  # the library reports its own files, so this is the output
        with suppress(OSError):
            screen.write_error(say("output_failed", reason=error.strerror, entry=display.last_written) + "\n")
        return 1
    return code
