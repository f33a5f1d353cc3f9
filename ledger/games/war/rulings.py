from typing import Literal

from ledger.engine.record import Rulings


class WarRulings(Rulings):
    kind = "war_rulings"
    editable = (
        "natural_one",
        "half_troops",
        "reinforcement_limit",
        "sortie",
        "treatment_limit",
        "healer_bonus",
        "ban_scope",
    )

    natural_one: Literal["modified", "fumbles"] = "modified"
    half_troops: Literal["down", "up"] = "down"
    reinforcement_limit: Literal["side", "battle"] = "side"
    sortie: Literal["bouts", "single"] = "bouts"
    treatment_limit: Literal["loss", "character"] = "loss"
    healer_bonus: Literal["once", "each"] = "once"
    ban_scope: Literal["territory", "target"] = "territory"  # a new campaign takes `starting_rulings`
