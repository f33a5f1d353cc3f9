from typing import Literal

from msgspec import field

from ledger.engine.edits import Signed
from ledger.engine.record import Rulings
from ledger.refusal import Refusal


class AdventureRulings(Rulings):
    kind = "adventure_rulings"
    editable = (
        "check_target",
        "group_checks",
        "rank_table",
        "level_rolls",
        "herd_count",
        "decks",
        "strong_attack_cost",
        "xp_base",
    )

    check_target: Signed = 9
    group_checks: Literal["best", "everyone"] = "best"
    rank_table: list[Signed] = field(default_factory=lambda: [5, 7, 9, 11, 12])
    level_rolls: Literal["each", "shared"] = "each"
    herd_count: Literal["2d6", "1d6x2"] = "2d6"
    decks: Literal[1, 2] = 2
    strong_attack_cost: Literal["stacked", "flat"] = "stacked"
    xp_base: Literal["each", "once"] = "each"

    def check(self) -> None:
        # A rank that no roll reaches would make A10 roll again for ever.
        tops = self.rank_table
        if len(tops) != 5 or tops != sorted(set(tops)) or tops[0] < 2 or tops[-1] != 12:
            raise Refusal("bad_rank_table")
