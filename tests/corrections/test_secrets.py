import pytest

from ledger import api
from tests.game import events


@pytest.fixture
def secretive(war):
    war(
        "roll 17d97 ambush --secret --note plotting --source https://forum.example/hidden",
        "note traitor --secret",
        "roll S1d6",
    )
    return war


@pytest.mark.parametrize("form", ["md", "html", "jsonl", "sqlite"])
def test_a_players_export_holds_no_trace_and_a_full_one_says_that_it_does(secretive, folder, form):
    traces = [b"ambush", b"plotting", b"hidden", b"traitor", b"17D97"]
    assert secretive(f"export --format {form} -o all --secrets")["secrets"]
    assert not secretive(f"export --format {form} -o players --players")["secrets"]
    assert all(trace in (folder / "all").read_bytes() for trace in traces)
    assert not any(trace in (folder / "players").read_bytes() for trace in traces)


def test_sealed_entries_look_alike_whatever_they_hide(secretive):
    assert (
        len({len(body) for (body,) in secretive.campaign.store.query("SELECT body FROM entries WHERE number > 1")}) == 1
    )
    assert secretive.audit().dice == {"verified": 0, "declared": 0, "abandoned": 0}


def test_what_is_pasted_to_players_hides_secrets_unless_asked(secretive):
    secretive("undo", "undo")
    for line in ("log", "show 2", "show 6", "log --json", "show 2 --json", "stats", "log --text ambush", "bulletin"):
        assert not any(trace in secretive.text(line) for trace in ("ambush", "traitor", "D97"))
    assert "ambush" in secretive.text("log --secrets --text ambush") and "ambush" in secretive.text("show 2 --secrets")


def test_a_players_copy_audits_and_shows_what_was_revealed(secretive):
    assert events(secretive("reveal 3"), "revealed", "events") == [[{"type": "noted", "text": "traitor"}]]
    secretive.refuses("reveal 3", "already_revealed")
    secretive.refuses("reveal 1", "not_secret")
    report = secretive("export --players -o copy.jsonl", "audit copy.jsonl")
    assert (report["ok"], report["findings"]["withheld"]["entries"]) == (True, [2, 3, 4])
    secretive("restore copy.jsonl copy")
    assert "traitor" in secretive.text("show 3")
    secretive.refuses("reveal 2", "secret_withheld")


@pytest.mark.parametrize("form", ["md", "html", "sqlite"])
def test_an_export_is_for_the_players_unless_secrets_are_asked_for(secretive, folder, form):
    secretive(f"export --format {form} -o command")
    api.Export(secretive.campaign, form).save("program")
    api.Export(secretive.campaign, form, secrets=True).save("all")
    assert [b"traitor" in (folder / name).read_bytes() for name in ("command", "program", "all")] == [
        False,
        False,
        True,
    ]


def test_json_lines_ask_which_is_meant_only_if_there_are_secrets(war):
    assert war("export -o log.jsonl", "note x --secret")["secret"]
    war.refuses("export -o log.jsonl", "whose_export")
    war.refuses("export --players --secrets", "players_or_secrets")
    with pytest.raises(api.Refusal, match="whose_export"):
        api.Export(war.campaign, "jsonl")


def test_a_players_export_does_not_replace_a_backup(secretive):
    secretive("export --players -o log.jsonl", "export --secrets -o log.jsonl", "export --secrets -o log.jsonl")
    secretive.refuses("export --players -o log.jsonl", "would_overwrite")
