"""The war's part of a world, which may be a war already under way, and corrections to it."""

from collections.abc import Iterable

from ledger.engine.draft import Draft
from ledger.engine.edits import Rows, Spellers, assign, edit, located, split_edit, upsert
from ledger.engine.record import Record
from ledger.engine.world import Section
from ledger.games.war.jobs import JOBS, job_mentioned, jobs_in
from ledger.games.war.sheets import (
    DEFEATS_TO_LOSE,
    FATES,
    KEPT_TITLES,
    MAX_NPC_NUMBER,
    TITLES,
    Ban,
    Faction,
    Fate,
    Npc,
    Pc,
    Realm,
    Territory,
)
from ledger.games.war.treatment import set_fate, with_healing_magic
from ledger.names import aliases, canonical, fold, lookup, match, new_name, open_keyword, spelling_in, split_list
from ledger.refusal import Refusal, within

_TITLES_KEPT_SINCE = 6
_STATES = aliases("standing 健在", "fallen 陥落")
# What the rules say of these by name, which a world need not repeat.
_BRIGADES: Rows = {
    name: {"brigade": True} for name in ("シュクロズアリ旅団", "シュクロズアリ 旅団", "シュクロズアリ", "旅団")
}
_CAPITALS: Rows = {name: {"capital": True} for name in ("王都", "帝都")}


def _spellers(draft: Draft) -> Spellers:
    return {
        "faction": lambda name: draft.find(Faction, name).name,
        "owner": lambda name: draft.find(Faction, name).name,
        "lord": lambda name: draft.find(Pc, name).name,
        "bans": lambda name: draft.find(Territory, name).name,
        "adjacent": lambda name: draft.find(Territory, name).name,
        "title": lambda name: _title_named(draft, name),
        "jobs": lambda typed: [_job_named(draft, name) for name in jobs_in(typed)],
        "fate": lambda name: canonical(fold(name).replace(" ", "_").replace("-", "_"), FATES, "fate"),
    }


def _title_named(draft: Draft, typed: str) -> str:
    word = spelling_in(fold(typed).replace(" ", "-").replace("_", "-"), TITLES, "title")
    return word if word in KEPT_TITLES and draft.entry.rules >= _TITLES_KEPT_SINCE else TITLES[word]


def _job_named(draft: Draft, typed: str) -> str:
    if typed not in JOBS and (job := job_mentioned(typed)):
        draft.forbid(Refusal("unclear_word", what="job", typed=typed, word=job))
        return fold(new_name(typed))
    return open_keyword(typed, JOBS, "job")


def define_factions(draft: Draft, rows: Rows) -> None:
    for name, row in rows.items():
        assign(upsert(draft, Faction, name, row, famous=_BRIGADES), row)


def define_territories(draft: Draft, rows: Rows) -> None:
    """A lord is set by `define_lords`, once the characters exist."""
    territories = [upsert(draft, Territory, name, row, ("owner",), _CAPITALS) for name, row in rows.items()]
    for territory, row in zip(territories, rows.values(), strict=True):
        for key in row:
            with located(territory.kind, territory.name, key):
                match(key, (*Territory.editable, "fallen"), "key")
        known, owner = territory.adjacent, territory.owner
        plain = {key: value for key, value in row.items() if key not in ("outposts", "fallen", "lord")}
        assign(territory, plain, _spellers(draft))
        territory.adjacent = known + [name for name in territory.adjacent if name not in known]
        with located(territory.kind, territory.name, "outposts"):
            _add_outposts(territory, _names(row.get("outposts", [])))
        if "fallen" in row:
            with located(territory.kind, territory.name, "fallen"):
                fallen = [territory.outpost_called(name) for name in _names(row["fallen"])]
            territory.outposts = {name: "fallen" if name in fallen else "standing" for name in territory.outposts}
        _settle_territory(draft, territory, owner, known, ())


def define_lords(draft: Draft, rows: Rows) -> None:
    for name, row in rows.items():
        if "lord" in row:
            assign(draft.find(Territory, name), {"lord": row["lord"]}, _spellers(draft))


def _names(value: object) -> list[str]:
    if isinstance(value, str):
        return split_list(value)
    if isinstance(value, list) and all(isinstance(name, str) for name in value):
        return value
    raise Refusal(
        "bad_value", key="", typed=str(value), expected={"type": "expects_list", "each": {"type": "expects_text"}}
    )


def _add_outposts(territory: Territory, names: list[str]) -> None:
    for name in names:
        if lookup(name, territory.outpost_names) is None:
            territory.outposts[new_name(name)] = "standing"


def _settle_territory(
    draft: Draft, territory: Territory, owner: str, adjacent: list[str], edited: Iterable[str]
) -> None:
    if territory.owner != owner and "lord" not in edited:
        territory.lord = None
    territory.adjacent = [name for name in territory.adjacent if name != territory.name]
    for name in dict.fromkeys(adjacent + territory.adjacent):  # adjacency holds both ways
        theirs = draft.get(Territory, name).adjacent
        if name in territory.adjacent and territory.name not in theirs:
            theirs.append(territory.name)
        elif name not in territory.adjacent and territory.name in theirs:
            theirs.remove(territory.name)


def define_pcs(draft: Draft, rows: Rows) -> None:
    pcs = [upsert(draft, Pc, name, row) for name, row in rows.items()]
    fates = [pc.fate for pc in pcs]
    for pc, row in zip(pcs, rows.values(), strict=True):
        assign(pc, row, _spellers(draft))
    registered = with_healing_magic(draft) if any(pc.fate == "awaiting_treatment" for pc in pcs) else []
    for pc, fate in zip(pcs, fates, strict=True):
        _settle_pc(draft, pc, fate, registered)


def _settle_pc(draft: Draft, pc: Pc, old_fate: Fate, registered: list[str] | None = None) -> None:
    if pc.fate != old_fate:
        fate, pc.fate = pc.fate, old_fate
        set_fate(draft, pc, fate, registered)
    pc.ban_details = {name: pc.ban_details.get(name, Ban(draft.entry.number, None)) for name in pc.bans}


def define_npcs(draft: Draft, rows: Rows) -> None:
    npcs, spellers = [], _spellers(draft)
    for name, row in rows.items():
        npcs.append(upsert(draft, Npc, name, row, ("faction",)))
        assign(npcs[-1], row, spellers)
        _settle_npc(npcs[-1], row)
    _number_npcs(draft, npcs)


def _settle_npc(npc: Npc, edited: Iterable[str]) -> None:
    if "defeats" in edited and ("lost" not in edited or npc.defeats >= DEFEATS_TO_LOSE):
        npc.lost = npc.defeats >= DEFEATS_TO_LOSE


def _number_npcs(draft: Draft, npcs: list[Npc]) -> None:
    """Within a faction no number is used twice, and one with none gets the next."""
    edited = {npc.name for npc in npcs}
    holders = {(row["faction"], row["number"]): name for name, row in draft.stored(Npc).items() if name not in edited}
    highest: dict[str, int] = {}
    for faction, number in [*holders, *((npc.faction, npc.number) for npc in npcs)]:
        highest[faction] = max(number, highest.get(faction, 0))
    for npc in npcs:
        with located(npc.kind, npc.name, "number"):
            if not npc.number:
                npc.number = highest[npc.faction] = highest[npc.faction] + 1
            within("number", npc.number, 1, MAX_NPC_NUMBER)
            if (holder := holders.setdefault((npc.faction, npc.number), npc.name)) != npc.name:
                raise Refusal("number_taken", number=npc.number, who=holder, faction=npc.faction)


def adjust(draft: Draft, sheet: Record, edits: list[str]) -> None:
    spellers = _spellers(draft)
    if isinstance(sheet, Territory):
        owner, adjacent = sheet.owner, sheet.adjacent[:]
        edited = [_edit_territory(sheet, text, spellers) for text in edits]
        _settle_territory(draft, sheet, owner, adjacent, edited)
    elif isinstance(sheet, Npc):
        edited = [edit(sheet, text, spellers) for text in edits]
        _settle_npc(sheet, edited)
        if "faction" in edited or "number" in edited:
            _number_npcs(draft, [sheet])
    elif isinstance(sheet, Pc):
        fate = sheet.fate
        for text in edits:
            edit(sheet, text, spellers)
        _settle_pc(draft, sheet, fate)


def _edit_territory(territory: Territory, text: str, spellers: Spellers) -> str:
    key, part, operator, value = split_edit(text)
    if key != "outposts":
        return edit(territory, text, spellers)
    if part and operator == "=":
        outpost, is_fallen = territory.outpost_called(part), canonical(value, _STATES, "value") == "fallen"
        territory.outposts[outpost] = "fallen" if is_fallen else "standing"
    elif not part and operator == "+=":
        _add_outposts(territory, split_list(value))
    else:
        raise Refusal("bad_outpost_edit", territory=territory.name)
    return key


def crown(draft: Draft, typed: str) -> None:
    draft.get(Realm).king = draft.find(Pc, typed).name


SECTIONS = {
    "faction": Section(define_factions, Faction.editable, "factions 陣営"),
    "territory": Section(
        define_territories,
        (*Territory.editable, "fallen"),
        "territories 領土 領地",
        renamed_columns={"faction": "owner"},
        finish=define_lords,
    ),
    "npc": Section(define_npcs, Npc.editable, "npcs", telling_keys=("faction", "number"), follows_characters=True),
}
HEADERS = aliases(
    *("faction side 陣営 所属 所属陣営 勢力", "number no # 番号 通し番号 npc番号", "title 役職 階級"),
    *("defeats 敗北回数 敗北数 敗北", "lost ロスト", "absent 不在 欠番", "jobs job 職能 職業 ジョブ", "fate 状態"),
    *("bans 再攻城禁止", "owner 所有 所有者 所有陣営 支配", "lord 領主", "capital 首都 王都 帝都", "outposts 前哨基地"),
    *("fallen 陥落 陥落済み", "adjacent 隣接 隣接領土", "brigade 旅団"),
)
