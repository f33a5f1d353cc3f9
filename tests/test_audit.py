import shutil

import pytest

from ledger.audit import checks as auditing
from tests.game import Game, forge, tamper

LAST = 7


@pytest.fixture
def played(new_game):
    game = new_game("war", is_audited=False)
    game(
        "duel start Ada Ben --dice 2,1", "roll 2d6", "draw 2", "duel attack Ada --dice 60", "roll 1d6 --secret", "undo"
    )
    game.close()
    return Game(shutil.copy(game.path, "handed-over.ledger"))  # to someone whose machine wrote none of it


def verdicts(report):
    return [check for check, verdict in report.verdicts.items() if verdict.status == "failed"], report.first_bad_entry


def shifted(first, by):
    return (
        f"UPDATE entries SET number = -(number + {by}) WHERE number >= {first}",
        "UPDATE entries SET number = abs(number)",
    )


@pytest.mark.parametrize("at", range(1, LAST + 1))
def test_an_edit_is_located(played, at):
    tamper(played.path, f'UPDATE entries SET body = replace(body, \'"at":"2\', \'"at":"1\') WHERE number = {at}')
    assert verdicts(played.audit()) == (["chain"], at)


@pytest.mark.parametrize("is_renumbered", [False, True])
@pytest.mark.parametrize("at", range(1, LAST))
def test_a_deletion_is_located(played, at, is_renumbered):
    tamper(played.path, f"DELETE FROM entries WHERE number = {at}", *shifted(at, -1) * is_renumbered)
    assert verdicts(played.audit()) == (["chain"], at)


@pytest.mark.parametrize("at", range(1, LAST))
def test_a_swap_is_located(played, at):
    swap = f"UPDATE entries SET number = number - {2 * at + 1} WHERE number IN ({at}, {at + 1})"
    tamper(played.path, swap, "UPDATE entries SET number = abs(number)")
    assert verdicts(played.audit()) == (["chain"], at)


@pytest.mark.parametrize("at", range(2, LAST + 2))
def test_an_insertion_is_located(played, at):
    copy = f"INSERT INTO entries (number, hash, body) SELECT {at}, hash, body FROM entries WHERE number = {at - 1}"
    tamper(played.path, *shifted(at, 1), copy)
    assert verdicts(played.audit()) == (["chain"], at)


@pytest.mark.parametrize(
    "change", ["battle = 'b9' WHERE number = 5", "secret = replace(secret, 'salt', 'sand') WHERE number = 6"]
)
def test_what_lies_beside_the_chain_is_checked_too(played, change):
    tamper(played.path, f"UPDATE entries SET {change}")
    assert verdicts(played.audit()) == (["chain"], int(change[-1]))


def other_face(entry):
    faces = entry["draws"][0][5]
    faces[0] = faces[0] % 6 + 1
    entry["events"][0] |= {"total": sum(faces), "text": f"(2D6) ＞ {sum(faces)}[{faces[0]},{faces[1]}] ＞ {sum(faces)}"}


def other_card(entry):
    entry["draws"][0][5][0] = entry["events"][0]["cards"][0] = "S2" if entry["draws"][0][5][0] != "S2" else "S3"


def passed_off_as_typed(entry):
    entry["draws"][0][1] = "typed"


@pytest.mark.parametrize(
    ("at", "forgery", "check"),
    [
        (3, other_face, "dice"),
        (4, other_card, "dice"),
        (3, passed_off_as_typed, "dice"),
        (3, lambda entry: entry.update(key=[1, "00" * 32]), "dice"),
        (3, lambda entry: entry.update(challenge="afterthought" * 9) or other_face(entry) or entry.pop("key"), "dice"),
        (5, lambda entry: entry["events"][0].update(how="miss"), "rules"),
        (5, lambda entry: entry["changes"][0][3].update(hits={"Ada": 0, "Ben": 0}), "rules"),
        (5, lambda entry: entry["request"].update(who="Ben"), "rules"),
        (5, lambda entry: entry.update(lasting=True), "rules"),
        (5, lambda entry: entry.update(rules=0), "rules"),
        (7, lambda entry: entry.update(back_to=4), "rules"),
    ],
)
def test_a_forgery_with_its_hashes_redone_is_located(played, at, forgery, check):
    forge(played.path, at, forgery)
    assert verdicts(played.audit()) == ([check], at)
    assert auditing.audit(played.campaign.store, only=at).first_bad_entry == at


def test_a_cut_log_passes_a_plain_audit_and_fails_against_a_checkpoint(played):
    kept = played("checkpoint")["checkpoint"]
    assert played.audit(kept).verdicts["checkpoint"].status == "passed"
    tamper(played.path, "DELETE FROM entries WHERE number > 4")
    assert (played.audit().ok, played.audit().verdicts["checkpoint"].status) == (True, "unchecked")
    assert verdicts(played.audit(kept)) == (["checkpoint"], 5)


def test_a_rewritten_declared_die_shows_only_against_a_checkpoint(played):
    kept = played("checkpoint")["checkpoint"]

    def higher(entry):
        entry["draws"][0][5][0] = entry["events"][0]["face"] = entry["events"][0]["total"] = 61

    forge(played.path, 5, higher)
    assert (played.audit().ok, played.audit(kept).ok) == (True, False)


def test_another_campaigns_checkpoint_fails(played, adventure):
    assert (
        played.audit(adventure("checkpoint")["checkpoint"]).verdicts["checkpoint"].problem["type"]
        == "audit_other_campaign"
    )
    played.refuses("audit --against 123", "bad_checkpoint")


def test_under_older_rules_a_difference_is_unconfirmed(played, monkeypatch):
    monkeypatch.setattr(auditing, "RULES", auditing.RULES + 1)
    monkeypatch.setattr("ledger.games.war.combat.band", lambda *_, **__: "miss")
    report = played.audit()
    assert (report.ok, report.verdicts["rules"].status, report.findings["unconfirmed"].entries) == (
        True,
        "unconfirmed",
        [5],
    )


def test_it_lists_what_a_player_would_want_to_know(played):
    played("rewind 2")
    report = played.audit()
    assert report.dice == {"verified": 2, "declared": 3, "abandoned": 3}
    assert {name: found.entries for name, found in report.findings.items()} == {
        "declared": [2, 5],
        "sealed": [6],
        "abandoned": [3, 4, 5],
    }
    assert "No outside checkpoint" in played.text("audit")


@pytest.mark.parametrize("newer", [{"type": "scene"}, {"an_option": "from later"}])
def test_a_command_or_option_that_this_version_lacks_is_from_a_newer_one(played, newer):
    forge(played.path, 5, lambda entry: entry["request"].update(newer))
    report = played.audit()
    assert (report.ok, report.verdicts["rules"].status, report.findings["newer"].entries) == (True, "unconfirmed", [5])
    assert "from a newer version" in played.text("audit") and "Ada attacks Ben" in played.text("show 5")
    played.refuses("amend 2 --dice 3,1", "newer_command")
    assert played("duel attack Ben --dice 2", "undo")["entry"] == LAST + 2


def test_a_value_of_the_wrong_type_is_no_newer_command(played):
    forge(played.path, 5, lambda entry: entry["request"].update(who=5))
    assert verdicts(played.audit()) == (["rules"], 5)


def test_an_entry_of_newer_rules_is_not_called_malformed(played):
    forge(played.path, LAST, lambda entry: entry.update(rules=99, witness="Mika"))
    played.refuses("audit", "newer_file")
