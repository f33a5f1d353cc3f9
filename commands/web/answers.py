"""A reply as a bot gets it, and as a page does."""

import re

from msgspec import structs

from commands.declaring.seat import Role, Seat
from commands.interpreter.access import Forbidden
from commands.interpreter.execute import Reply, as_refusal
from commands.web.drawing import draw
from commands.web.meanwhile import Meanwhile
from commands.web.painter import Painter
from ledger.campaign import Campaign
from ledger.corrections.conflicts import in_passing
from ledger.corrections.disputes import Dispute
from ledger.corrections.undo import Redo, Undo, last_move
from ledger.engine.draft import Draft
from ledger.engine.view import View
from ledger.language.blocks import Block, Heading, Text
from ledger.language.catalogues import lookup
from ledger.language.voice import Voice, without_direction_marks
from ledger.log.entry import Entry, encode
from ledger.log.history import History
from ledger.refusal import Refusal
from ledger.tabletop.reading import retold
from ledger.views.explanation import Explanation
from ledger.views.story import MAX_REVISIONS, own_revisions
from ledger.views.written import Written

_STATUSES = {
    "bad_order": 400,
    "bad_answer": 400,
    "bad_after": 400,
    "no_seat": 401,
    "not_awaited": 409,
    "stale_move": 409,
    "text_too_long": 413,
    "too_large": 413,
    "too_fast": 429,
    "table_closing": 503,
}
_THE_MACHINES = (
    "unexpected",
    "table_trouble",
    "no_such_campaign",
    "entries_missing",
    "damaged_entry",
    "forged_snapshot",
)


def _is_the_machines(refusal: Refusal) -> bool:
    """Whether the trouble is with the GM's files or program, and not with the line."""
    return "path" in refusal.facts or refusal.code in _THE_MACHINES


def _discreet_refusal(refusal: Refusal, role: Role) -> Refusal:
    """Only the GM is told about the GM's machine, or that a rule can be overridden."""
    if role == "gm":
        return refusal
    refusal.facts.pop("can_force", None)
    return Refusal("table_trouble") if _is_the_machines(refusal) else refusal


def _discreet(reply: Reply) -> Reply:
    outcome = reply.outcome
    if reply.seat.role == "gm":
        return reply
    if isinstance(outcome, Refusal):
        outcome = _discreet_refusal(outcome, reply.seat.role)
    if isinstance(outcome, Written):
        outcome = structs.replace(outcome, result=structs.replace(outcome.result, notices=[]))
    return structs.replace(reply, outcome=outcome, warnings=[])


def _status(refusal: Refusal) -> int:
    if isinstance(refusal, Forbidden):
        return 403
    return 503 if _is_the_machines(refusal) else _STATUSES.get(refusal.code, 422)


def refusal_for_bot(refusal: Refusal, language: str, role: Role) -> tuple[int, bytes]:
    refusal = _discreet_refusal(refusal, role)
    return _status(refusal), _json(Voice(language).refusal_json(refusal))


def for_bot(reply: Reply) -> tuple[int, bytes]:
    """The status, and the command's JSON."""
    outcome, language = _discreet(reply).outcome, reply.seat.language
    if isinstance(outcome, Refusal):
        return refusal_for_bot(outcome, language, reply.seat.role)
    try:
        fields = outcome.as_json()
        return 200, _json(
            {"html": draw("answers.blocks", outcome.blocks(Voice(language)))} if fields is None else fields
        )
    except Exception as error:  # an export is made as it is read
        return for_bot(structs.replace(reply, outcome=as_refusal(error)))


def _json(value: object) -> bytes:
    return without_direction_marks(encode(value).decode()).encode()


def for_page(
    reply: Reply, *, line: str, is_shown: bool, is_trial: bool = False, label: str = "", is_late: bool = False
) -> dict[str, object]:
    """What a button did needs no telling, since the story has it, unless it `is_shown` as a typed line's answer is.

    A refused tap is named by its `label` if it `is_late` or was overtaken, since its button may be gone by then.
    """
    reply = _discreet(reply)
    outcome, voice = reply.outcome, Voice(reply.seat.language)
    if isinstance(outcome, Refusal):
        if outcome.code == "conflicts" and "--yes" not in line:
            html = _conflict(voice, outcome, line)
        else:
            lines, meanwhile = _refusal_lines(voice, outcome, is_shown=is_shown), _meanwhile(reply.seat, outcome, line)
            if label and (is_late or meanwhile):
                html = draw("answers.overtaken", voice, label, lines, meanwhile)
            else:
                html = draw("answers.refusal", lines)
        return {"is_done": False, "code": outcome.code, "html": html}
    try:
        warnings = [_without_program(voice.event(warning)) for warning in reply.warnings]
        html = (_view(reply, outcome, line) if is_shown or is_trial else "") + (
            draw("answers.warnings", warnings) if warnings else ""
        )
    except Exception as error:
        return for_page(structs.replace(reply, outcome=as_refusal(error)), line=line, is_shown=is_shown)
    return {"is_done": True, "html": html}


def _meanwhile(seat: Seat, refusal: Refusal, line: str) -> Meanwhile | None:
    if seat.after is None or _is_the_machines(refusal):
        return None
    draft = Draft.viewing(seat.campaign.state())
    if seat.after >= draft.state.entry:
        return None
    voice = Painter(draft).voice(seat.language, is_gm=seat.role == "gm")
    meanwhile = Meanwhile.of(retold(seat.campaign.store, draft.state), voice, refusal, line, seat.after)
    return meanwhile if meanwhile.told else None


def _conflict(voice: Voice, refusal: Refusal, line: str) -> str:
    """The button takes the place of the advice, which follows the indented account of what would not fit."""
    told = [
        each | {"command": each["command"].partition(" --")[0]} if "command" in each else each
        for each in refusal.facts["told"]
    ]
    cause, *rest = voice.event(refusal.as_event() | {"told": told}).split("\n")
    way_out = draw("answers.way_out", voice.say("page_afresh", entry=refusal.facts["first"]), f"{line} --afresh")
    return way_out + draw("answers.refusal", [cause, *(each for each in rest if each.startswith(" "))])


def _refusal_lines(voice: Voice, refusal: Refusal, *, is_shown: bool) -> list[str]:
    """Advice on what to type is for one who has a command line. A sentence `on_page.CODE` leaves out that on shells."""
    key = f"on_page.{refusal.code}"
    cause, *advice = (voice.say(key, **refusal.facts) if lookup(key) else voice.refusal(refusal)).split("\n")
    return [cause, *(_without_program(line) for line in advice if is_shown or not re.search("ledger |--|moves", line))]


def _without_program(text: str) -> str:
    return re.sub(r"(: |：|`)ledger ", r"\1", text.replace("ledger --help", "ledger help"))


def _view(reply: Reply, view: View, line: str) -> str:
    seat = reply.seat
    draft = Draft.viewing(seat.campaign.state())
    voice = Painter(draft).voice(seat.language, is_gm=seat.role == "gm")
    if isinstance(view, Written) and view.is_preview:
        told = [next(view.blocks(voice)), *_dropped(seat.campaign.retold(), voice, view.result.entry)]
        return draw("answers.preview", voice, told, line, draft.state.entry)
    if not isinstance(view, Explanation):
        return draw("answers.blocks", view.blocks(voice))
    return _explanation(seat, voice, draft, view)


def _dropped(history: History, voice: Voice, correction: Entry) -> list[Block]:
    """What those entries were, since the dialog covers the story."""
    labels = [each.label for each in own_revisions(correction) if not (each.quiet or each.entry)][:MAX_REVISIONS]
    lines = [Text(f"#{label} {voice.event(in_passing(history.move(label)))}") for label in labels]
    return [Heading(voice.say("page_dropped")), *lines] if lines else []


def _explanation(seat: Seat, voice: Voice, draft: Draft, view: Explanation) -> str:
    entry, blocks = view.line.entry, list(structs.replace(view, is_kept_sealed=False).blocks(voice))
    cut = next((place for place, block in enumerate(blocks) if isinstance(block, Heading)), len(blocks))
    dispute, is_gm = draft.maybe(Dispute, str(entry.label)), seat.role == "gm"
    return draw(
        "answers.explanation",
        voice,
        blocks[:cut],
        blocks[cut:],
        entry,
        view.command,
        seat.role,
        view.is_kept_sealed,
        dispute and dispute.complaint,
        is_gm and _undo_of(seat.campaign.history(), entry),
        is_gm and _can_redo(seat.campaign, entry),
    )


def _can_redo(campaign: Campaign, entry: Entry) -> bool:
    """Whether it is the undo that `redo` would take back."""
    try:
        return entry.kind == "undo" and campaign.preview(Redo()).entry.back_to == entry.number - 1
    except Refusal:
        return False


def _undo_of(history: History, entry: Entry) -> str | None:
    """The line that takes back just this entry, if it is the last of all or of its battle."""
    if (latest := last_move(history)) and latest.label == entry.label:
        return Undo().command_line()
    moves = history.battle(entry.fought_in) if entry.fought_in else []
    return Undo(entry.fought_in).command_line() if moves and moves[-1].label == entry.label else None
