import pytest


@pytest.fixture
def ward(war):
    war("adjust Ben fate=awaiting_treatment")
    return war


@pytest.mark.parametrize(
    ("face", "fate"),
    [(1, "lost"), (50, "lost"), (51, "unfit"), (70, "unfit"), (71, "scarred"), (94, "scarred"), (95, "fit")],
)
def test_w27_the_four_outcomes(ward, face, fate):
    ward(f"heal Ben --healer Bix --dice {face}")
    assert ward.sheet("Ben", "fate") == fate
    ward.refuses("heal Ben --healer Bix", "needs_no_treatment")


def test_w27_the_best_outcome_is_as_before_the_battle(war):
    war("adjust Ben fate=scarred", "adjust Ben fate=awaiting_treatment", "heal Ben --healer Bix --dice 100")
    assert war.sheet("Ben", "fate") == "scarred"


def test_w26_each_further_healer_adds_a_d10_and_outsiders_need_a_reason(ward):
    for healer in ("Ada", "Una"):
        ward.refuses(f"heal Ben --healer Bix --healer {healer}", "healer_needs_reason")
    result = ward("heal Ben --healer Bix --healer Ada,Una --note truce --dice 40,10,1")
    assert ([die["sides"] for die in result["dice"]], ward.sheet("Ben", "fate")) == ([100, 10, 10], "unfit")


def test_w26_who_cannot_treat(ward):
    ward("adjust Bea fate=awaiting_treatment", "adjust Bob fate=lost", "adjust Bix fate=unfit")
    ward.refuses("heal Ben --healer Ben", "heals_self")
    ward.refuses("heal Ben --healer Bea", "cannot_treat")
    ward.refuses("heal Ben --healer Bob", "cannot_treat")
    assert ward("heal Ben --healer Bix")["dice"]


def test_w26_treatment_may_be_once_in_a_lifetime(ward):
    again = ("heal Ben --healer Bix --dice 100", "adjust Ben fate=awaiting_treatment")
    ward(*again, *again, "ruling treatment_limit character")
    ward.refuses(again[0], "treated_before")
    ward("heal Ben --lost")
    assert ward.sheet("Ben", "fate") == "lost"


@pytest.mark.parametrize(("decision", "fate"), [("--bonus", "unfit"), ("--no-bonus", "lost")])
def test_w28_the_bonus_is_decided_after_the_roll(ward, decision, fate):
    ward("heal Ben --healer Bea --dice 26")
    assert ward.status["waiting"][0]["command"] == "heal Ben --bonus"
    ward.refuses("heal Ben --healer Bea --dice 99", "bonus_undecided")
    ward(f"heal Ben {decision}")
    assert ward.sheet("Ben", "fate") == fate


@pytest.mark.parametrize(("ruling", "fate"), [("once", "unfit"), ("each", "scarred")])
def test_w28_once_or_for_each_healer(ward, ruling, fate):
    ward(f"ruling healer_bonus {ruling}", "heal Ben --healer Bea --healer Bob --bonus --dice 25,1")
    assert ward.sheet("Ben", "fate") == fate


@pytest.mark.parametrize(
    ("patient", "healer", "may"),
    [
        ("Ben", "Bob", True),
        ("Ben", "Zia", True),
        ("Ben", "Bix", False),
        ("Ben", "Zoe", False),
        ("Mech", "Amy", True),
        ("Ben", "Amy", False),
    ],
)
def test_w28_who_may_add_it(ward, patient, healer, may):
    ward("adjust Mech fate=awaiting_treatment", "adjust Zoe jobs+=healing-magic")  # too late for Zoe
    line = f"heal {patient} --healer {healer} --bonus --note why --dice 70"
    if may:
        ward(line)
        assert ward.sheet(patient, "fate") == "fit"
    else:
        ward.refuses(line, "no_skilled_healer")


def test_healers_may_post_their_dice_days_apart(ward):
    ward(
        "heal Ben --healer Bix --healer Bea --dice 45 --hold", "heal Ben --healer Bix --healer Bea --dice 6 --no-bonus"
    )
    assert ward.sheet("Ben", "fate") == "unfit"
