"""Disputes, secrets, checkpoints and the audit."""

from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.common import EntryLabel, Everything
from ledger.corrections.disputes import OpenDispute, ResolveDispute, Reveal
from ledger.engine.request import Request
from ledger.engine.view import Statement, View
lazy from ledger.audit import checks
lazy from ledger.audit.checkpoint import Checkpoint
lazy from ledger.exporters import jsonl
lazy from ledger.exporters.checker import save
lazy from ledger.importers.receipts import read_receipts
lazy from ledger.views.audit import Audited


class CheckpointWord(Statement):
    sentence = "checkpoint_word"
    checkpoint: str
    entry: int


class CheckerWritten(Statement):
    sentence = "wrote_checker"
    path: str


@command("dispute open", "player")
def open_(
    call: Call,
    entry: EntryLabel,
    text: Annotated[str, argument("TEXT", "The complaint.", "異議の内容。", None, rest="text")],
) -> Request:
    """Put a complaint about an entry on the record.

    記録に異議を申し立てます。

    dispute open 12 "The post says 17, not 71." --by Falk
    """
    return OpenDispute(entry, text)


@command("dispute resolve", "gm")
def resolve(
    call: Call,
    entry: EntryLabel,
    text: Annotated[str, argument("TEXT", "The verdict.", "裁定の内容。", None, rest="text")],
) -> Request:
    """Put the verdict on the record. To change the game as well, use `amend` or `void`.

    異議への裁定を記録します。結果も変えるなら amend か void を使います。

    dispute resolve 12 "Upheld, and amended."
    """
    return ResolveDispute(entry, text)


@command("reveal", "gm")
def reveal(call: Call, entry: EntryLabel) -> Request:
    """Make a secret public, with proof that it is the one sealed. This cannot be undone.

    シークレットを、書き換えていないことの証明とともに公開します。取り消しはできません。

    reveal 12
    """
    return Reveal(entry)


@command("checkpoint", "watcher", writes=False)
def checkpoint(call: Call) -> View:
    """Print one word for the players to keep. With it, `audit --against` catches a log that is later cut or
    rewritten.

    プレイヤーに控えてもらう文字列を表示します。後で記録が切り捨てられたり作り直されたりしても、
    audit --against で検出できます。

    checkpoint
    """
    kept = Checkpoint.of(call.campaign.state())
    call.warn_of_missing()
    return CheckpointWord(str(kept), kept.entry)


@command("audit", "gm", writes=False)
def audit(
    call: Call,
    file: Annotated[
        str | None,
        argument(
            "FILE",
            "A .ledger or .jsonl file, in place of this campaign.",
            "キャンペーンのファイル、または JSON Lines。",
            None,
            touches_files=True,
        ),
    ] = None,
    against: Annotated[
        list[str] | None,
        option("--against CHECKPOINT", "A checkpoint that was kept.", "控えておいたチェックポイント。", "gm"),
    ] = None,
    receipts: Annotated[
        list[str] | None,
        option(
            "--receipts FILE",
            "What a player's page saved. Give it once for each player.",
            "プレイヤーがページから保存した控え。人数分指定できます。",
            "gm",
            touches_files=True,
        ),
    ] = None,
    entry: Annotated[
        int | None,
        option(
            "--entry N", "Check only this entry's dice and rules.", "ダイスとルールはこの記録だけ確認します。", "gm"
        ),
    ] = None,
    everything: Everything = False,
) -> View:
    """Check the file, the hash chain, every die, every rule and the snapshots, and list what rests on the GM's word.

    ファイル、ハッシュチェーン、すべての出目とルール、スナップショットを検証し、GMの申告によるものを一覧します。

    audit
    audit --entry 12
    audit players.jsonl --receipts mika.json
    """
    kept = [read_receipts(path) for path in receipts or ()]
    with nullcontext(call.campaign.store) if file is None else jsonl.opened(file) as store:
        report = checks.audit(store, against or (), entry, call.seat.progress, kept)
    if not report.ok:
        call.warn("audit_failed", entry=report.first_bad_entry)
    return Audited(report, entry, everything)


@command("checker", "gm", writes=False, touches_files=True)
def checker(
    call: Call,
    output: Annotated[
        str,
        option(
            "-o --output FILE",
            "Where to write it (check.html).",
            "書き出し先（既定は check.html）。",
            "gm",
            touches_files=True,
        ),
    ] = "check.html",
    overwrite: Annotated[
        bool, option("--overwrite", "Replace a file that is no checker.", "別の内容のファイルも上書きします。", "gm")
    ] = False,
) -> View:
    """Write one web page with which anyone can check an export and receipts, offline and without this program.

    書き出した記録と立会いの控えを、このプログラムなしで、オフラインで検証できるWebページを書き出します。

    checker
    checker -o check.html
    """
    save(Path(output), overwrite=overwrite)
    return CheckerWritten(output)
