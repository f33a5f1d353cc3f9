"""All that this package can store."""

from ledger.corrections import amend, disputes, losses, merge, undo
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
        merge.Merged, merge.BattlesRenumbered, merge.EnteredInBoth, merge.AlikeInBoth, merge.LeftBehind,
        merge.Overwrote, merge.CameOutOtherwise,
        undo.Undone, undo.Redone, undo.Rewound,
    ),
    records=(
        disputes.Dispute,
    ),
)  # fmt: skip
