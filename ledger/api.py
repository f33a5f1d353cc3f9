"""Everything that a program needs, in one place. docs/python.md is its manual, and nothing else is promised."""

from collections.abc import Sequence
from contextlib import nullcontext
from fractions import Fraction

from msgspec import to_builtins

from ledger.audit.checkpoint import Checkpoint
from ledger.audit.checks import Report
from ledger.audit.checks import audit as audit_store
from ledger.campaign import Campaign, Result
from ledger.corrections.amend import Amend, Void
from ledger.corrections.disputes import OpenDispute, ResolveDispute, Reveal
from ledger.corrections.losses import AcceptLoss
from ledger.corrections.merge import Merge
from ledger.corrections.undo import Redo, Rewind, Undo
from ledger.dice.odds import odds
from ledger.engine.draft import Draft
from ledger.engine.game_views import Chances
from ledger.engine.request import Request
from ledger.exporters import jsonl
from ledger.exporters.exporting import Export
from ledger.exporters.jsonl import restore
from ledger.games.adventure.actions import Attack, Cast, DoNothing, EndEncounter, Flee, OtherMagic, Return, UseItem
from ledger.games.adventure.autoplay import PlayOut
from ledger.games.adventure.belongings import Buy, Charge, Equip, Give, Keep, Loot, Pay, Sell
from ledger.games.adventure.clock import Gather, Rest, Wait
from ledger.games.adventure.enemies import EnemyPhase
from ledger.games.adventure.gm import AddEnemies, Aim, Join, NameEnemy, RunAway
from ledger.games.adventure.healing import Heal
from ledger.games.adventure.journeys import Go, Travel
from ledger.games.adventure.meeting import Hunt, StartEncounter
from ledger.games.adventure.party import Check, FormParty, Tame
from ledger.games.adventure.views import ccfolia
from ledger.games.adventure.views.odds import strong_attack
from ledger.games.war.concessions import CancelSiege, ConcedeSiege
from ledger.games.war.conquest import Rename
from ledger.games.war.duels import CancelDuel, ConcedeDuel, DuelAttack, SettleDuel, StartDuel
from ledger.games.war.forts import AttackFort, Claim, CloseFort, Declare, Defend, FortAttack, Reinforce, RollOrder
from ledger.games.war.muster import Muster
from ledger.games.war.outposts import AttackOutpost, Bout, PlayOutpost, Retreat, Sortie
from ledger.games.war.treatment import Treat
from ledger.games.war.views import odds as war_odds
from ledger.importers.importing import import_file
from ledger.importers.receipts import read_receipts
from ledger.importers.worlds import find_world
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Fields
from ledger.merging.planning import plan_merge
from ledger.news import bulletin as bulletins
from ledger.refusal import Refusal
from ledger.tabletop.adjust import Adjust
from ledger.tabletop.named_rolls import RollFor, RollTable
from ledger.tabletop.renaming import ChangeName, Remove
from ledger.tabletop.rolls import DrawCards, Note, Roll
from ledger.tabletop.rulings import SetRuling
from ledger.tabletop.sessions import StartSession, TitleSession
from ledger.tabletop.speech import Say
from ledger.tabletop.world import Define
from ledger.views import fairness, listing
from ledger.views import why as causes
from ledger.views.battles import BattleStory
from ledger.views.explanation import explain
from ledger.views.lines import Line
from ledger.views.listing import Filter
from ledger.views.moves import LegalMove, Moves
from ledger.views.status import Status
from ledger.views.story import story

# fmt: off
__all__ = [  # noqa: RUF022 - by subject
    "Campaign", "Result", "Entry", "Refusal", "Request", "Voice", "find_world", "stored", "tell",
    "status", "battle", "log", "Filter", "Line", "explain", "why", "stats", "bulletin", "character_for_ccfolia",
    "moves", "LegalMove", "odds", "strong_attack_odds", "treatment_odds", "duel_odds",
    "checkpoint", "audit", "Report", "Export", "import_file", "restore", "plan_merge", "Merge",
    "Roll", "DrawCards", "Note", "Say", "StartSession", "Adjust", "SetRuling", "Define", "ChangeName", "Remove",
    "RollFor", "RollTable", "TitleSession",
    "Undo", "Redo", "Rewind", "Amend", "Void", "OpenDispute", "ResolveDispute", "Reveal", "AcceptLoss",
    "FormParty", "Tame", "Check", "Go", "Travel", "Rest", "Gather", "Wait", "Heal",
    "StartEncounter", "Hunt", "Attack", "Cast", "UseItem", "DoNothing", "Flee", "Return", "OtherMagic",
    "EnemyPhase", "PlayOut", "EndEncounter", "Buy", "Sell", "Loot", "Give", "Equip", "Keep",
    "Join", "AddEnemies", "RunAway", "NameEnemy", "Aim", "Pay", "Charge",
    "StartDuel", "DuelAttack", "SettleDuel", "ConcedeDuel", "CancelDuel",
    "AttackOutpost", "Muster", "Bout", "Sortie", "Retreat", "PlayOutpost",
    "AttackFort", "Defend", "RollOrder", "Claim", "FortAttack", "Declare", "Reinforce", "CloseFort", "Rename",
    "ConcedeSiege", "CancelSiege", "Treat",
]
# fmt: on


def _draft(campaign: Campaign) -> Draft:
    return Draft.viewing(campaign.state())


def tell(entry: Entry, language: str = "en") -> str:
    """An entry in the sentences that the command line prints."""
    return "\n".join(story(Voice(language), entry))


def stored(request: Request) -> Fields:
    """A request in the form that `Amend` takes as its `command`."""
    fields: Fields = to_builtins(request)
    return fields


def status(campaign: Campaign, at: int | None = None) -> Fields:
    """What `status --json` prints, as a copy that is the caller's to change."""
    fields: Fields = to_builtins(Status.of(campaign.state(at)).as_json())
    return fields


def battle(campaign: Campaign, name: str) -> Fields:
    """What `show BATTLE --json` prints."""
    fields: Fields = to_builtins(BattleStory.of(campaign.retold(), _draft(campaign), name).as_json())
    return fields


def moves(campaign: Campaign, who: str | None = None) -> list[LegalMove]:
    """What `moves` lists. Each has `who`, a `command` to type, and a `request` for `Campaign.do`."""
    return Moves.of(_draft(campaign), who).moves


def log(campaign: Campaign, wanted: Filter | None = None, language: str = "en") -> list[Line]:
    return listing.listing(campaign.retold(), _draft(campaign), wanted or Filter(), Voice(language))


def why(campaign: Campaign, name: str, field: str | None = None) -> list[causes.Cause]:
    return causes.why(campaign.retold(), _draft(campaign), name, field).causes


def stats(campaign: Campaign) -> list[Fields]:
    return [to_builtins(tally) for tally in fairness.fairness(campaign.retold())]


def bulletin(campaign: Campaign, language: str = "en", *, since: int = 0, plain: bool = False) -> str:
    return bulletins.Bulletin(campaign, since, language, is_plain=plain).text()


def character_for_ccfolia(campaign: Campaign, who: str) -> Fields:
    return ccfolia.character(_draft(campaign), who)


def _rows(chances: Chances) -> list[tuple[Fields, Fraction]]:
    return [(to_builtins(outcome), chance) for outcome, chance in chances]


def strong_attack_odds(campaign: Campaign, who: str) -> list[tuple[Fields, Fraction]]:
    return _rows(strong_attack(_draft(campaign), who))


def treatment_odds(campaign: Campaign, patient: str, healers: list[str]) -> list[tuple[Fields, Fraction]]:
    return _rows(war_odds.treatment_odds(_draft(campaign), patient, healers))


def duel_odds(campaign: Campaign, hits: int = 2, *, simple: bool = False) -> list[tuple[Fields, Fraction]]:
    return _rows(war_odds.duel_odds(_draft(campaign), hits, is_simple=simple))


def checkpoint(campaign: Campaign) -> str:
    return str(Checkpoint.of(campaign.state()))


def audit(source: Campaign | str, *against: str, entry: int | None = None, receipts: Sequence[str] = ()) -> Report:
    """`source` is an open campaign, or the path of a campaign or a JSON Lines export. `receipts` are paths."""
    kept = [read_receipts(path) for path in receipts]
    with nullcontext(source.store) if isinstance(source, Campaign) else jsonl.opened(source) as store:
        return audit_store(store, against, entry, receipts=kept)
