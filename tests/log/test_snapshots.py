import json
from zlib import crc32

import pytest

from ledger.campaign import Campaign
from ledger.log import snapshots
from ledger.tabletop.adjust import Adjust
from tests.game import Game, tamper


@pytest.fixture
def long_game(adventure):
    with adventure.campaign.batch():
        for number in range(snapshots.KEEP_EVERY + 100):
            adventure.campaign.do(Adjust("Ann", [f"silver={number}"]))
    return adventure


@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE snapshots",
        "DELETE FROM snapshots",
        "UPDATE snapshots SET body = 'nonsense'",
        "UPDATE snapshots SET body = CAST(replace(CAST(body AS TEXT), '\"hp\":50', '\"hp\":51') AS BLOB)",
        "UPDATE snapshots SET entry = entry - 1",
        "ALTER TABLE snapshots DROP COLUMN checksum",
    ],
)
def test_a_missing_stale_or_unreadable_snapshot_changes_no_result(long_game, damage):
    expected = long_game.campaign.state(), long_game.campaign.state(1100)
    assert len(snapshots.numbers(long_game.campaign.store, 9999)) == 2
    tamper(long_game.path, damage)
    with Campaign(long_game.path) as reopened:
        assert (reopened.state(), reopened.state(1100)) == expected
        assert reopened.roll("1d6").entry.number == expected[0].entry + 1


def test_a_forged_snapshot_fails_the_audit_until_it_is_rebuilt(long_game):
    state = long_game.campaign.state().copy()
    state.records["hero"]["Ann"] = state.records["hero"]["Ann"] | {"level": 99}
    snapshots.save(long_game.campaign.store, state)
    assert long_game.audit().verdicts["snapshots"].status == "failed"
    long_game("rebuild")
    assert long_game.sheet("Ann", "level") == 5


def test_looking_changes_no_byte_of_the_file(long_game):
    tamper(long_game.path, "DELETE FROM snapshots")
    before = long_game.path.read_bytes()
    long_game("status", "log", "show 5", "why Ann silver", "stats", "audit", "export", "void 1120", "checkpoint")
    assert long_game.path.read_bytes() == before


def test_an_altered_entry_behind_a_snapshot_is_never_shown_as_sound(new_game):
    game = new_game("adventure", is_audited=False)
    game(*["note truth"] * (snapshots.EVERY_ENTRIES + 1))
    tamper(game.path, "UPDATE entries SET body = replace(body, 'truth', 'lie') WHERE number = 2")
    for line in ("show 2", "log --all", "export", "rewind 1"):
        assert "entry 2" in game.refuses(line, "damaged_entry")
    assert "lie" in game.text("export --format jsonl")


def test_a_forged_kind_is_refused_when_it_is_read_and_a_rebuild_mends_it(war):
    war.campaign.rebuild()
    body = json.loads(war.campaign.store.value("SELECT body FROM snapshots"))
    body["records"]["npc"] = ["nobody"]
    forged = json.dumps(body).encode()
    tamper(war.path, ("UPDATE snapshots SET body = ?, checksum = ?", (forged, crc32(forged))))
    game = Game(war.path)
    game.refuses("status", "forged_snapshot")
    assert game.audit().verdicts["snapshots"].status == "failed"
    assert game("rebuild", "status")["npcs"]
    game.close()
