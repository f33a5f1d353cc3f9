"""Disputes, secrets, checkpoints and the audit."""

from contextlib import nullcontext
from typing import TYPE_CHECKING, Annotated

from commands.declare import EntryNumber, Everything, argument, command, option
from commands.desk import Desk, Failed
from commands.screen import heading, print_table, progress
from ledger.audit.trust import KINDS
from ledger.corrections.disputes import OpenDispute, ResolveDispute, Reveal
from ledger.engine.request import Request

if TYPE_CHECKING:
    from ledger.audit.checks import Report

LISTED = 15
_LISTED_ON_TRUST = ("declared", "abandoned", "amendments")


@command("dispute open")
def open_(
    desk: Desk, entry: EntryNumber, text: Annotated[list[str], argument("TEXT", "The complaint.", "異議の内容。")]
) -> Request:
    """Put a complaint about an entry on the record.

    記録への異議を残します。

    dispute open 12 "The post says 17, not 71." --by Falk
    """
    return OpenDispute(entry, " ".join(text))


@command("dispute resolve")
def resolve(
    desk: Desk, entry: EntryNumber, text: Annotated[list[str], argument("TEXT", "The verdict.", "裁定の内容。")]
) -> Request:
    """Put the verdict on the record. To change the game as well, use `amend` or `void`.

    異議への裁定を残します。結果も変えるなら amend か void を使います。

    dispute resolve 12 "Upheld, and amended."
    """
    return ResolveDispute(entry, " ".join(text))


@command("reveal")
def reveal(desk: Desk, entry: EntryNumber) -> Request:
    """Make a secret public, with proof that it is the one sealed. This cannot be undone.

    シークレットを、封印時のままであることの証明とともに公開します。取り消しはできません。

    reveal 12
    """
    return Reveal(entry)


@command("checkpoint", writes=False)
def checkpoint(desk: Desk) -> None:
    """Print one word for the players to keep. With it, `audit --against` catches a log that is later cut or
    rewritten.

    プレイヤーに控えてもらう文字列を表示します。後で記録が切り捨てられたり作り直されたりしても、
    audit --against で検出できます。

    checkpoint
    """
    from ledger.audit.checkpoint import Checkpoint

    kept = Checkpoint.of(desk.campaign.state())
    desk.warn_of_missing()
    desk.report("checkpoint_word", checkpoint=str(kept), entry=kept.entry)


@command("audit", writes=False)
def audit(
    desk: Desk,
    file: Annotated[
        str | None,
        argument(
            "FILE",
            "A .ledger or .jsonl file, in place of this campaign.",
            "キャンペーン、または JSON Lines の書き出し。",
        ),
    ] = None,
    against: Annotated[
        list[str] | None,
        option("--against CHECKPOINT", "A checkpoint that was kept.", "控えておいたチェックポイント。"),
    ] = None,
    entry: Annotated[
        int | None,
        option("--entry N", "Check only this entry's dice and rules.", "ダイスとルールはこの記録だけ確認します。"),
    ] = None,
    everything: Everything = False,
) -> None:
    """Check the file, the hash chain, every die, every rule and the snapshots, and list what rests on the GM's word.

    ファイル、ハッシュ連鎖、すべての出目とルール、スナップショットを検証し、GMの申告によるものを一覧します。

    audit
    audit --entry 12
    """
    from ledger.audit import checks as auditing
    from ledger.exporters import jsonl

    with progress(desk) as update, nullcontext(desk.campaign.store) if file is None else jsonl.opened(file) as store:
        report = auditing.audit(store, against or (), entry, update)
    if desk.as_json:
        desk.print_json(report)
    else:
        _show(desk, report, entry, None if everything else LISTED)
    if not report.ok:
        desk.warn(desk.say("audit_failed", entry=report.first_bad_entry))
        raise Failed


def _show(desk: Desk, report: "Report", only: int | None, limit: int | None) -> None:
    say = desk.say
    rows = [
        (
            say(f"check_{name}"),
            say(f"verdict_{verdict.status}"),
            desk.voice.event(verdict.problem) if verdict.problem else "",
        )
        for name, verdict in report.verdicts.items()
    ]
    print_table(desk, rows, fixed=2)
    desk.print()
    desk.print_prose(say("audit_counts", **report.dice))
    for name, found in report.findings.items():
        if name == "unguarded":
            desk.print_prose(say("finding_unguarded"))
        elif name not in _LISTED_ON_TRUST:
            desk.print_prose(_listed(desk, f"finding_{name}", found.entries, found.count, limit))
    if report.on_trust:
        heading(desk, say("heading_on_trust"))
    for kind in KINDS:
        if entries := [each.entry for each in report.on_trust if each.kind == kind]:
            desk.print_prose("  " + _listed(desk, f"trust_{kind}", entries, len(entries), limit))
    desk.print()
    for override in report.overrides:
        desk.print_prose(say("finding_override", **override), "warn")
    if report.verdicts["checkpoint"].status == "unchecked":
        desk.print_prose(say("audit_no_checkpoint"), "dim")
    passed = say("audit_passed", entries=report.entries, only=only) if report.ok else ""
    trusted = len({each.entry for each in report.on_trust})
    desk.print_prose(say("audit_trust", passed=passed, count=trusted), "good" if report.ok and not trusted else "bold")


def _listed(desk: Desk, key: str, entries: list[int], count: int, limit: int | None) -> str:
    shown = entries[-limit:] if limit else entries
    return desk.say("finding", what=desk.say(key), count=count, entries=shown, is_cut=count > len(shown))
