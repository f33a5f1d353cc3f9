"""Everything that a program needs, in one place. docs/python.md is its manual, and nothing else is promised."""

from msgspec import to_builtins

from ledger.adventure.actions import Attack, Cast, DoNothing, EndEncounter, Flee, OtherMagic, Return, UseItem
from ledger.adventure.autoplay import PlayOut
from ledger.adventure.belongings import Buy, Equip, Give, Keep, Loot, Sell
from ledger.adventure.clock import Gather, Rest, Wait
from ledger.adventure.enemies import EnemyPhase
from ledger.adventure.healing import Heal
from ledger.adventure.journeys import Go, Travel
from ledger.adventure.meeting import Hunt, StartEncounter
from ledger.adventure.party import Check, FormParty, Tame
from ledger.audit import Checkpoint, Report
from ledger.audit import audit as audit_store
from ledger.campaign import Campaign, Result
from ledger.dice.odds import odds
from ledger.formats import bulletin as bulletins
from ledger.formats import ccfolia, jsonl
from ledger.formats.exporting import Export
from ledger.formats.importing import import_file
from ledger.formats.jsonl import restore
from ledger.formats.worlds import find_world
from ledger.general.adjust import Adjust, SetRuling
from ledger.general.amend import Amend, Void
from ledger.general.disputes import OpenDispute, ResolveDispute, Reveal
from ledger.general.losses import AcceptLoss
from ledger.general.rolls import DrawCards, Note, Roll
from ledger.general.sessions import StartSession
from ledger.general.travel import Redo, Rewind, Undo
from ledger.general.world import Define
from ledger.log.entry import Entry, Fields
from ledger.model.parts import Request
from ledger.model.table import Table
from ledger.narration.entries import story
from ledger.narration.voice import Voice
from ledger.refusal import Refusal
from ledger.reports import battles, fairness, gambles, listing
from ledger.reports import status as statuses
from ledger.reports import why as causes
from ledger.reports.explanation import explain
from ledger.reports.listing import Filter, Line
from ledger.war.concessions import CancelSiege, ConcedeSiege
from ledger.war.conquest import Rename
from ledger.war.duels import CancelDuel, ConcedeDuel, DuelAttack, SettleDuel, StartDuel
from ledger.war.forts import AttackFort, Claim, CloseFort, Declare, Defend, FortAttack, Reinforce
from ledger.war.muster import Muster
from ledger.war.outposts import AttackOutpost, Bout, PlayOutpost, Retreat, Sortie
from ledger.war.treatment import Treat

# fmt: off
__all__ = [  # noqa: RUF022 - by subject
    "Campaign", "Result", "Entry", "Refusal", "Request", "Voice", "find_world", "stored", "tell",
    "status", "battle", "log", "Filter", "Line", "explain", "why", "stats", "bulletin", "character_for_ccfolia",
    "odds", "strong_attack_odds", "treatment_odds", "duel_odds",
    "checkpoint", "audit", "Report", "Export", "import_file", "restore",
    "Roll", "DrawCards", "Note", "StartSession", "Adjust", "SetRuling", "Define",
    "Undo", "Redo", "Rewind", "Amend", "Void", "OpenDispute", "ResolveDispute", "Reveal", "AcceptLoss",
    "FormParty", "Tame", "Check", "Go", "Travel", "Rest", "Gather", "Wait", "Heal",
    "StartEncounter", "Hunt", "Attack", "Cast", "UseItem", "DoNothing", "Flee", "Return", "OtherMagic",
    "EnemyPhase", "PlayOut", "EndEncounter", "Buy", "Sell", "Loot", "Give", "Equip", "Keep",
    "StartDuel", "DuelAttack", "SettleDuel", "ConcedeDuel", "CancelDuel",
    "AttackOutpost", "Muster", "Bout", "Sortie", "Retreat", "PlayOutpost",
    "AttackFort", "Defend", "Claim", "FortAttack", "Declare", "Reinforce", "CloseFort", "Rename",
    "ConcedeSiege", "CancelSiege", "Treat",
]
# fmt: on


def _table(campaign: Campaign) -> Table:
    return Table.viewing(campaign.state())


def tell(entry: Entry, language: str = "en") -> str:
    """An entry in the sentences that the command line prints."""
    return "\n".join(story(Voice(language), entry))


def stored(request: Request) -> Fields:
    """A request in the form that `Amend` takes as its `command`."""
    fields: Fields = to_builtins(request)
    return fields


def status(campaign: Campaign, at: int | None = None) -> Fields:
    """What `status --json` prints, as a copy that is the caller's to change."""
    fields: Fields = to_builtins(statuses.status(campaign.state(at)))
    return fields


def battle(campaign: Campaign, name: str) -> Fields:
    """What `show BATTLE --json` prints."""
    table = _table(campaign)
    name = table.battle_id(name)
    return battles.battle_report(table, name, campaign.history().battle(name))


def log(campaign: Campaign, wanted: Filter | None = None, language: str = "en") -> list[Line]:
    return listing.listing(campaign.history(), _table(campaign), wanted or Filter(), Voice(language))


def why(campaign: Campaign, name: str, field: str | None = None) -> list[causes.Cause]:
    return causes.why(campaign.history(), _table(campaign), name, field)[1]


def stats(campaign: Campaign) -> list[Fields]:
    return fairness.fairness(campaign.history())


def bulletin(campaign: Campaign, language: str = "en", *, plain: bool = False) -> str:
    return bulletins.bulletin(campaign.state(), Voice(language), is_plain=plain)


def character_for_ccfolia(campaign: Campaign, who: str) -> Fields:
    return ccfolia.character(_table(campaign), who)


def strong_attack_odds(campaign: Campaign, who: str) -> gambles.Chances:
    return gambles.strong_attack(_table(campaign), who)


def treatment_odds(campaign: Campaign, patient: str, healers: list[str]) -> gambles.Chances:
    return gambles.treatment_odds(_table(campaign), patient, healers)


def duel_odds(campaign: Campaign, hits: int = 2, *, simple: bool = False) -> gambles.Chances:
    return gambles.duel(_table(campaign), hits, is_simple=simple)


def checkpoint(campaign: Campaign) -> str:
    return str(Checkpoint.of(campaign.state()))


def audit(source: Campaign | str, *against: str, entry: int | None = None) -> Report:
    """`source` is an open campaign, or the path of a campaign or a JSON Lines export."""
    if isinstance(source, Campaign):
        return audit_store(source.store, against, entry)
    with jsonl.opened(source) as store:
        return audit_store(store, against, entry)
