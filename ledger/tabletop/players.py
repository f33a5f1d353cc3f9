"""The people at the table, and whose character is whose.

They plug in as a game does, so worlds, rosters, `adjust`, `show` and `status` need no code of their own for them.
"""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Literal

from msgspec import Struct, convert

from ledger.engine.classes import Classes
from ledger.engine.draft import Draft
from ledger.engine.edits import Rows, Spellers, assign, edit, upsert
from ledger.engine.event import Fact
from ledger.engine.game import Game
from ledger.engine.game_views import GameStatus, SheetView, Spot
from ledger.engine.mentions import at, named
from ledger.engine.record import Record
from ledger.engine.world import CharacterSheet, Section
from ledger.language.blocks import Block, Grid
from ledger.language.panels import Panel
from ledger.language.voice import Voice
from ledger.log.history import History
from ledger.names import aliases, canonical

Attendance = Literal["active", "resting", "retired"]

_ATTENDANCE = aliases("active 参加中 活動中 復帰", "resting 休止 休止中", "retired 引退 引退済み")


class Player(Record):
    kind = "player"
    editable = keywords = ("status",)
    is_notable = True

    status: Attendance = "active"


class Casting(Record):
    """Named by its character, who may have a sheet in any of the games."""

    kind = "casting"
    editable = ("player", "reading", "memo")

    player: str | None = None
    # How the name is read, which finds it without a kanji being typed.
    reading: str = ""
    memo: str = ""


def characters_of(draft: Draft, player: str) -> list[str]:
    return sorted(name for name, row in draft.stored(Casting).items() if row["player"] == player)


def player_of(draft: Draft, character: str) -> Player | None:
    name = draft.stored(Casting).get(character, {}).get("player")
    return draft.maybe(Player, name) if name else None


def attended_characters(draft: Draft) -> list[str]:
    """Those whose player is active."""
    active = {name for name, row in draft.stored(Player).items() if row["status"] == "active"}
    return [name for name, row in draft.stored(Casting).items() if row["player"] in active]


def has_retired(draft: Draft, name: str) -> bool:
    return bool(draft.stored(Player).get(name, {}).get("status") == "retired")


class PlayerAbsent(Fact):
    who: str
    player: str
    status: Attendance


def absences(draft: Draft, characters: Iterable[str]) -> list[Fact]:
    players = ((who, player_of(draft, who)) for who in characters)
    return [
        PlayerAbsent(who, player.name, player.status) for who, player in players if player and player.status != "active"
    ]


def _spellers(draft: Draft) -> Spellers:
    """A player is made by being named."""
    return {
        "player": lambda typed: upsert(draft, Player, typed, {}).name,
        "status": lambda typed: canonical(typed, _ATTENDANCE, "value"),
    }


def _define(shape: type[Record], draft: Draft, rows: Rows) -> None:
    for name, row in rows.items():
        assign(upsert(draft, shape, name, row), row, _spellers(draft))


class CastingStatus(Struct):
    player: str | None


class PlayerStatus(Struct):
    status: Attendance
    characters: list[str] = []


class PlayersStatus(GameStatus):
    character_shape = CastingStatus

    characters: Mapping[str, CastingStatus]
    players: dict[str, PlayerStatus]

    def blocks(self, voice: Voice) -> Iterable[Block]:
        return ()


class PlayerSheet(SheetView):
    characters: list[str]

    def values(self) -> dict[str, object]:
        return super().values() | {"characters": self.characters}


class FoldPlayers(Fact):
    pass


class Players(Game):
    classes = Classes(
        records=(Player, Casting),
        mentions={
            **at("player.name, player", named("player")),
            **at("casting.name, character.name", named("character")),
        },
    )
    character = CharacterSheet(Casting, Casting.editable, partial(_define, Casting), is_supplement=True)
    sections = {"player": Section(partial(_define, Player), other_names="プレイヤー pl")}
    headers = aliases(
        "player player_name pl pl名 プレイヤー プレイヤー名 プレーヤー プレーヤー名",
        "reading ふりがな フリガナ よみ 読み 読み仮名 よみがな",
        "memo note notes remarks 備考 備考欄 メモ",
    )
    subjects = (Player,)
    sql_tables = {"characters": "player"}

    def adjust(self, draft: Draft, sheet: Record, edits: list[str]) -> None:
        for text in edits:
            edit(sheet, text, _spellers(draft))

    def status(self, draft: Draft) -> PlayersStatus:
        castings = convert(draft.stored(Casting), dict[str, CastingStatus])
        players = convert(draft.stored(Player), dict[str, PlayerStatus])
        for name, casting in sorted(castings.items()):
            if casting.player in players:
                players[casting.player].characters.append(name)
        return PlayersStatus(castings, players)

    def sheet(self, draft: Draft, history: History, record: Record) -> SheetView:
        return (
            PlayerSheet(record, characters_of(draft, record.name)) if isinstance(record, Player) else SheetView(record)
        )

    def spots(self, draft: Draft) -> Iterable[Spot]:
        return (
            [Spot("players", "world", partial(self._panel, draft), fold=FoldPlayers())] if draft.stored(Player) else ()
        )

    def _panel(self, draft: Draft, voice: Voice) -> Panel:
        players = sorted(self.status(draft).players.items())
        rows = [(voice.text(name), voice.text(each.characters), voice.word(each.status)) for name, each in players]
        return Panel("", [Grid(rows, list(map(voice.word, ("player", "character", "status"))))])


PLAYERS = Players()
