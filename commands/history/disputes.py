"""Disputes, secrets, checkpoints and the audit."""

from contextlib import nullcontext
from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.common import EntryNumber, Everything
from ledger.corrections.disputes import OpenDispute, ResolveDispute, Reveal
from ledger.engine.request import Request
from ledger.engine.view import Statement, View


class CheckpointWord(Statement):
    sentence = "checkpoint_word"
    checkpoint: str
    entry: int


@command("dispute open", "player")
def open_(
    call: Call,
    entry: EntryNumber,
    text: Annotated[str, argument("TEXT", "The complaint.", "異議の内容。", None, rest="text")],
) -> Request:
    """Put a complaint about an entry on the record.

    記録への異議を残します。

    dispute open 12 "The post says 17, not 71." --by Falk
    """
    return OpenDispute(entry, text)


@command("dispute resolve", "gm")
def resolve(
    call: Call,
    entry: EntryNumber,
    text: Annotated[str, argument("TEXT", "The verdict.", "裁定の内容。", None, rest="text")],
) -> Request:
    """Put the verdict on the record. To change the game as well, use `amend` or `void`.

    異議への裁定を残します。結果も変えるなら amend か void を使います。

    dispute resolve 12 "Upheld, and amended."
    """
    return ResolveDispute(entry, text)


@command("reveal", "gm")
def reveal(call: Call, entry: EntryNumber) -> Request:
    """Make a secret public, with proof that it is the one sealed. This cannot be undone.

    シークレットを、封印時のままであることの証明とともに公開します。取り消しはできません。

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
    from ledger.audit.checkpoint import Checkpoint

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
            "キャンペーン、または JSON Lines の書き出し。",
            None,
            touches_files=True,
        ),
    ] = None,
    against: Annotated[
        list[str] | None,
        option("--against CHECKPOINT", "A checkpoint that was kept.", "控えておいたチェックポイント。", "gm"),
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

    ファイル、ハッシュ連鎖、すべての出目とルール、スナップショットを検証し、GMの申告によるものを一覧します。

    audit
    audit --entry 12
    """
    from ledger.audit import checks
    from ledger.exporters import jsonl
    from ledger.views.audit import Audited

    with nullcontext(call.campaign.store) if file is None else jsonl.opened(file) as store:
        report = checks.audit(store, against or (), entry, call.seat.progress)
    if not report.ok:
        call.warn("audit_failed", entry=report.first_bad_entry)
    return Audited(report, entry, everything)
