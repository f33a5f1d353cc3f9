import re

from msgspec import Struct

from ledger.log.state import State
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.tabletop.identity import campaign_id

DIGITS = 32


class Checkpoint(Struct, frozen=True):
    """What a player keeps, to catch a log that is later cut or rewritten."""

    campaign: str
    entry: int
    hash: str

    @classmethod
    def of(cls, state: State) -> Checkpoint:
        return cls(campaign_id(state)[:8], state.entry, state.hash[:DIGITS])

    @classmethod
    def parse(cls, typed: str) -> Checkpoint:
        found = re.fullmatch("([0-9a-f]{8})-([1-9][0-9]{0,11})-([0-9a-f]{32})", fold(typed))
        if not found:
            raise Refusal("bad_checkpoint", typed=typed)
        return cls(found[1], int(found[2]), found[3])

    def __str__(self) -> str:
        return f"{self.campaign}-{self.entry}-{self.hash}"
