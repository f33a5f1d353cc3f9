"""Treating a PC who has been judged lost (W26 to W28)."""

from typing import Literal

from ledger.engine import holds
from ledger.engine.draft import Draft
from ledger.engine.edits import LARGEST
from ledger.engine.event import Event
from ledger.engine.request import Request
from ledger.games.war.eligibility import require_unjudged
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Attempt, Faction, Fate, Pc
from ledger.refusal import Refusal

Recovery = Literal["lost", "unfit", "scarred", "whole"]
HEALER_BONUS = 25


class TreatmentRolled(Event):
    who: str
    healers: list[str]
    faces: list[int]
    total: int


class BonusPending(Event):
    who: str
    bonus: int
    without: Fate
    with_bonus: Fate


class BonusDeclined(Event, tag="healer_declined"):
    """`healers` decline, and it is left to `names`."""

    who: str
    healers: list[str]
    names: list[str]


class Treated(Event):
    how: Recovery
    who: str
    healers: list[str]
    rolled: int
    bonus: int
    total: int
    fate: Fate


class DeclaredLost(Event):
    who: str


def with_healing_magic(draft: Draft) -> list[str]:
    return [pc.name for pc in draft.all(Pc) if pc.has_job("healing-magic")]


def set_fate(draft: Draft, pc: Pc, fate: Fate, registered: list[str] | None = None) -> None:
    """`registered` is `with_healing_magic`, from a caller that sets many fates at once."""
    holds.lapse(draft, holds.held(draft, command=f"{Treat(pc.name).command_line()} "))
    is_judged = fate == "awaiting_treatment"
    pc.fate_before = pc.fate if is_judged and pc.fate in ("scarred", "unfit") else "fit"
    pc.fate, pc.attempt, pc.judged_at = fate, None, draft.entry.time if is_judged else None
    # W28 counts healing magic only if it was registered before the loss.
    pc.registered_healers = [] if not is_judged else with_healing_magic(draft) if registered is None else registered


def band(total: int) -> Recovery:
    return "lost" if total <= 50 else "unfit" if total <= 70 else "scarred" if total <= 94 else "whole"


def fate_after(patient: Pc, total: int) -> Fate:
    """Treatment never leaves anyone better than they were before the battle."""
    outcome = band(total)
    if outcome == "whole" or (outcome, patient.fate_before) == ("scarred", "unfit"):
        return patient.fate_before
    return outcome


def is_comrade(healer: Pc, patient: Pc) -> bool:
    return healer.faction is not None and healer.faction == patient.faction


def possible_bonus(draft: Draft, patient: Pc, healers: list[Pc]) -> int:
    def is_skilled(healer: Pc) -> bool:
        # Before a loss, as when asking for odds, whoever has it now will have registered it.
        is_registered = healer.name in patient.registered_healers or patient.fate != "awaiting_treatment"
        is_brigade = healer.faction is not None and draft.get(Faction, healer.faction).brigade
        return (
            healer.has_job("shrine-maiden")
            or healer.has_job("priest")
            or (healer.has_job("healing-magic") and is_brigade and is_registered)
            or (healer.has_job("mechanic") and patient.has_job("machine-knight"))
        )

    skilled = sum(map(is_skilled, healers))
    return HEALER_BONUS * (skilled if draft.get(WarRulings).healer_bonus == "each" else min(1, skilled))


def bonus_givers(draft: Draft, patient: Pc) -> list[str]:
    """Of the healers in an attempt that waits, those whose skill it waits on, and who have not declined."""
    attempt = patient.attempt
    names = [name for name in attempt.healers if name not in attempt.declined] if attempt else []
    healers = (draft.maybe(Pc, name) for name in names)
    return [healer.name for healer in healers if healer and possible_bonus(draft, patient, [healer])]


def is_bonus_moot(patient: Pc) -> bool:
    """Whether the attempt that waits ends in the same fate with its bonus and without."""
    attempt = patient.attempt
    return attempt is not None and fate_after(patient, attempt.total) == fate_after(
        patient, attempt.total + attempt.bonus
    )


class Treat(Request, tag="heal"):
    """With `healer`, roll. With only `bonus`, decide a roll that waits. With `lost`, nobody will treat them.

    `for_` declines the bonus for those healers alone. The roll waits on while another could give it.
    """

    argument_count = 1

    patient: str
    healer: list[str] = []
    bonus: bool | None = None
    lost: bool = False
    for_: list[str] = []

    def decide(self, draft: Draft) -> None:
        patient = draft.find(Pc, self.patient)
        self.patient = patient.name
        if patient.fate != "awaiting_treatment":
            raise Refusal("needs_no_treatment", who=patient.name, fate=patient.fate)
        if self.for_ and self._leaves_it_to_others(draft, patient):
            return
        if patient.attempt and (self.healer or self.lost or self.bonus is None):
            raise Refusal("bonus_undecided", who=patient.name, total=patient.attempt.total)
        if not patient.attempt and bool(self.healer) == self.lost:
            raise Refusal("treat_how", who=patient.name)
        if self.lost:
            set_fate(draft, patient, "lost")
            draft.tell(DeclaredLost(patient.name))
            return
        attempt = patient.attempt or self._roll(draft, patient)
        if attempt.bonus and self.bonus is None:
            patient.attempt = attempt
            fates = fate_after(patient, attempt.total), fate_after(patient, attempt.total + attempt.bonus)
            draft.tell(BonusPending(patient.name, attempt.bonus, *fates))
            return
        bonus = attempt.bonus if self.bonus else 0
        total = attempt.total + bonus
        set_fate(draft, patient, fate_after(patient, total))
        draft.tell(Treated(band(total), patient.name, attempt.healers, attempt.total, bonus, total, patient.fate))

    def _leaves_it_to_others(self, draft: Draft, patient: Pc) -> bool:
        attempt, givers = patient.attempt, bonus_givers(draft, patient)
        if attempt is None or self.bonus is not False or self.healer or self.lost:
            raise Refusal("for_only_declines", who=patient.name)
        self.for_ = draft.split_names(Pc, self.for_)
        if stranger := next((name for name in self.for_ if name not in givers), None):
            raise Refusal("no_bonus_to_decline", who=stranger, names=givers)
        others = [name for name in givers if name not in self.for_]
        if others:
            attempt.declined = [*attempt.declined, *self.for_]
            # Where each healer's skill counts, theirs goes with them.
            attempt.bonus = min(attempt.bonus, possible_bonus(draft, patient, [draft.get(Pc, name) for name in others]))
            draft.tell(BonusDeclined(patient.name, self.for_, others))
        return bool(others)

    def _roll(self, draft: Draft, patient: Pc) -> Attempt:
        self.healer = draft.split_names(Pc, self.healer)
        healers = [draft.get(Pc, name) for name in self.healer]
        if patient.treatments and draft.get(WarRulings).treatment_limit == "character":
            draft.forbid(Refusal("treated_before", who=patient.name))
        for healer in healers:
            if healer is patient:
                raise Refusal("heals_self", who=patient.name)
            require_unjudged(draft, healer.name)
            if healer.fate in ("lost", "awaiting_treatment"):
                draft.forbid(Refusal("cannot_treat", who=healer.name, fate=healer.fate))
            if not (is_comrade(healer, patient) or draft.entry.note):
                draft.forbid(Refusal("healer_needs_reason", who=healer.name))
        bonus = possible_bonus(draft, patient, healers)
        if self.bonus and not bonus:
            raise Refusal("no_skilled_healer")
        faces = [draft.chance.die(10 if index else 100, "treatment", name) for index, name in enumerate(self.healer)]
        patient.treatments = min(LARGEST, patient.treatments + 1)
        draft.tell(TreatmentRolled(patient.name, self.healer, faces, sum(faces)))
        return Attempt(self.healer, sum(faces), bonus, draft.entry.time)

    def hold_key(self) -> str:
        return Treat(self.patient, lost=self.lost).command_line()

    def command_line(self) -> str:
        return super().command_line() + (" --no-bonus" if self.bonus is False else "")
