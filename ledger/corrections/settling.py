"""What a correction is told about the entries that conflict with it."""

from msgspec import structs

from ledger.engine.request import Request, option_words
from ledger.log.entry import Label, Revision


class Correction(Request, kw_only=True):
    """Entries to drop, and new dice or cards by entry. `afresh` drops what conflicts, and the rest of its battle."""

    is_move = False
    drop: list[Label] = []
    dice_for: dict[str, list[int]] = {}
    cards_for: dict[str, list[str]] = {}
    afresh: bool = False

    @property
    def settled(self) -> set[str]:
        return {*map(str, self.drop), *self.dice_for, *self.cards_for}

    def called(self, revisions: list[Revision]) -> list[str]:
        """What its options call each move that is revised."""
        return [str(each.label) for each in revisions]

    def settling_words(self) -> list[str]:
        fields, words = structs.asdict(self), [f"--drop {label}" for label in self.drop]
        for key in ("dice_for", "cards_for"):
            for label, draws in fields[key].items():
                words += option_words({key: f"{label}={','.join(map(str, draws))}"})
        return words + ["--afresh"] * self.afresh
