"""Reading the receipts that a player's page saved."""

import os
from pathlib import Path

import msgspec

from ledger.audit.receipts import Receipts
from ledger.importers.text import read_text
from ledger.refusal import Refusal


def read_receipts(path: str | os.PathLike[str]) -> Receipts:
    try:
        return msgspec.json.decode(read_text(Path(path)), type=Receipts)
    except (ValueError, RecursionError) as error:
        raise Refusal("not_receipts", path=str(path), reason=str(error)) from None
