"""All that this package can store."""

from ledger.corrections import amend, disputes, losses, merge, merge_report, undo
from ledger.engine.classes import Classes

CLASSES = Classes(
    requests=(
        amend.Void, amend.Amend,
        disputes.Reveal, disputes.OpenDispute, disputes.ResolveDispute,
        losses.AcceptLoss,
        merge.Merge, merge.MergedSecrets,
        undo.Undo, undo.Redo, undo.Rewind,
    ),
    events=(
        amend.Amended, amend.Voided, amend.Inserted,
        disputes.Revealed, disputes.DisputeOpened, disputes.DisputeResolved,
        losses.LossAccepted,
        merge_report.Merged, merge_report.BattlesRenumbered, merge_report.EnteredInBoth, merge_report.AlikeInBoth,
        merge_report.LeftBehind, merge_report.Overwrote, merge_report.CameOutOtherwise,
        undo.Undone, undo.Redone, undo.Rewound,
    ),
    records=(
        disputes.Dispute,
    ),
)  # fmt: skip
