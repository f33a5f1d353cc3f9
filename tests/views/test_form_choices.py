"""What the page's forms offer, and the colours of those shown together."""

from commands.web.hues import Hues
from ledger.engine.draft import Draft
from ledger.language.voice import Voice
from ledger.views import board
from ledger.views.turn import Turn
from ledger.views.waiting import waiting


def _forms(folds):
    for fold in folds:
        hand = fold.open()
        yield from [(fold.title, hand.form)] if hand.form else _forms(hand.folds)


def forms(game, *played):
    """By their titles. With nobody played, the GM's own."""
    draft = Draft.viewing(game.campaign.state())
    if played:
        turn = Turn.of_player(draft, Voice(), waiting(draft), list(played))
        return dict(_forms([*turn.joint, *(fold for hand in turn.hands for fold in hand.folds)]))
    folds = Turn.of_gm(draft, Voice(), waiting(draft)).hands[0].folds
    return dict(_forms(fold for fold in folds if fold.key.startswith("form ")))


def labels(menu):
    return [choice.label for choice in menu.choices]


def hues(game):
    return Hues(board.coloured(Draft.viewing(game.campaign.state())))


def test_a_gift_is_offered_only_where_there_is_something_to_give(starter):
    starter("adjust Hana silver=0 items=Salve:1")
    assert forms(starter, "Hana") == {}
    starter("adjust Hana silver=5 items=Salve:1,Tonic:3", "party Hana Kuro")
    taker, item, count = forms(starter, "Hana")["Give several of an item"].fields
    assert (labels(taker), labels(item), count.maximum) == (["Kuro", "Isen"], ["Tonic"], 3)
    starter("encounter start --enemy Jackal:4 --dice 6,1")
    assert forms(starter, "Hana") == {}


def test_only_open_outposts_and_able_captains_are_offered(war):
    war("adjust B1 lost=yes", "adjust B3 absent=yes", "siege outpost Vale East --attacker Abe --captain B4")
    outposts, captains = forms(war, "Ada")["Choose the NPC captain: Blue"].fields
    assert labels(outposts) == ["Reef, Isle", "West, Vale"]
    assert [(each.label, each.note) for each in captains.choices] == [
        ("B2", "defeats 4/5"),
        ("B4", "general, defeats 0/5"),
    ]
    outposts, attackers, defenders = forms(war)["Outpost battle: Blue defends"].fields
    assert (labels(outposts), labels(defenders)) == (["Reef, Isle", "West, Vale"], ["Bea", "Ben", "Bix", "Bob"])
    assert "Una" not in labels(attackers)


def test_a_treatment_together_takes_two_who_can_treat(war):
    war("adjust Ben fate=awaiting_treatment", "adjust Bob fate=lost")
    assert "Treat Ben together" not in forms(war, "Ben", "Bob", "Bea")
    assert "Treat Ben together" not in forms(war, "Ada", "Bea")  # an outsider takes the patient's own player
    first, _ = forms(war, "Ada", "Ben", "Bob", "Bea")["Treat Ben together"].fields
    assert [(each.label, each.note) for each in first.choices] == [("Bea", "+25"), ("Ada", "needs a reason")]


def test_a_fight_has_eight_colours_and_the_party_keeps_its_own(starter):
    before = hues(starter)
    starter("encounter start" + " --enemy Jackal:9" * 5 + " --dice 6,1")
    during = hues(starter)
    fighters = ["Hana", "Isen", "Kuro", *(f"Jackal e{n}" for n in range(1, 6))]
    assert len({during[name] for name in fighters}) == 8 and before.items() <= during.items()
    starter("adjust e1 hp=0", "encounter flee Hana --dice 6,6")
    assert hues(starter) == during


def test_no_battle_or_change_of_party_moves_a_colour(starter):
    names = list(starter.status["characters"])
    before = [hues(starter)[name] for name in names]
    for line in (
        f"duel start {' '.join(names[-6:])} --dice 6,5,4,3,2,1",
        "siege fort Larkfield --attacker Corin,Asta",
        "duel cancel",
        "party Kuro",
        "add character Aaron hp=9 faction=Empire",
    ):
        starter(line)
        assert [hues(starter)[name] for name in names] == before


def test_a_lone_outsider_is_offered_to_the_gm_and_to_the_patients_own_player(war):
    war("adjust Zed fate=awaiting_treatment", "adjust Zia fate=lost", "adjust Zoe fate=lost")
    assert "Ada" in labels(forms(war)["Treat Zed"].fields[0])
    (healer,) = forms(war, "Zed", "Ada")["Treat Zed"].fields
    assert [(each.label, each.needs_reason) for each in healer.choices] == [("Ada", True)]


def test_a_joint_attack_offers_only_open_forts_and_those_who_may_attack_them(war):
    war("siege fort Seat --attacker Zed", "adjust Abe bans=Port", "adjust Mech fate=unfit")
    joint = {title: form for title, form in forms(war).items() if title.startswith("Joint")}
    assert list(joint) == [f"Joint attack on the fort of Port: {faction}" for faction in ("Red", "Band")]
    assert labels(joint["Joint attack on the fort of Port: Red"].fields[0]) == ["Ada", "Ali", "Amy"]


def test_no_two_of_sixteen_pcs_share_a_colour(war):
    names = list(war.status["characters"])[:16]
    assert len({hues(war)[name] for name in names}) == len(names) > 12


def test_an_enemy_keeps_its_colour_when_it_is_named(starter):
    starter("encounter start --enemy Jackal:9×3 --dice 6,1")
    before = dict(hues(starter))
    starter("encounter name e1 Grimfang")
    before["Grimfang e1"] = before.pop("Jackal e1")
    assert hues(starter) == before
