"""The audit's report, for reading."""

from collections.abc import Iterator

from ledger.audit.checks import Report
from ledger.audit.trust import KINDS
from ledger.engine.view import View
from ledger.language.blocks import Block, Grid, Heading, Text, indented
from ledger.language.voice import Voice
from ledger.views.breaches import breach_lines

LISTED = 15
_LISTED_ON_TRUST = ("declared", "abandoned", "amendments")


class Audited(View):
    report: Report
    # The one entry whose dice and rules were checked, if not all.
    only: int | None
    is_whole: bool

    @property
    def exit_code(self) -> int:
        return 0 if self.report.ok else 1

    def as_json(self) -> Report:
        return self.report

    def blocks(self, voice: Voice) -> Iterator[Block]:
        report, say = self.report, voice.say
        rows = [
            (say(f"check_{name}"), say(f"verdict_{each.status}"), voice.event(each.problem) if each.problem else "")
            for name, each in report.verdicts.items()
        ]
        dice = {"witnessed": 0} | report.dice
        counts = say("audit_counts", unwitnessed=dice["verified"] - dice["witnessed"], **dice)
        yield from (Grid(rows, fixed=2), Text(), Text(counts))
        yield from self._witnessing(voice)
        yield from self._findings(voice)
        yield Text()
        for override in report.overrides:
            yield Text(say("finding_override", **override), "warn")
        if report.verdicts["checkpoint"].status == report.verdicts["receipts"].status == "unchecked":
            yield Text(say("audit_no_checkpoint"), "dim")
        passed = say("audit_passed", entries=report.entries, only=self.only) if report.ok else ""
        trusted = len({each.entry for each in report.on_trust})
        yield Text(say("audit_trust", passed=passed, count=trusted), "good" if report.ok and not trusted else "bold")

    def _witnessing(self, voice: Voice) -> Iterator[Block]:
        shown = self.report.receipts
        if self.report.verdicts["receipts"].status != "unchecked":
            yield Text(voice.say("receipts_confirm", count=shown.confirmed))
        elif "witnessed" in self.report.dice and self.report.verdicts["chain"].status == "passed":
            yield from (Text(voice.say("witnessing_is_claimed")), Text(voice.say("audit_no_receipts"), "dim"))
        for breach in shown.breaches:
            first, *rest = breach_lines(voice, breach)
            yield from (Text(), Text(first, "warn" if breach.how == "late" else "bad"), indented(rest))
        if shown.breaches:
            yield Text()

    def _findings(self, voice: Voice) -> Iterator[Block]:
        for name, found in self.report.findings.items():
            if name == "unguarded":
                yield Text(voice.say("finding_unguarded"))
            elif name not in _LISTED_ON_TRUST:
                yield Text(self._listed(voice, f"finding_{name}", found.entries, found.count))
        if self.report.on_trust:
            yield Heading(voice.say("heading_on_trust"))
        for kind in KINDS:
            if entries := [each.entry for each in self.report.on_trust if each.kind == kind]:
                yield Text("  " + self._listed(voice, f"trust_{kind}", entries, len(entries)))

    def _listed(self, voice: Voice, key: str, entries: list[int], count: int) -> str:
        shown = entries if self.is_whole else entries[-LISTED:]
        return voice.say("finding", what=voice.say(key), count=count, entries=shown, is_cut=count > len(shown))
