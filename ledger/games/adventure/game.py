"""All that the rest of the program knows of the adventure."""

from collections.abc import Iterable, Iterator

from ledger.engine.draft import Draft
from ledger.engine.event import Fact, events_of, tag_of
from ledger.engine.game import Game
from ledger.engine.game_views import Charted, Coloured, Company, NewsItem, SheetView, Spot
from ledger.engine.pending import Pending
from ledger.engine.record import Record
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.engine.world import CharacterSheet
from ledger.games.adventure import clock, data, moves, naming
from ledger.games.adventure.actions import Action
from ledger.games.adventure.aftermath import FightEnded, WokeAtWell
from ledger.games.adventure.belongings import Give, Keep
from ledger.games.adventure.classes import CLASSES
from ledger.games.adventure.enemies import Targeted
from ledger.games.adventure.experience import LevelledUp
from ledger.games.adventure.gm import EnemyNamed
from ledger.games.adventure.meeting import Appeared
from ledger.games.adventure.party import Check
from ledger.games.adventure.phases import PhaseBegan
from ledger.games.adventure.rulings import AdventureRulings
from ledger.games.adventure.scene import Move, Scene
from ledger.games.adventure.sheets import ABILITIES, Enemy, Fight, Hero, Journey
from ledger.games.adventure.trust import AdventureExaminer
from ledger.games.adventure.views import telling, waiting
from ledger.games.adventure.views.chronicle import fight_headings
from ledger.games.adventure.views.digest import digest
from ledger.games.adventure.views.status import AdventureStatus
from ledger.games.adventure.vitals import EffectBegan, Fell, GotUp
from ledger.language.blocks import Text
from ledger.language.panels import FormFold, Offer, Panel
from ledger.language.voice import Voice
from ledger.log.entry import Entry, Fields
from ledger.log.history import History
from ledger.names import fold
from ledger.refusal import Refusal
lazy from ledger.games.adventure.views import board, forms, offers
lazy from ledger.games.adventure.views.lists import Bestiary, Shop, Spells
lazy from ledger.games.adventure.views.news import news
lazy from ledger.games.adventure.views.sheets import sheet_view

_POOLS = {"hp", "mp"}


class Adventure(Game):
    classes = CLASSES
    rulings = AdventureRulings
    founded_with = (Journey, AdventureRulings)
    character = CharacterSheet(Hero, data.HERO_KEYS, data.define_heroes, notices=data.hero_notices)
    sections = data.SECTIONS
    settings = {"start": data.start_at}
    headers = data.HEADERS
    grouped_keys = dict.fromkeys(ABILITIES.values(), "abilities")
    subjects = (Enemy,)
    more_moves = "more_moves_adventure"
    headlines = (FightEnded, WokeAtWell, LevelledUp, Fell, GotUp, EffectBegan, Appeared)
    stage = (Fight, Enemy, Journey)
    gms_dice = ("level",)
    milestones = (LevelledUp, WokeAtWell)
    turns = (PhaseBegan,)
    episode_ends = (FightEnded,)
    charts = (Charted("heading_hp", Hero, "hp"),)
    sql_tables = {
        "characters": "class level:int xp:int hp:int max_hp:int mp:int max_mp:int down:int silver:int items",
    }

    def adjust(self, draft: Draft, sheet: Record, edits: list[str]) -> None:
        assert isinstance(sheet, Hero | Enemy)
        data.adjust(draft, sheet, edits)

    def listing(self, draft: Draft, section: str, *, is_veiled: bool) -> View | None:
        if section == "species":
            return Bestiary.of(draft, None, is_veiled=is_veiled)
        return Shop.of(draft) if section == "item" else Spells.of(draft, None) if section == "spell" else None

    def let_go(self, draft: Draft, group: str, name: str) -> None:
        naming.let_go(draft, group, name)

    def after_edit(self, draft: Draft) -> None:
        data.after_edit(draft)

    def begin_session(self, draft: Draft) -> None:
        clock.begin_session(draft)

    def decks(self, draft: Draft) -> int:
        return draft.single(AdventureRulings).decks

    def candidates(self, draft: Draft, who: str | None) -> Iterable[Move]:
        if who is None:
            return moves.of_gm(Scene(draft)) if draft.stored(Hero) else ()
        hero = draft.maybe(Hero, who)
        return moves.of_hero(Scene(draft), hero) if hero else ()

    def occasional(self, draft: Draft, who: str) -> Iterable[Move]:
        hero = draft.maybe(Hero, who)
        return moves.gifts(Scene(draft), hero) if hero else ()

    def is_variation(self, draft: Draft, played: list[str], request: Request) -> bool:
        return isinstance(request, Action | Check | Give | Keep) and draft.lookup(request.who, played) is not None

    def is_alongside(self, request: Request, unseen: Entry) -> bool:
        """Members act in any order, so long as none of them falls or rises, and the phase goes on."""
        if isinstance(request, Keep):
            return unseen.kind == tag_of(Keep) and unseen.request["who"] != request.who
        is_anothers = isinstance(request, Action) and unseen.request.get("who") not in (None, request.who)
        has_fallen = Fell(unseen.request.get("who", "")) in events_of(unseen, Fell)
        return is_anothers and not (has_fallen or events_of(unseen, PhaseBegan, FightEnded, GotUp))

    def waits(self, draft: Draft) -> list[Pending]:
        return waiting.waits(Scene(draft))

    def status(self, draft: Draft) -> AdventureStatus:
        return AdventureStatus.of(Scene(draft))

    def status_line(self, draft: Draft) -> Fact | None:
        return draft.get(Journey).clock if draft.stored(Hero) else None

    def sheet(self, draft: Draft, history: History, record: Record) -> SheetView:
        return sheet_view(draft, record)

    def digest(self, voice: Voice, entry: Entry, lines: list[Text]) -> list[Text] | None:
        return digest(voice, entry, lines)

    def summed(self, entry: Entry) -> dict[int, Fields | None]:
        return telling.summed(entry)

    def as_told(self, entry: Entry) -> dict[int, Fact]:
        return telling.as_told(entry)

    def spots(self, draft: Draft) -> Iterable[Spot]:
        return board.spots(Scene(draft)) if draft.stored(Hero) else ()

    def own_sheet(self, draft: Draft, voice: Voice, who: str) -> Panel | None:
        hero = draft.maybe(Hero, who)
        return board.own_sheet(Scene(draft), voice, hero) if hero else None

    def shortcuts(self, draft: Draft, who: str | None) -> Iterable[Move]:
        return offers.shortcuts(Scene(draft), who)

    def forms(self, draft: Draft, voice: Voice, who: str) -> Iterable[FormFold]:
        hero = draft.maybe(Hero, who)
        return forms.gifts(Scene(draft), voice, hero) if hero else ()

    def open_choices(self, draft: Draft, voice: Voice, who: str) -> Iterable[FormFold]:
        return forms.keeping(draft, voice, who)

    def joint_forms(self, draft: Draft, voice: Voice, played: list[str] | None) -> Iterable[FormFold]:
        return forms.of_gm(Scene(draft), voice) if played is None and draft.stored(Hero) else ()

    def companies(self, draft: Draft) -> list[Company]:
        return board.companies(Scene(draft)) if draft.stored(Hero) else []

    def coloured(self, draft: Draft) -> list[Coloured]:
        return board.coloured(Scene(draft)) if draft.stored(Hero) else []

    def dress(self, draft: Draft, voice: Voice, move: Request, offer: Offer) -> None:
        assert isinstance(move, Move)
        offers.dress(draft, voice, move, offer)

    def excuse(self, draft: Draft, voice: Voice, move: Request, refusal: Refusal, offer: Offer) -> None:
        offers.excuse(draft, voice, move, refusal, offer)

    def veiled(self, draft: Draft) -> Iterable[str]:
        enemies = draft.all(Enemy) if draft.stored(Fight) else []
        return [name for enemy in enemies for name in (enemy.name, enemy.label, f"{enemy.species} {enemy.name}")]

    def picks(self, entry: Entry) -> dict[str, str]:
        return {each.who: each.target for each in events_of(entry, Targeted)}

    def gms_rollers_in(self, entry: Entry) -> list[str]:
        named = [each.label for each in events_of(entry, EnemyNamed)]
        return [enemy.who for enemy in events_of(entry, Appeared)] + named

    def episode(self, entry: Entry) -> tuple[Fact, Fact] | None:
        return fight_headings(entry)

    def news(self, move: Entry) -> Iterable[NewsItem]:
        return news(move)

    def chat_sheet(self, draft: Draft, who: str, label: str) -> Hero | None:
        return draft.search(Hero, who) if fold(label) in _POOLS else None

    def set_chat_status(self, sheet: Record, label: str, value: int) -> None:
        assert isinstance(sheet, Hero)
        setattr(sheet, fold(label), value)
        sheet.clamp()

    def tracked_by(self, move: Entry) -> Iterator[str]:
        """Those who fought, or whose HP or MP moved."""
        for change in move.changes:
            if change.kind == Fight.kind:
                yield from (change.after or change.before or {}).get("members", ())
            elif change.kind == Hero.kind and change.before and (change.after or {}).keys() & _POOLS:
                yield change.name

    def examiner(self) -> AdventureExaminer:
        return AdventureExaminer()


GAME = Adventure()
