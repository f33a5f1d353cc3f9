"""The audit lists each outcome that rests on the GM's word."""

import pytest

from tests.game import forge

LONG_AGO = "--when 2026-03-02T21:00+09:00"


def on_trust(game, *file):
    return [(each["entry"], each["kind"]) for each in game(" ".join(["audit", *file]))["on_trust"]]


def test_play_with_generated_dice_rests_on_nobodys_word(starter):
    starter("roll 2d6", "draw", "undo", "redo", "note x --secret", "add character Teo hp=9", "duel start Asta Berit")
    starter("encounter start", "encounter auto")
    assert on_trust(starter) == []
    assert starter.text("audit").splitlines()[-1].endswith("None rests on the GM's word.")


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["roll 1d6 --dice 6"], [(2, "typed_dice")]),
        (["draw --cards joker"], [(2, "typed_cards")]),
        (["check Hana body --result success"], [(2, "declared_result")]),
        (["roll 1d6 --secret --dice 6", "draw --secret"], [(2, "typed_secret"), (3, "secret")]),
        (["adjust Hana hp=1", "add character Hana power=99"], [(2, "adjustment"), (3, "adjustment")]),
        (["ruling check_target 2", "check Hana body", "ruling check_target 9"], [(2, "ruling"), (4, "ruling")]),
        (["check Hana body --target 2"], [(2, "ruling")]),
        (["draw", "undo", "roll 1d6", "rewind 1"], [(2, "undone_draw"), (4, "undone_draw")]),
        (["draw", "note x", "void 2 --yes"], [(2, "undone_draw"), (4, "amendment")]),
        (["roll s1d6", "undo"], [(2, "secret"), (2, "undone_draw")]),
        (["draw", "amend 2 draw 2 --cards H7,H8 --yes"], [(2, "undone_draw"), (3, "typed_cards"), (3, "amendment")]),
        (["note x", "amend 2 --insert adjust Hana hp=1 --yes"], [(3, "adjustment"), (3, "amendment")]),
        (["duel settle Asta Berit", "encounter start", "encounter end"], [(2, "decided"), (4, "decided")]),
        ([f"siege fort Larkfield --attacker Asta {LONG_AGO}", "siege claim"], [(3, "backdated_claim")]),
        (
            ["siege fort Larkfield --attacker Asta", f"amend 2 {LONG_AGO} --yes", "siege claim"],
            [(3, "amendment"), (4, "backdated_claim")],
        ),
        (["siege fort Larkfield --attacker Asta", "siege claim --force nobody"], [(3, "forced")]),
    ],
)
def test_each_way_of_choosing_an_outcome_is_listed_and_counted_in_the_last_line(starter, lines, expected):
    starter(*lines)
    assert on_trust(starter) == expected
    count = len({entry for entry, _ in expected})
    assert starter.text("audit").splitlines()[-1].endswith(f"rest on the GM's word: {count}.")


def test_a_fort_claimed_after_a_real_wait_is_not(starter, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("ledger.times.now", lambda: "2026-03-03T09:00:00+09:00")
        starter(f"siege fort Larkfield --attacker Asta {LONG_AGO}")
    starter("siege claim")
    assert on_trust(starter) == []


def test_a_players_copy_lists_every_secret_since_any_may_be_a_roll(starter):
    starter("note x --secret", "roll 1d6 --secret --dice 6", "export --players -o copy.jsonl")
    assert on_trust(starter, "copy.jsonl") == [(2, "secret"), (3, "secret")]


def test_challenges_that_look_alike_are_one_and_a_reused_one_is_listed(war):
    war('roll 1d6 --challenge "blue heron"', 'roll 1d6 --challenge " Ｂｌｕｅ　 HERON"', "roll 1d6 --challenge other")
    assert (war("show 3")["challenge"], war.audit().findings["reused_challenges"].entries) == ("blue heron", [3])


@pytest.mark.parametrize("hidden", ["\u200b", "\u200d", "\u00ad", "\ufe0f", "\u3164", "\U000e0041", "\x1b"])
def test_an_invisible_character_in_a_challenge_is_refused(war, hidden):
    war.refuses(f"roll 1d6 --challenge blue{hidden}", "invisible_challenge")


def test_one_that_is_in_the_log_all_the_same_is_listed(new_game):
    war = new_game("war", is_audited=False)
    war("roll 1d1 --challenge blue")
    forge(war.path, 2, lambda entry: entry.update(challenge="blue\u200b"))
    assert war.audit().findings["hidden_challenges"].entries == [2]


def test_a_roll_that_was_restored_away_leaves_its_key_unaccounted_for(starter):
    starter("backup before.ledger", "roll 1d100", "restore before.ledger again", "roll 1d100")
    assert on_trust(starter) == [(2, "other_keys")]
