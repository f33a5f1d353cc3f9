"""The war's moves that have too many combinations for buttons, as forms."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice

from ledger.engine.draft import Draft
from ledger.engine.moves import legal, refusal_of
from ledger.engine.reasons import reason_and_refusal
from ledger.engine.request import quote
from ledger.games.war import forts, moves
from ledger.games.war.battles import Fort, Outpost
from ledger.games.war.outposts import AttackOutpost
from ledger.games.war.sheets import DEFEATS_TO_LOSE, Faction, Pc, Territory
from ledger.games.war.treatment import Treat, possible_bonus
from ledger.games.war.views.waiting import title as title_of
from ledger.language.panels import Choice, Form, FormFold, Menu
from ledger.language.voice import Voice

# The rules set no limit, and the command line takes more.
MAX_HEALERS = 6
MAX_ALLIES = 4


def _pcs(voice: Voice, pcs: Iterable[Pc], before: str) -> list[Choice]:
    return [Choice(voice.text(pc.name), before + quote(pc.name), voice.text(pc.faction or "")) for pc in pcs]


def _outposts(voice: Voice, places: Iterable[tuple[str, str]]) -> Menu:
    choices = [
        Choice(voice.say("form_place", territory=territory, outpost=outpost), f" {quote(territory)} {quote(outpost)}")
        for territory, outpost in places
    ]
    return Menu(voice.say("form_outpost"), choices, is_wide=True)


def solo_attacks(draft: Draft, voice: Voice, pc: Pc) -> Iterator[FormFold]:
    """W15: the attacker chooses the NPC captain. There is a form for each faction that they may attack."""
    by_owner: dict[str, list[AttackOutpost]] = {}
    for move in moves.openings(draft, pc):
        if isinstance(move, AttackOutpost):
            by_owner.setdefault(draft.get(Territory, move.territory).owner, []).append(move)
    for owner, attacks in by_owner.items():
        if any(legal(draft, attacks)):
            title = voice.say("form_solo", faction=owner)
            yield FormFold(f"solo {pc.name} {owner}", title, partial(_solo_attack, draft, voice, owner, attacks))


def _solo_attack(draft: Draft, voice: Voice, owner: str, attacks: list[AttackOutpost]) -> Form:
    who = attacks[0].attacker
    places = [(move.territory, move.outpost) for move in attacks if not refusal_of(draft.state, move, draft.entry)]
    captains = [
        Choice(
            voice.text(row["name"]),
            f" --captain {quote(row['name'])}",
            voice.say("form_npc", title=row["title"], defeats=row["defeats"], limit=DEFEATS_TO_LOSE),
        )
        for row in moves.able_npcs(draft)
        if row["faction"] == owner
    ]
    fields = _outposts(voice, places), Menu(voice.say("form_captain"), captains, is_wide=True)
    line = f"siege outpost --attacker {quote(who)}"
    return Form(line, fields, voice.say("form_attack"), voice.say("ask_solo", attacker=who))


def own_treatments(draft: Draft, voice: Voice, played: list[str]) -> Iterator[FormFold]:
    """Those that a player has no button for: by several healers, or by an outsider."""
    for patient in moves.patients(draft):
        healers = list(islice(_healers(draft, voice, patient, played), 2))
        if len(healers) == 2 or any(each.needs_reason for each in healers):
            title = voice.say("form_treat" if len(healers) == 2 else "form_treat_action", patient=patient.name)
            yield FormFold(f"treat {patient.name}", title, partial(_treatment, draft, voice, patient, played))


def _healers(draft: Draft, voice: Voice, patient: Pc, among: list[str]) -> Iterator[Choice]:
    for name in among:
        needs_reason, refusal = reason_and_refusal(draft, Treat(patient.name, [name]))
        if not refusal and (patient.name in among or not needs_reason):
            bonus = possible_bonus(draft, patient, [draft.get(Pc, name)])
            note = voice.text([f"+{bonus}"] * bool(bonus) + [voice.say("form_outsider")] * needs_reason)
            yield Choice(voice.text(name), f" --healer {quote(name)}", note, needs_reason)


def _treatment(draft: Draft, voice: Voice, patient: Pc, among: list[str]) -> Form:
    healers = sorted(_healers(draft, voice, patient, among), key=lambda choice: choice.needs_reason)
    fields = [
        Menu(
            voice.say("form_healer", number=place + 1, sides=10 if place else 100),
            healers,
            is_optional=place > 0,
            leads=place > 0,
        )
        for place in range(min(len(healers), MAX_HEALERS))
    ]
    action, warning = (voice.say(key, patient=patient.name) for key in ("form_treat_action", "ask_treat_together"))
    return Form(f"heal {quote(patient.name)}", fields, action, warning)


def of_gm(draft: Draft, voice: Voice) -> Iterator[FormFold]:
    everyone = draft.names(Pc)
    if len(everyone) > 1:
        yield FormFold("agreed", voice.say("form_agreed"), lambda: list(_agreed_battles(draft, voice)))
    for fort in (draft.get(Fort, name) for name, row in draft.stored(Fort).items() if not row["sides"][1]):
        if any(_defenders(draft, fort)):
            opened, heading = partial(_defence, draft, voice, fort), voice.event(title_of(fort))
            yield FormFold(f"defend {fort.name}", voice.say("form_defend"), opened, heading)
    for patient in moves.patients(draft):
        if not patient.attempt and any(_healers(draft, voice, patient, everyone)):
            title, heading = voice.say("form_treat_action", patient=patient.name), voice.say("board_treatments")
            yield FormFold(
                f"treat {patient.name}", title, partial(_treatment, draft, voice, patient, everyone), heading
            )


def _defenders(draft: Draft, fort: Fort) -> Iterator[Pc]:
    own = sorted(name for name, row in draft.stored(Pc).items() if row["faction"] == fort.siege.owner)
    for name in own:
        if not refusal_of(draft.state, forts.Defend([name], apart=True, battle=fort.name), draft.entry):
            yield draft.get(Pc, name)


def _defence(draft: Draft, voice: Voice, fort: Fort) -> Form:
    fields = (*_side(voice, list(_defenders(draft, fort)), " ", "form_defender"), _terms(voice))
    line = f"siege defend --apart --battle {fort.name}"
    return Form(line, fields, voice.say("offer.siege defend"), voice.say("ask_defence"))


def _side(voice: Voice, pcs: list[Pc], before: str, label: str, *, least: int = 1) -> Iterator[Menu]:
    """A menu for each place on a side whose PCs are all of one faction."""
    for place in range(min(len(pcs), MAX_ALLIES)):
        choices = [Choice(voice.text(pc.name), ("," if place else before) + quote(pc.name)) for pc in pcs]
        yield Menu(voice.say("form_with" if place else label), choices, is_optional=place >= least)


def _terms(voice: Voice) -> Menu:
    terms = [Choice(voice.say("form_hits", hits=hits), f" --hits {hits}") for hits in (2, 1, 3, 4, 5)]
    return Menu(voice.say("form_terms"), [*terms, Choice(voice.word("simple"), " --simple")], has_default=True)


def _agreed_battles(draft: Draft, voice: Voice) -> Iterator[FormFold]:
    yield FormFold("duel", voice.say("board_duel"), partial(_duel, draft, voice))
    able = [pc for pc in draft.all(Pc) if pc.faction and pc.can_fight]
    besieged = {(row["siege"]["territory"], row["outpost"]) for row in draft.stored(Outpost).values()}
    territories = draft.all(Territory)
    for territory in territories:
        yield from () if forts.shields(territory) else _joint_assaults(draft, voice, territory.name, able)
    for owner in draft.names(Faction):
        places = [
            (territory.name, outpost)
            for territory in territories
            for outpost, state in territory.outposts.items()
            if territory.owner == owner and state == "standing" and (territory.name, outpost) not in besieged
        ]
        attackers, defenders = [pc for pc in able if pc.faction != owner], [pc for pc in able if pc.faction == owner]
        if places and attackers and defenders:
            title = voice.say("form_defended", faction=owner)
            yield FormFold(f"defended {owner}", title, partial(_outpost_battle, voice, places, attackers, defenders))


def _outpost_battle(voice: Voice, places: list[tuple[str, str]], attackers: list[Pc], defenders: list[Pc]) -> Form:
    fields = (
        _outposts(voice, places),
        Menu(voice.say("form_attacker"), _pcs(voice, attackers, " --attacker ")),
        Menu(voice.say("form_defender"), _pcs(voice, defenders, " --defender ")),
    )
    return Form("siege outpost", fields, voice.say("form_open_outpost"), voice.say("ask_defended"))


def _joint_assaults(draft: Draft, voice: Voice, territory: str, able: list[Pc]) -> Iterator[FormFold]:
    """One for each faction that has two who may attack this fort."""
    by_faction: dict[str | None, list[Pc]] = {}
    for pc in able:
        if not refusal_of(draft.state, forts.AttackFort(territory, [pc.name]), draft.entry):
            by_faction.setdefault(pc.faction, []).append(pc)
    for faction, pcs in by_faction.items():
        if len(pcs) > 1:
            title = voice.say("form_fort", faction=faction, territory=territory)
            yield FormFold(f"fort {territory} {faction}", title, partial(_joint_assault, voice, territory, pcs))


def _joint_assault(voice: Voice, territory: str, pcs: list[Pc]) -> Form:
    fields = list(_side(voice, pcs, " --attacker ", "form_attacker", least=2))
    return Form(f"siege fort {quote(territory)}", fields, voice.say("form_open_fort"), voice.say("ask_joint_assault"))


def _duel(draft: Draft, voice: Voice) -> Form:
    able = [pc for pc in draft.all(Pc) if pc.fate != "lost"]
    fighters, allies = _pcs(voice, able, " "), _pcs(voice, able, ",")
    fields = (
        Menu(voice.say("form_fighter"), fighters),
        Menu(voice.say("form_ally"), allies, is_optional=True),
        Menu(voice.say("form_opponent"), fighters),
        Menu(voice.say("form_opponents_ally"), allies, is_optional=True),
        Menu(voice.say("form_third_side"), fighters, is_optional=True),
        _terms(voice),
    )
    return Form("duel start --apart", fields, voice.say("form_open_duel"), voice.say("ask_duel"))
