"""All that the rest of the program knows of the war."""

from collections.abc import Iterable, Mapping

from ledger.engine.draft import Draft
from ledger.engine.event import Event, Fact, events_of
from ledger.engine.game import Game, SqlRow
from ledger.engine.game_views import Company, Component, NewsItem, SheetView, Spot
from ledger.engine.pending import Pending
from ledger.engine.record import Record
from ledger.engine.request import Request
from ledger.engine.world import CharacterSheet, Table
from ledger.games.war import conquest, data, moves, naming
from ledger.games.war.battles import BattleClosed
from ledger.games.war.classes import CLASSES
from ledger.games.war.combat import KnockedOut, OrderRolled
from ledger.games.war.conquest import Crowned, JudgedLost, TerritoryHeld, TerritoryTaken
from ledger.games.war.duels import StartDuel
from ledger.games.war.forts import RollOrder
from ledger.games.war.muster import Muster, TroopsRolled, UnitDrawn
from ledger.games.war.outposts import Bout, BoutDieRolled, BoutFought, NpcDefeated, OutpostFell
from ledger.games.war.rulings import WarRulings
from ledger.games.war.sheets import Npc, Pc, Realm, Territory
from ledger.games.war.treatment import DeclaredLost, Treated
from ledger.games.war.trust import WarExaminer
from ledger.games.war.turn_order import OpeningDieRolled
from ledger.games.war.views import sql, telling, waiting
from ledger.games.war.views.battles import WarBattle, battle_view
from ledger.games.war.views.sheets import sheet_view
from ledger.games.war.views.status import WarStatus
from ledger.language.panels import FormFold, Offer, Panel
from ledger.language.voice import Voice
from ledger.log.entry import Entry
from ledger.log.history import History
lazy from ledger.games.war.views import board, forms, offers
lazy from ledger.games.war.views.news import news
lazy from ledger.games.war.views.tables import TABLES


class War(Game):
    classes = CLASSES
    rulings = WarRulings
    founded_with = (Realm, WarRulings)
    starting_rulings = {"ban_scope": "target"}
    character = CharacterSheet(Pc, Pc.editable, data.define_pcs, may_be_blank=True)
    sections = data.SECTIONS
    settings = {"king": data.crown}
    headers = data.HEADERS
    subjects = (Npc, Territory)
    more_moves = "more_moves_war"
    headlines = (BattleClosed, TerritoryTaken, JudgedLost, Treated, KnockedOut, BoutFought)
    gms_dice = sides_dice = ("attack_bout", "defence_bout")
    milestones = (OutpostFell, TerritoryTaken, TerritoryHeld, Crowned, JudgedLost, Treated, DeclaredLost, NpcDefeated)
    sql_tables = sql.TABLES

    def adjust(self, draft: Draft, sheet: Record, edits: list[str]) -> None:
        data.adjust(draft, sheet, edits)

    def let_go(self, draft: Draft, group: str, name: str) -> None:
        naming.let_go(draft, group, name)

    def rename_component(self, draft: Draft, component: Component, name: str | None) -> None:
        territory = draft.get(Territory, component.holder.name)
        if name:
            conquest.rename_outpost(draft, territory, component.names[0], name)
        else:
            conquest.remove_outpost(draft, territory, component.names[0])

    def tables(self) -> Mapping[str, Table]:
        return TABLES

    def candidates(self, draft: Draft, who: str | None) -> Iterable[Request]:
        if who is None:
            return moves.of_gm(draft)
        pc = draft.maybe(Pc, who)
        return moves.of_pc(draft, pc) if pc else ()

    def shared_candidates(self, draft: Draft, who: str, played: list[str]) -> Iterable[Request]:
        return moves.shared_refusals(draft, who, played)

    def occasional(self, draft: Draft, who: str) -> Iterable[Request]:
        pc = draft.maybe(Pc, who)
        return moves.openings(draft, pc) if pc else ()

    def is_variation(self, draft: Draft, played: list[str], request: Request) -> bool:
        return moves.is_variation(draft, [who for who in played if draft.maybe(Pc, who)], request)

    def is_alongside(self, request: Request, unseen: Entry) -> bool:
        """Each side musters, and rolls its own die, without waiting for the other."""
        is_one_die = isinstance(request, Bout | StartDuel | RollOrder) and request.for_ is not None
        is_own = is_one_die or isinstance(request, Muster)
        apart = events_of(unseen, BoutDieRolled, OpeningDieRolled, OrderRolled, TroopsRolled, UnitDrawn)
        return is_own and not unseen.is_correction and len(apart) == len(unseen.events)

    def concerns(self, draft: Draft, wait: Pending, who: str) -> bool:
        return waiting.concerns(draft, wait, who)

    def falls_to_gm(self, draft: Draft, wait: Pending, attended: list[str]) -> bool:
        return waiting.falls_to_gm(draft, wait, attended)

    def waits(self, draft: Draft) -> Iterable[Pending]:
        return waiting.waits(draft)

    def answers(self, draft: Draft) -> Iterable[tuple[str, Request]]:
        return waiting.answers(draft)

    def waits_after(self, draft: Draft, entry: Entry) -> Iterable[Pending]:
        return waiting.waits_after(draft, entry)

    def status(self, draft: Draft) -> WarStatus:
        return WarStatus.of(draft)

    def sheet(self, draft: Draft, history: History, record: Record) -> SheetView:
        return sheet_view(draft, history, record)

    def battle(self, draft: Draft, name: str, moves: list[Entry]) -> WarBattle | None:
        return battle_view(draft, name, moves)

    def as_told(self, entry: Entry) -> dict[int, Fact]:
        return dict(telling.as_told(entry))

    def components(self, draft: Draft) -> Iterable[Component]:
        return [
            Component("outpost", territory, "outposts", position, [name, *territory.former_names.get(name, ())])
            for territory in draft.all(Territory)
            for position, name in enumerate(territory.outposts)
        ]

    def spots(self, draft: Draft) -> Iterable[Spot]:
        return board.spots(draft)

    def own_sheet(self, draft: Draft, voice: Voice, who: str) -> Panel | None:
        pc = draft.maybe(Pc, who)
        return board.own_sheet(draft, voice, pc) if pc else None

    def shortcuts(self, draft: Draft, who: str | None) -> Iterable[Request]:
        return () if who else offers.shortcuts(draft)

    def forms(self, draft: Draft, voice: Voice, who: str) -> Iterable[FormFold]:
        pc = draft.maybe(Pc, who)
        return forms.solo_attacks(draft, voice, pc) if pc else ()

    def joint_forms(self, draft: Draft, voice: Voice, played: list[str] | None) -> Iterable[FormFold]:
        if played is None:
            return forms.of_gm(draft, voice)
        pcs = [who for who in played if draft.maybe(Pc, who)]
        return forms.own_treatments(draft, voice, pcs) if len(pcs) > 1 else ()

    def companies(self, draft: Draft) -> Iterable[Company]:
        return board.companies(draft)

    def coloured(self, draft: Draft) -> Iterable[str]:
        return board.coloured(draft)

    def dress(self, draft: Draft, voice: Voice, move: Request, offer: Offer) -> None:
        offers.dress(draft, voice, move, offer)

    def is_milestone(self, event: Event) -> bool:
        return not isinstance(event, NpcDefeated) or event.is_lost

    def news(self, move: Entry) -> Iterable[NewsItem]:
        return news(move)

    def sql_rows(self, draft: Draft) -> Iterable[SqlRow]:
        return sql.standing_rows(draft)

    def sql_rows_of(self, move: Entry) -> Iterable[SqlRow]:
        return sql.rows_of(move)

    def examiner(self) -> WarExaminer:
        return WarExaminer()


GAME = War()
