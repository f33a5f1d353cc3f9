"""The account of a campaign, as a stream of passages that Markdown and HTML both render."""

from collections.abc import Callable, Iterator, Sequence

from ledger.audit.checkpoint import Checkpoint
from ledger.corrections.disputes import DisputeOpened, DisputeResolved
from ledger.engine.draft import Draft
from ledger.engine.event import Event, Fact, events_of, tag_of
from ledger.engine.record import Record
from ledger.engine.registry import games, record_types
from ledger.engine.upgrades import differences
from ledger.exporters.scope import Scope
from ledger.language.passages import Chart, Contents, Heading, Item, Paragraph, Passage
from ledger.language.voice import Voice
from ledger.log.entry import Entry
from ledger.log.state import State
from ledger.tabletop.identity import Identity
from ledger.views import story
from ledger.views.battles import battle_view
from ledger.views.changes import change_lines, changes_by
from ledger.views.lines import Line
from ledger.views.sessions import Span
from ledger.views.status import Status


def chronicle(scope: Scope, voice: Voice, *, holds_secrets: bool) -> Iterator[Passage]:
    return _Chronicle(scope, voice).passages(holds_secrets=holds_secrets)


class _Chronicle:
    def __init__(self, scope: Scope, voice: Voice) -> None:
        self.scope, self.voice, self.say = scope, voice, voice.say
        self._told: dict[str, int] = {}  # each battle, by the session under which it stands
        self._turns = tuple(shape for game in games() for shape in game.turns)
        self._episode_ends = tuple(shape for game in games() for shape in game.episode_ends)

    def passages(self, *, holds_secrets: bool) -> Iterator[Passage]:
        scope, say = self.scope, self.say
        name = Draft.viewing(scope.state).get(Identity).title
        yield Heading(1, say("chronicle_title", name=name, session=scope.session))
        if holds_secrets:
            yield Paragraph(say("holds_secrets"), is_strong=True)
        if scope.battle:
            yield from self._battle(scope.battle, 2)
        else:
            yield from self._campaign()
        yield from self._on_the_dice()
        yield Heading(2, say("heading_checkpoint"))
        yield Paragraph(
            say("chronicle_checkpoint", entry=scope.state.entry, checkpoint=str(Checkpoint.of(scope.state)))
        )

    def _on_the_dice(self) -> Iterator[Passage]:
        yield Heading(2, self.say("heading_origins"))
        yield from (Item("", [(self.say(f"meaning_{each}"), False)]) for each in story.ORIGINS)
        yield Paragraph(self.say("witnessing_is_claimed"))
        if entries := self.scope.with_other_keys():
            yield Paragraph(self.say("finding", what=self.say("trust_other_keys"), count=len(entries), entries=entries))

    def _campaign(self) -> Iterator[Passage]:
        scope, say = self.scope, self.say
        charts = [chart for game in games() for chart in game.charts]
        before, after, plotted = scope.ends(charts)
        parts = Status.of(after).games
        headings = [span.heading(self.voice) for span in scope.spans]
        yield Heading(2, say("heading_contents"))
        yield Contents(headings)
        if cast := [grid for part in parts if (grid := part.cast(self.voice)).rows]:
            yield Heading(2, say("heading_cast"))
            yield from cast
        for span, heading in zip(scope.spans, headings, strict=True):
            yield Heading(2, heading)
            yield from self._session(span)
        milestones = [shape for game in games() for shape in game.milestones]
        yield from self._digest("heading_milestones", milestones, _is_milestone)
        yield from self._digest("heading_disputes", [DisputeOpened, DisputeResolved])
        yield from self._changes(before, after)
        for chart, series in zip(charts, plotted, strict=True):
            if moving := {name: points for name, points in series.items() if len(points) > 1}:
                yield Chart(say(chart.heading), moving, scope.first, scope.last)
        for part in parts:
            yield from part.appendix(self.voice)

    def _session(self, span: Span) -> Iterator[Passage]:
        needs_heading = False
        # While an episode such as a fight is under way: the heading under which it goes on.
        resumed: Fact | None = None
        continued: set[str] = set()
        for line in self.scope.lines(span):
            entry = line.entry
            if entry.number == span.first and not entry.part:
                yield Paragraph(self.voice.time(entry.time))
            if battle := entry.fought_in:
                needs_heading |= battle not in self._told
                yield from self._battle_in(span, battle, continued)
                continue
            if not line.is_struck and (headings := _episode(entry)):
                opening, resumed = headings
                yield Heading(3, self.voice.event(opening))
            elif needs_heading:
                yield Heading(3, self.voice.event(resumed) if resumed else self.say("heading_meanwhile"))
            needs_heading = not line.is_struck and bool(events_of(entry, *self._episode_ends))
            resumed = None if needs_heading else resumed
            yield from self._entry(line)

    def _battle_in(self, span: Span, battle: str, continued: set[str]) -> Iterator[Passage]:
        """It is told whole where it is first met, and pointed to once from each later session."""
        if battle not in self._told:
            self._told[battle] = span.number
            yield from self._battle(battle, 3)
        elif self._told[battle] < span.number and battle not in continued:
            continued.add(battle)
            yield Paragraph(self.say("battle_continues", battle=battle, session=self._told[battle]))

    def _battle(self, name: str, level: int) -> Iterator[Passage]:
        lines = self.scope.lines_of(name)
        if battle := battle_view(Draft.viewing(self.scope.state), name, lines):
            yield Heading(level, self.voice.event(battle.title))
            yield Paragraph(self.voice.event(battle.closing) if battle.closing else self.say("still_open"))
        else:
            yield Heading(level, self.say("heading_struck_battle", battle=name))
        for line in lines:
            yield from self._entry(line)

    def _entry(self, line: Line) -> Iterator[Passage]:
        entry, voice = line.entry, self.voice
        if entry.kind == "session start" and not (line.is_struck or entry.note or len(entry.events) > 1):
            return  # the heading has said it
        turns = {voice.event(event) for event in events_of(entry, *self._turns)}
        lines = [(text, text in turns) for text in story.story(voice, entry)]
        next_turn = lines.pop()[0] if lines[1:] and lines[-1][1] else None
        if line.secret:
            lines = [
                *lines,
                *((self.say("secret_line", text=text), False) for text in story.story(voice, line.secret)),
            ]
        details = [*story.standing(voice, line.standing, line.by), *story.provenance(voice, entry)]
        for part in filter(None, (entry, line.secret)):
            lines += [(text, False) for text in story.remarks(voice, part)]
            if (drawn := story.holder_of_dice(part)).draws and entry.kind != "chat":
                listed = self.say("detail_gap").join(story.draw_lines(voice, drawn))
                details.append(self.say("detail_dice", origins=story.origin_words(drawn), lines=listed))
        changes = changes_by(voice, entry, None)
        if changes and not line.is_struck:
            details.append(self.say("detail_changes", lines=self.say("detail_gap").join(changes)))
        yield Item(f"#{entry.label}", lines, details, line.is_struck)
        if not line.is_struck:
            yield from self._talk(entry)
        if next_turn and not line.is_struck:
            yield Paragraph(next_turn, is_strong=True)

    def _talk(self, entry: Entry) -> Iterator[Passage]:
        for who, text in story.talk(self.voice, entry):
            yield Item(who, [(text, False)])

    def _digest(
        self, heading: str, shapes: Sequence[type[Event]], is_wanted: Callable[[Event], bool] = bool
    ) -> Iterator[Passage]:
        is_first, tags = True, [tag_of(shape) for shape in shapes]
        for move in self.scope.counted(tags):
            facts = (
                fact for fact, event in zip(story.as_told(move), move.events, strict=True) if event["type"] in tags
            )
            if told := [fact for fact, event in zip(facts, events_of(move, *shapes), strict=True) if is_wanted(event)]:
                if is_first:
                    yield Heading(2, self.say(heading))
                yield Item(f"#{move.label}", [(self.voice.event(event), False) for event in told])
                is_first = False

    def _changes(self, before: State, after: State) -> Iterator[Passage]:
        changes = differences(before.records, after.records)
        changes = [change for change in changes if not record_types().get(change.kind, Record).is_passing]
        if lines := change_lines(self.voice, changes, None):
            yield Heading(2, self.say("heading_changes"))
            yield from (Item("", [(line, False)]) for line in lines)


def _episode(entry: Entry) -> tuple[Fact, Fact] | None:
    return next(filter(None, (game.episode(entry) for game in games())), None)


def _is_milestone(event: Event) -> bool:
    return any(game.is_milestone(event) for game in games() if isinstance(event, game.milestones))
