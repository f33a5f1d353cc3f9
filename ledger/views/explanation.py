"""All that bears on one entry."""

from collections.abc import Iterator

from ledger.campaign import Campaign
from ledger.dice.derivation import follows, gives
from ledger.engine.draft import Draft
from ledger.engine.registry import command_of
from ledger.engine.view import View
from ledger.language.blocks import Block, Heading, Labelled, Text, indented
from ledger.language.catalogues import lookup
from ledger.language.voice import Voice
from ledger.log.entry import Fields, Key, Label, number_of
from ledger.log.merged import brought_by
from ledger.tabletop.identity import campaign_id
from ledger.tabletop.rulings import rulings
from ledger.views import story
from ledger.views.changes import changes_by
from ledger.views.lines import Line, line_of, revised_line
from ledger.views.log import line_json, line_story
from ledger.views.rules import in_force


class Explanation(View):
    line: Line
    command: str
    rules: list[str]
    rulings: dict[str, str]
    key: Key | None
    is_verified: bool | None
    # Keys between the last one revealed and this.
    skipped_keys: int
    # Disputes, verdicts and revelations.
    later: list[Fields]
    is_kept_sealed: bool

    def blocks(self, voice: Voice) -> Iterator[Block]:
        entry, original = self.line.entry, self.line.original
        yield from self._circumstances(voice)
        yield Text()
        lines = line_story(voice, self.line)
        yield Labelled(" ", [*lines, Text(voice.say("show_sealed"))] if self.is_kept_sealed else lines)
        yield from _part(voice.say("heading_merged"), story.merged_moves(voice, entry))
        talk = [voice.say("changed", name=who, fields=text) for who, text in story.talk(voice, entry)]
        yield from _part(voice.say("heading_talk"), talk)
        yield from self._dice(voice)
        changes = changes_by(voice, entry, None)
        yield from _part(voice.say("heading_changed"), changes)
        if original:
            first = story.story(voice, original) + story.draw_lines(voice, original)
            yield from _part(voice.say("show_original"), first)
        yield from _part(voice.say("heading_later"), [f"#{event['at']} {voice.event(event)}" for event in self.later])
        yield from _part(voice.say("show_rules"), self._grounds(voice))

    def _grounds(self, voice: Voice) -> list[str]:
        named = [f"{rule} {voice.say(f'rule.{rule}')}" if lookup(f"rule.{rule}") else rule for rule in self.rules]
        return named + [in_force(voice, key, value) for key, value in self.rulings.items()]

    def _circumstances(self, voice: Voice) -> Iterator[Block]:
        entry = self.line.entry
        yield Text(f"#{entry.label} {voice.typed(voice.command(self.command))}", "bold", is_verbatim=True)
        yield Text(voice.say("show_time", at=entry.at, when=entry.when, by=entry.by))
        yield from map(Text, story.remarks(voice, entry))
        if entry.force:
            yield Text(voice.say("show_forced", reason=entry.force))
        yield Text(voice.say(f"standing_{self.line.standing}", by=self.line.by))

    def _dice(self, voice: Voice) -> Iterator[Block]:
        entry = self.line.entry
        drawn = story.holder_of_dice(entry)
        for part in filter(None, (drawn, self.line.secret)):
            yield from _part(voice.say("heading_dice", origins=story.origin_words(part)), story.draw_lines(voice, part))
        if "word" in story.origins(drawn):
            yield Text(f"  {voice.say('meaning_word')}")
        if self.key:
            verdict = voice.say("show_verified" if self.is_verified else "show_not_verified")
            yield Text(f"  {verdict}", "good" if self.is_verified else "bad")
            witness = story.witness_of(entry)
            yield Text("  " + (voice.say("show_witness", name=witness) if witness else voice.say("show_no_witness")))
            grounds = [voice.say("show_key", number=self.key.number, value=self.key.value)]
            if entry.witness:
                grounds.append(voice.say("show_bits", bits=(entry.challenge or "").rpartition(" ")[2]))
            yield from (Text(f"  {text}", "dim", is_verbatim=True) for text in grounds)
        if self.skipped_keys:
            yield Text(f"  {voice.say('show_skipped_keys', count=self.skipped_keys)}", "warn")

    def as_json(self) -> dict[str, object]:
        grounds = {"command": self.command, "rules": self.rules, "rulings": self.rulings, "later": self.later}
        keyed = {"verified": self.is_verified, "key": self.key, "skipped_keys": self.skipped_keys}
        return line_json(self.line) | grounds | keyed


def _part(heading: str, lines: list[str]) -> list[Block]:
    return [Heading(heading), indented(lines)] if lines else []


def explain(campaign: Campaign, label: Label, *, with_secret: bool = False) -> Explanation:
    history, number = campaign.retold(), number_of(label)
    written, timeline = history.move(label), history.timeline(number, number)
    inserted = timeline.revision(number) if written.is_correction else None
    line = revised_line(inserted.entry, timeline) if inserted and inserted.entry else line_of(written, timeline)
    line.secret = history.secret(written) if with_secret and not written.is_correction else None
    before = campaign.state(max(1, int(line.entry.place[0]) - 1))
    cited, then = story.citations(line.entry), rulings(Draft.viewing(before))
    key = written.key if any(draw.origin == "key" for draw in line.entry.draws) else None
    # A merged move's key belongs to the chain of the copy that rolled it.
    chains = [each.commitment for each in brought_by(history.entry(number)) if each.move.label == label]
    earlier = Key(0, chains[0]) if chains else before.key
    is_verified = key and follows(key, earlier) and gives(campaign_id(before), key, written.challenge, written.draws)
    about = history.about(label)
    return Explanation(
        line,
        command_of(line.secret or line.entry),
        sorted((rule for rule in cited if rule not in then), key=lambda rule: (rule[0], int(rule[1:]))),
        {name: then[name] for name in cited if name in then},
        key,
        bool(is_verified) if key else None,
        key.number - before.key.number - 1 if key and is_verified and not chains else 0,
        [later.events[0] | {"at": later.label} for later in about],
        bool(line.entry.sealed)
        and not (with_secret or written.is_correction)
        and all(later.kind != "reveal" for later in about),
    )
