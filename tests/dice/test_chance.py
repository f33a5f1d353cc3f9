import os
import shutil
from collections import Counter

import pytest

from ledger.dice import keyring
from ledger.dice.cards import parse_card
from ledger.dice.chance import Live
from ledger.dice.derivation import CHAIN_LENGTH, accept
from ledger.refusal import Refusal
from tests.game import Game, events


@pytest.mark.parametrize("size", [1, 2, 6, 10, 54, 100, 108, 10_000])
def test_the_sampler_is_exactly_uniform(size):
    faces = Counter(accept(number, size, 2**16) for number in range(2**16))
    assert faces.pop(None, 0) == 2**16 % size
    assert faces == dict.fromkeys(range(1, size + 1), 2**16 // size)


def test_the_sampler_rejects_the_last_partial_run_of_64_bit_numbers():
    assert [accept(2**64 - back, 6) for back in (5, 4, 1)] == [6, None, None]


@pytest.mark.parametrize("typed", ["H7", "h7", "♥7", "♥️7", "ハート7", "ハートの７", "7H", "Ｈ７", "heart7"])
def test_a_card_however_it_is_typed(typed):
    assert parse_card(typed) == "H7"


def test_a_generated_deal_never_repeats_a_card_of_one_deck():
    assert len(set(Live(generator=lambda size: size // 2 + 1).deal([""] * 54, 1, "draw"))) == 53


@pytest.mark.parametrize(
    ("dice", "code"),
    [
        ("1", "needs_dice"),
        ("1,2,3", "dice_left_over"),
        ("1,7", "no_such_face"),
        ("0,1", "no_such_face"),
        ("1,x", "not_a_number"),
    ],
)
def test_wrong_typed_dice_are_refused(war, dice, code):
    war.refuses(f"roll 2d6 --dice {dice}", code)


def test_held_dice_may_come_one_at_a_time_and_the_rest_be_generated(war):
    war("roll 3d6 --dice 1 --hold", "roll 3d6 --dice 2 --hold")
    assert [die["face"] for die in war("roll 3d6")["dice"]][:2] == [1, 2]
    assert (war.status["waiting"], war.audit().dice) == (
        [],
        {"verified": 1, "declared": 2, "abandoned": 0},
    )


def test_no_refusal_or_preview_spends_or_shows_a_key(adventure):
    adventure("encounter start --enemy Rat:1 --dice 1,6")
    for line in (
        "encounter enemies --cards H,H,H,H,H",
        "encounter enemies --dice 1,1",
        "roll 1d6/0",
        "amend 2 roll 1d6",
    ):
        with pytest.raises(Refusal):
            adventure(line)
    adventure("odds 2d6", "status", "amend 2 --dice 6,1", "roll 1d6")
    assert adventure.campaign.state().key.number == 1


def test_a_generated_die_is_recorded_even_when_it_divides_by_zero(war):
    result = war("roll 6/(1d1-1)")
    assert (result["total"], result["dice"], len(events(result, "spoiled"))) == (None, [{"sides": 1, "face": 1}], 1)
    war.refuses("roll 6/(1d1-1) --dice 1", "division_by_zero")


def test_only_a_challenge_changes_what_a_key_gives(war, folder):
    def faces_in_a_copy(name, line):
        shutil.copytree(folder / "data", folder / name)
        os.environ["XDG_DATA_HOME"] = os.environ["LOCALAPPDATA"] = str(folder / name)
        copy = Game(shutil.copy(war.path, folder / f"{name}.ledger"))
        dice = copy(line)["dice"]
        copy.close()
        return dice

    plain = faces_in_a_copy("a", "roll 9d100")
    assert faces_in_a_copy("b", "roll 4d100+5d100 again --note x --by me --when 2026/1/1") == plain
    assert faces_in_a_copy("c", "roll 9d100 --challenge heron") != plain


def test_a_restored_copy_skips_the_keys_already_used(war):
    war("backup old.ledger", "roll 1d6", "roll 1d6", "-c old.ledger roll 1d6")
    assert war("-c old.ledger show 2")["key"][0] == 3
    assert war("audit old.ledger")["findings"]["skipped_keys"]["entries"] == [2]


@pytest.mark.parametrize("mishap", ["missing", "damaged", "spent"])
def test_with_no_usable_secret_a_new_commitment_is_written_and_play_goes_on(war, mishap):
    for path in (keyring.data_folder() / "keys").iterdir():
        stored = path.read_bytes()
        path.unlink()
        if mishap != "missing":
            path.write_bytes(stored[:20] if mishap == "damaged" else CHAIN_LENGTH.to_bytes(8) + stored[8:])
    war.refuses("duel start Ada Nobody", "unknown_name")
    assert war("roll 1d6")["entry"] == 3
    assert war.audit().findings["commitments"].entries == [2]
    assert events(war("undo"), "undone", "entry") == [3]
    war.refuses("undo", "nothing_to_undo")


def test_the_secret_is_private_and_never_in_the_campaign(war):
    war("roll 1d6")
    data = war.path.read_bytes()
    for path in (keyring.data_folder() / "keys").iterdir():
        assert os.name != "posix" or path.stat().st_mode & 0o077 == 0
        waypoint = path.read_bytes()[8:40]
        assert waypoint not in data and waypoint.hex().encode() not in data


def test_held_dice_cannot_be_sidestepped_and_never_serve_a_later_roll(starter):
    starter("siege outpost Greymoor Beacon --attacker Asta --captain Agate", "siege muster attack --dice 1 --hold")
    starter("encounter start --enemy Wyrm:1 --dice 6,1", "encounter attack Hana --dice 1 --hold")
    starter("adjust Berit fate=awaiting_treatment", "heal Berit --healer Falk,Sayo --dice 1 --hold")
    starter.refuses("siege auto", "dice_are_held")
    starter.refuses("encounter auto", "dice_are_held")
    endings = ("siege cancel", "encounter end", "heal Berit --lost")
    assert [events(starter(line), "hold_lapsed", "entry") for line in endings] == [[3], [5], [7]]
    assert starter.status["waiting"] == []


def test_a_batch_never_gives_back_keys_that_a_copy_has_revealed_meanwhile(war):
    war("backup copy.ledger")
    with war.campaign.batch():
        war.campaign.roll("1d6")
        revealed = war("-c copy.ledger roll 1d6", "-c copy.ledger show 2")["key"][0]
    assert war.campaign.roll("1d6").entry.key.number > revealed
