"""What a button promises is what the rules then do."""

import random
import re
from fractions import Fraction
from itertools import product

import pytest

from ledger.dice.chance import Live
from ledger.engine.decide import blank, decide
from ledger.engine.draft import Draft
from ledger.engine.registry import games
from ledger.games.adventure.actions import Attack, Cast, Flee, UseItem
from ledger.games.adventure.sheets import Item
from ledger.games.war.forts import FortAttack
from ledger.games.war.sheets import Pc
from ledger.games.war.treatment import is_bonus_moot
from ledger.language.panels import Figures
from ledger.language.voice import LANGUAGES, Voice, short_percent
from ledger.refusal import Refusal
from ledger.views import board
from ledger.views.lines import Line
from ledger.views.moves import characters, legal_moves
from ledger.views.offers import arranged, buttons
from ledger.views.telling import Telling
from ledger.views.turn import Turn
from ledger.views.waiting import waiting
from tests.game import events
from tests.players import adventure_move, seeded, war_move


def offers(game, who, language="en"):
    draft = Draft.viewing(game.campaign.state())
    return {
        button.command: button.offer
        for each in games()
        for button in buttons(draft, Voice(language), each, each.candidates(draft, who))
    }


def share(game, request, sides, count, happens):
    """Of all the ways that the dice can fall, through the rule itself."""
    draft, ways = Draft.viewing(game.campaign.state()), list(product(range(1, sides + 1), repeat=count))
    outcomes = (decide(draft.state, request, Live(faces), blank(draft.entry, 0)).events for faces in ways)
    return short_percent(Fraction(sum(any(map(happens, events)) for events in outcomes), len(ways)))


@pytest.mark.parametrize(
    "move", [Attack("Isen", "e1"), Attack("Hana", "e1", True), Cast("Isen", "Ember", "e1"), Flee("Kuro")], ids=str
)
def test_an_adventurers_odds_are_exact(starter, move):
    starter("encounter start --enemy Jackal:90 --dice 6,1", "adjust Isen abilities.body=-1", "ruling check_target 8")
    starter("encounter attack Hana --strong --dice 6,6", "undo")
    succeeds = share(starter, move, 6, 2, lambda event: event["type"] in ("damaged", "fled"))
    assert offers(starter, move.who)[move.command_line()].details[0] == succeeds


def test_a_target_shows_the_pool_that_an_item_restores(starter):
    starter("adjust Hana items=Tonic,Salve hp=20 mp=2")
    notes = {offer.action: offer.target_note for offer in offers(starter, "Hana").values() if offer.target == "Hana"}
    assert (notes["Use Tonic"][:5], notes["Use Salve"][:6]) == ("MP 2/", "HP 20/")


def test_a_spell_shows_its_effect_and_cost(starter):
    starter("encounter start --enemy Jackal:90 --dice 6,1", "adjust Hana hp=50", "adjust Isen abilities.luck=0 mp=50")
    shown = offers(starter, "Isen")
    assert shown["encounter cast Isen Ember e1"].details == ["83.33%", "10 damage", "MP -4"]
    assert shown["encounter cast Isen Ember e1 --strong"].details == [
        "41.67%",
        "30 damage",
        "MP -14",
        "miss: MP -34",
        "double 1: MP -54",
    ]
    assert shown["encounter cast Isen Mend Hana"].details == ["HP +6", "Isen's MP -4"]
    assert shown["encounter item Isen Tonic Isen"].details == ["50%", "MP +10"]


def test_a_blows_odds_follow_declarations_and_balance(starter):
    starter("siege fort Larkfield --attacker Asta", "siege defend Berit", "siege attack Asta --dice 30")
    starter("siege attack Berit --dice 2", "siege declare Asta")
    move = FortAttack("Asta", battle="b1")
    hit = share(starter, move, 100, 1, lambda event: event.get("how", "").startswith("hit"))
    critical = share(starter, move, 100, 1, lambda event: event.get("how") == "critical")
    shown = offers(starter, "Asta")
    assert shown[move.command_line()].details == [f"hit {hit}", f"critical {critical}"]
    assert (
        shown["siege concede Asta --battle b1"].warning
        and offers(starter, "Berit")["siege declare Berit --battle b1"].warning
    )


def test_a_bouts_odds_count_the_die_that_is_in(starter):
    starter(
        "siege outpost Greymoor Beacon --attacker Asta --defender Berit", "siege muster attack", "siege muster defence"
    )
    line = "siege bout --for attack --battle b1"
    assert offers(starter, "Asta")[line].details[-1] == "the attack wins 50%"
    starter("siege bout --for defence --dice 80")
    assert offers(starter, "Asta")[line].details[-1] == "the attack wins 20.5%"  # twenty faces, and half of the tie


def _all_offers(hand):
    yield from (button for actions in hand.sections.values() for action in actions for button in action.buttons)
    yield from (button for fold in hand.folds for button in _all_offers(fold.open()))


@pytest.mark.parametrize("choose", [adventure_move, war_move])
def test_throughout_random_play_every_legal_move_has_a_button_in_words(starter, choose):
    rng, campaign = random.Random(5), starter.campaign
    for step in range(240):
        try:
            seeded(campaign, choose(Draft.viewing(campaign.state()), rng), rng)
        except Refusal:
            continue
        if step % 8:
            continue
        draft, voice = Draft.viewing(campaign.state()), Voice(LANGUAGES[step // 8 % 2])
        shown = list(_all_offers(Turn.of_gm(draft, voice, waiting(draft)).hands[0]))
        moot = {f"heal {pc.name} --no-bonus" for pc in draft.all(Pc) if is_bonus_moot(pc)}
        legal = {
            move.command
            for move in legal_moves(draft, [None, *characters(draft)])
            if not (isinstance(move.request, UseItem) and draft.get(Item, move.request.item).is_equipment)
        }
        retreats = [line.split()[-1] for line in legal if line.startswith("siege retreat")]
        moot |= {f"siege concede {who} --battle {each}" for each in retreats for who in characters(draft)}
        assert legal - moot <= {each.command for each in shown if not each.offer.is_barred}
        panels = [board.panel_at(draft, voice, spot) for spot in board.spots(draft).values()]
        words = [text for each in shown for text in (each.offer.action, each.offer.warning, *each.offer.details)]
        assert not re.search(r"--[a-z]|'type':|`", f"{words}{panels}")


def test_a_move_that_fells_its_own_maker_says_so_and_asks_first(starter):
    starter("encounter start --enemy Jackal:90 --dice 6,1", "adjust Isen mp=4", "adjust Hana mp=30")
    shown = offers(starter, "Isen") | offers(starter, "Hana") | offers(starter, "Kuro")
    assert shown["encounter cast Isen Ember e1"].details[-1] == "Isen goes down"
    assert shown["encounter attack Hana e1 --strong"].details[-1] == "on a miss, Hana goes down"
    asked = [
        "cast Isen Ember e1",
        "attack Hana e1 --strong",
        "item Isen Lantern Isen",
        "attack Kuro e1 --strong",
        "attack Hana e1",
    ]
    assert [bool(shown[f"encounter {line}"].warning) for line in asked] == [True, True, True, False, False]


def test_a_question_names_what_will_last(starter):
    starter("siege fort Larkfield --attacker Asta", "siege defend Berit", "siege declare Asta")
    assert "judged lost" in offers(starter, "Asta")["siege concede Asta --battle b1"].warning
    starter("siege concede Asta")
    warning = offers(starter, None)["siege close --battle b1"].warning
    assert "Asta is judged lost" in warning and "Asta is banned" in warning


def test_past_the_deadline_it_is_the_attackers_turn_and_no_defenders(starter):
    starter("siege fort Larkfield --attacker Asta --when 2026-01-01T00:00Z")
    draft = Draft.viewing(starter.campaign.state())
    assert [Turn.of_player(draft, Voice(), waiting(draft), [who]).standing for who in ("Asta", "Berit")] == [
        "yours",
        "idle",
    ]
    assert "siege defend Berit --battle b1" not in offers(starter, "Berit")
    starter("siege defend Berit")  # the GM may still type in a post that came in time


def test_a_tile_gives_the_most_that_it_heals_where_its_targets_differ(starter):
    starter("encounter start --enemy Jackal:90 --dice 6,1", "adjust Hana hp-=3", "adjust Kuro hp=1")
    draft = Draft.viewing(starter.campaign.state())
    offered = (each for game in games() for each in buttons(draft, Voice(), game, game.candidates(draft, "Isen")))
    (mend,) = (each for actions in arranged(offered).values() for each in actions if each.offer.action == "Mend")
    assert mend.shared_details == ["HP up to +11", "Isen's MP -4"]
    assert [each.offer.details[0] for each in mend.buttons] == ["HP +3", "no effect", "HP +11"]


@pytest.mark.parametrize("line", ["encounter item Isen {} Kuro", "heal Kuro --healer Isen --item {}"])
def test_an_item_that_cannot_revive_says_why(starter, line):
    starter("go Highroad", "adjust Isen items=Tonic,メーデの特効薬,サローの魔力特効薬", "adjust Kuro mp=0")
    if line.startswith("encounter"):
        starter("encounter start --enemy Jackal:90 --dice 6,1")

    def shown(item):
        offer = offers(starter, "Isen")[line.format(item)]
        return offer.is_barred, offer.target_note, offer.details

    assert shown("メーデの特効薬") == (True, "down: MP at 0", ["cannot revive: it restores no MP"])
    assert shown("Tonic") == (True, "down: MP at 0", ["cannot revive: that takes a medicine or a healing spell"])
    assert shown("サローの魔力特効薬") == (False, "down: MP at 0", ["revives", "MP +20"])
    starter("adjust Kuro hp=0")
    assert shown("メーデの特効薬") == (False, "down: HP, MP at 0", ["stays down", "HP +20"])


def test_equipment_is_used_only_by_command(starter):
    starter("encounter start --enemy Jackal:90 --dice 6,1")
    assert [line for line in offers(starter, "Hana") if "Longsword" in line] == ["equip Hana Longsword --off"]
    assert events(starter("encounter item Hana Longsword"), "item_used", "item") == ["Longsword"]


def test_after_a_wipe_the_party_is_at_the_well_and_not_on_its_way(starter):
    starter("party Hana", "travel --days 3 --to Fernhollow --dice 2", "encounter start --enemy Jackal:9 --dice 6,1")
    starter("adjust Hana hp=0")

    def where():
        draft = Draft.viewing(starter.campaign.state())
        return board.spots(draft)["journey"].draw(Voice()).title, [wait.command for wait in waiting(draft)]

    assert where() == ("At the well (井)", ["go Millbrook"])
    assert {offer.action for offer in offers(starter, None).values() if not offer.is_aside} == {"Go to"}
    starter("go Millbrook")
    assert where() == ("Millbrook", [])


def test_the_bonus_is_for_the_skilled_healer_and_the_gm_to_give(war):
    war("adjust Ben fate=awaiting_treatment", "heal Ben --healer Bix --healer Bea --dice 40,5")
    both = ["heal Ben --bonus", "heal Ben --no-bonus"]
    assert [list(offers(war, who)) for who in ("Bix", "Bea", None)] == [[], both, both]
    assert war.status["waiting"][0]["who"] == ["Bea"]


def test_a_bonus_that_changes_nothing_is_one_button_but_still_two_commands(war):
    war("adjust Ben fate=awaiting_treatment", "heal Ben --healer Bea --dice 5")
    (offer,) = offers(war, "Bea").values()
    assert (offer.action, offer.details, offer.warning) == ("Settle Ben's treatment", ["5 + 25: lost"], "")
    assert {"heal Ben --bonus", "heal Ben --no-bonus"} <= {move["command"] for move in war("moves Bea")["moves"]}


@pytest.mark.parametrize(
    ("lines", "able"),
    [
        (["adjust Ben fate=awaiting_treatment"], "Bea"),
        (["siege fort Port --attacker Ada"], "Bea"),
        (["siege fort Port --attacker Ada --when 2026-01-01T00:00Z"], "Ada"),
        (["siege fort Port --attacker Ada", "siege defend Ben", "siege concede Ben"], "Bea"),
    ],
)
def test_a_call_that_no_player_can_answer_waits_on_the_gm(war, lines, able):
    def standing(*more):
        war(*more)
        draft = Draft.viewing(war.campaign.state())
        return Turn.of_gm(draft, Voice(), waiting(draft)).standing

    assert standing(*lines, "adjust Zed player=Zo") == "yours"
    assert standing(f"adjust {able} player=Sam") == ("wanted" if "siege concede Ben" in lines else "idle")
    assert standing("adjust Sam status=resting") == "yours"


def test_a_patients_own_player_is_no_healer(war):
    war("adjust Ben fate=awaiting_treatment player=Sam")
    draft = Draft.viewing(war.campaign.state())
    assert Turn.of_gm(draft, Voice(), waiting(draft)).standing == "yours"


def test_each_side_of_a_melee_has_a_row_of_its_own(war):
    war("siege fort Port --attacker Ada,Abe", "siege defend Ben --dice 1,2", "duel start Zed Zia --dice 2,1")

    def rows(battle):
        parts = board.spots(Draft.viewing(war.campaign.state()))[battle].draw(Voice()).parts
        return [[each.name for each in part.figures] for part in parts if isinstance(part, Figures)]

    assert (rows("b1"), rows("b2")) == ([["Ada", "Abe"], ["Ben"]], [["Zed", "Zia"]])


def gist(game, line):
    number = game(line)["entry"]
    return [text.text for text in Telling.of(Voice(), Line(game.campaign.history().entry(number))).gist]


THREE_JACKALS = "encounter start" + " --enemy Jackal:9" * 3 + " --dice 1,6"


def test_the_gist_of_an_entry_keeps_who_came_who_fell_and_what_was_undone(starter):
    assert [text.split(" appears")[0] for text in gist(starter, THREE_JACKALS)] == [f"Jackal e{n}" for n in (1, 2, 3)]
    assert gist(starter, "encounter enemies --cards H,S,S,H,S,D --dice 1,1,1,1,1,1")[0].startswith("Jackal e3 attacks")
    starter("undo", "adjust Hana hp=1")
    assert "Hana is down." in gist(starter, "encounter enemies --cards H,S,S,H,S,D --dice 6,6,6,6,6,6")
    assert gist(starter, "encounter cast Kuro Ward Kuro --dice 1,1")[-1].endswith("failure.")
    assert gist(starter, "undo")[0].startswith("Undid entry")


def test_the_gist_of_a_spell_that_missed_is_the_spell_and_not_its_cost(starter):
    starter("encounter start --enemy Wisp:9 --dice 1,6")
    assert gist(starter, "encounter enemies --cards H,H,S,C --dice 1,1")[0] == "Wisp e1 casts Ember on Hana."


def test_the_gist_of_a_wipe_is_no_good_news(starter):
    starter("party Hana", "adjust Hana hp=1", "encounter start --enemy Jackal:9 --dice 1,6")
    while "Hana: Lv" not in (told := "".join(gist(starter, "encounter enemies"))):
        starter("undo")
    assert "The whole party is down" in told and "back on their feet" not in told


def test_a_target_shows_its_hits_and_balance_and_a_reinforcer_its_side(starter):
    starter("duel start Asta Berit Corin --dice 90,50,10", "duel attack Asta Corin --dice 60")
    starter("duel attack Berit Asta --dice 30")
    shown = offers(starter, "Corin")
    notes = [shown[f"duel attack Corin {who} --battle b1"].target_note for who in ("Asta", "Berit")]
    assert notes == ["hits 0/2, off balance", "hits 0/2"]
    starter("duel cancel", "siege fort Larkfield --attacker Asta", "siege defend Berit", "siege attack Asta --dice 99")
    assert offers(starter, "Falk")["siege reinforce Falk --battle b2"].target == "Kingdom (the defence)"


def test_each_strong_attack_is_an_action_of_its_own_and_travel_says_where_to(starter):
    starter("travel --to Millbrook --days 3 --dice 2", "encounter start --enemy Jackal:90 --dice 6,1")
    actions = {offer.action for line, offer in offers(starter, "Isen").items() if "--strong" in line}
    assert {"Strong attack", "Strong Ember"} <= actions
    starter("encounter end")
    travel = offers(starter, None)["travel"]
    assert (travel.target, travel.details) == ("Millbrook", ["days left: 3"])


def test_the_gist_says_who_rolled_and_leaves_out_a_sums_terms(starter):
    assert gist(starter, "roll 2d6 --dice 1,2 --by Mika")[0].startswith("Mika: ")
    starter("encounter start --enemy Jackal:9 --dice 1,6")
    told = gist(starter, "encounter enemies --cards H,H,S,C --dice 6,6")
    assert re.fullmatch(r"Hana takes \d+\. HP \d+ → \d+\.", told[-1])


def test_against_a_sortie_the_button_has_the_total_to_beat(starter):
    starter(
        "siege outpost Greymoor Beacon --attacker Asta --defender Berit", "siege muster attack", "siege muster defence"
    )
    while "siege sortie --battle b1" not in offers(starter, "Asta"):
        starter("siege bout --dice 1,99")
    starter("siege sortie", "siege bout --for attack --dice 15")
    assert offers(starter, "Berit")["siege bout --for defence --battle b1"].details[0].endswith("rolled 15 + 25 = 40")
