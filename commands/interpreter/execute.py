"""The one way in, for every front end."""

import os
from functools import partial
from itertools import pairwise
from typing import Any

from msgspec import Struct, structs

from commands.declaring.call import Answer, Call, Reseat, Write
from commands.declaring.seat import Seat
from commands.interpreter.grammar import grammar_of
from commands.interpreter.lines import split_line
from commands.interpreter.parsing import Invocation, parse, unknown_command
from commands.interpreter.slips import holds_webhook
from commands.interpreter.sorting import Usage
from ledger.campaign import Result
from ledger.engine.event import has_event
from ledger.engine.holds import DiceHeld
from ledger.engine.options import Options
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.language.voice import LANGUAGES
from ledger.log.entry import Entry, Fields, Label, number_of
from ledger.names import narrow
from ledger.refusal import Refusal
from ledger.views.written import Written
lazy from commands.interpreter.access import require_allowed
lazy from commands.interpreter.file_names import as_meant
lazy from commands.interpreter.from_afar import write_from_afar
lazy from commands.interpreter.help import help_view
lazy from commands.interpreter.real_dice import with_real_dice
lazy from commands.interpreter.shorthand import groups_in_use, short_words
lazy from commands.interpreter.understanding import despite_spaces, with_group_put_back, with_whole_names
lazy from ledger.views.waiting import waiting_after

_SETTINGS = frozenset(("campaign", "json", "lang", "help"))
# Commands of their own, whose word a fight uses too.
_ALSO_IN_A_FIGHT = ("run", "add", "追加")


class Reply(Struct, gc=False):
    outcome: View | Refusal
    warnings: list[Fields]
    # As this line had it, with its own -c, --json and --lang. It says how to show the outcome.
    seat: Seat
    next_seat: Seat

    @property
    def exit_code(self) -> int:
        if isinstance(self.outcome, View):
            return self.outcome.exit_code
        return 2 if isinstance(self.outcome, Usage) else 1

    @property
    def stored_entry(self) -> Entry | None:
        outcome = self.outcome
        return outcome.result.entry if isinstance(outcome, Written) and not outcome.is_preview else None


def execute(seat: Seat, line: str | list[str]) -> Reply:
    """`line` is as it was typed, or the words that a shell made of it. Nothing is printed, and nothing is raised."""
    read = read_line(seat, line)
    return read if isinstance(read, Reply) else carry_out(seat, read)


def read_line(seat: Seat, line: str | list[str]) -> Invocation | Reply:
    """The first half of `execute`. A script looks at what a line is before carrying it out."""
    text = line if isinstance(line, str) else " ".join(line)
    try:
        words = split_line(line) if isinstance(line, str) else line
        # A server reads lines on a thread that has no campaign open.
        invocation = _parse_with_spaced_names(seat, words) if seat.is_local else parse(words)
        if holds_webhook(text) and not (invocation.command and invocation.command.name == "webhook set"):
            raise Usage("webhook_in_line")
        if invocation.given.get("lang", seat.language) not in LANGUAGES:
            raise Usage("no_such_language", typed=invocation.given["lang"])
    except Exception as error:
        # The words were never understood, and their reader still needs the language and the form asked for.
        words = text.replace("=", " ").split()
        asked = [after[:2] for word, after in pairwise(words) if word == "--lang" and after[:2] in LANGUAGES]
        given = {"lang": asked[-1] if asked else seat.language, "json": "--json" in words}
        # Any other refusal may repeat the words that it could not use.
        refusal = Usage("webhook_in_line") if holds_webhook(text) else as_refusal(error)
        return Reply(refusal, [], _for_line(seat, given), seat)
    return invocation


def _parse_with_spaced_names(seat: Seat, words: list[str]) -> Invocation:
    if words and words[0] in _ALSO_IN_A_FIGHT:
        words = with_group_put_back(seat, words)
    try:
        return parse(words)
    except Usage as usage:
        return despite_spaces(seat, words, usage)


def carry_out(seat: Seat, invocation: Invocation) -> Reply:
    call = Call(_for_line(seat, invocation.given), {})
    try:
        if not (seat.role == "gm" and seat.is_local):
            require_allowed(seat, invocation)
        answer = _answer(call, invocation)
        if isinstance(answer, Reseat):
            changes = {key: value for key, value in structs.asdict(answer).items() if value is not None}
            return Reply(changes.pop("view"), call.warnings, call.seat, structs.replace(seat, **changes))
        if not isinstance(answer, View):
            answer = _write(call, answer if isinstance(answer, Write) else Write(answer, call.options))
        if isinstance(answer, Written):
            _say_time_understood(invocation.given.get("when"), answer)
            call.warnings += answer.result.notices
            _add_next_steps(call, answer)
        return Reply(answer, call.warnings, call.seat, seat)
    except Exception as error:
        return Reply(as_refusal(error), call.warnings, call.seat, seat)


def request_in(seat: Seat, invocation: Invocation) -> Request | None:
    """What a line would write, if it is a plain move and this seat's to give. Nothing is written."""
    require_allowed(seat, invocation)
    answer = _answer(Call(seat, {}), invocation) if invocation.command and invocation.command.writes else None
    return answer if isinstance(answer, Request) else None


def as_refusal(error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if os.environ.get("LEDGER_DEBUG"):
        raise error
    refusal = Refusal("unexpected", reason=repr(error))
    refusal.__cause__ = error
    return refusal


def _for_line(seat: Seat, given: dict[str, Any]) -> Seat:
    if _SETTINGS.isdisjoint(given):
        return seat
    return structs.replace(
        seat,
        campaign_name=given.get("campaign") or seat.campaign_name,
        language=given.get("lang", seat.language),
        wants_json=given.get("json") or seat.wants_json,
    )


def _answer(call: Call, invocation: Invocation, amended: Label | None = None) -> Answer:
    """`amended` is the entry whose place the command is to take, which may be in a fight that is over."""
    command, given = invocation.command, invocation.given
    if command is None or "help" in given:
        return help_view(call.seat, invocation)
    if invocation.is_short and amended is None:
        _require_shorthand(call, command.name)
    values, own = {}, grammar_of(command).own_names
    if any(each.complete and not each.rest and name in given for name, each in own.items()):
        given = with_whole_names(call.seat, invocation, amended)
    for name, value in given.items():
        if name in own:
            values[name] = _inner_request(call, value, given["entry"]) if own[name].rest == "command" else value
            if own[name].touches_files and own[name].metavar:
                values[name] = _files_meant(value)
        elif name not in _SETTINGS:
            call.options[name] = value  # type: ignore[literal-required]
    return command.function(call, **values)


def _files_meant(typed: str | list[str]) -> str | list[str]:
    return list(map(as_meant, typed)) if isinstance(typed, list) else as_meant(typed)


def _require_shorthand(call: Call, name: str) -> None:
    """Where it can mean no battle's move, its game's rules say better why it is out of place."""
    (group, word), state = name.split(), call.campaign.state()
    if word not in short_words(state) and (state.serial or group not in groups_in_use(state)):
        raise unknown_command(word)


def _inner_request(call: Call, words: list[str], amended: Label) -> Request:
    """The command within an `amend`. Its options join those of the line, where the line has not given them."""
    inner = _parse_with_spaced_names(call.seat, words)
    command, given = inner.command, inner.given
    if not command or not command.writes or command.touches_files or not _SETTINGS.isdisjoint(given):
        raise Refusal("cannot_amend_to")
    if any(each.rest == "command" for each in grammar_of(command).own):
        raise Refusal("cannot_amend_to")
    inner_call = Call(call.seat, {}, amended=number_of(amended))
    answer = _answer(inner_call, inner, amended)
    write = Write(answer, inner_call.options) if isinstance(answer, Request) else answer
    if not isinstance(write, Write) or not write.request.is_move or write.options.get("secret"):
        raise Refusal("cannot_amend_to")
    call.options = write.options | call.options
    return write.request


def _write(call: Call, write: Write) -> Written:
    seat, campaign, request, options = call.seat, call.campaign, write.request, write.options
    if write.is_preview:
        return Written(campaign.preview(request, **options), is_preview=True)
    if seat.dice != "auto" and request.is_move and not (options.get("hold") or options.get("challenge")):
        return Written(with_real_dice(seat, request, options, partial(_store, seat)))
    return Written(_store(seat, request, options))


def _store(seat: Seat, request: Request, options: Options) -> Result:
    if seat.role == "gm" and seat.is_local:
        return seat.campaign.do(request, **options)
    return write_from_afar(seat, request, options)


def _say_time_understood(typed: str | None, written: Written) -> None:
    """Where its year was not spelled out. An amendment keeps the time in its request."""
    entry = written.result.entry
    if typed and (when := entry.when or entry.request.get("when")) and when[:4] not in narrow(typed):
        written.result.notices.append({"type": "time_understood", "typed": typed, "when": when})


def _add_next_steps(call: Call, written: Written) -> None:
    """They are for a person who is about to type the next line. Held dice say what they wait for to anyone."""
    entry, seat = written.result.entry, call.seat
    is_wanted = not (seat.interface == "script" or seat.wants_json) or has_event(entry, DiceHeld)
    if entry.changes and is_wanted and not written.is_preview:
        try:
            written.next_steps = waiting_after(call.draft(), entry)
        except Exception as error:  # the entry is stored, so this must not pass for its refusal
            call.warnings.append(as_refusal(error).as_event())
