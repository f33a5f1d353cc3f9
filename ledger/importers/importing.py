"""Bringing in any file, all or nothing, and nothing twice."""

import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Unpack

from ledger.campaign import Campaign, Result
from ledger.engine.mentions import Respelling
from ledger.engine.options import Options
from ledger.engine.registry import mentions
from ledger.engine.renamings import FormerNames
from ledger.engine.request import Request
from ledger.importers import ccfolia, chat, returning, rosters, udonarium
from ledger.importers.text import MAX_DATA_MB, MAX_LOG_MB, MEGABYTE, decoded, read_bytes
from ledger.importers.worlds import parse_world
from ledger.log.entry import Fields
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.tabletop.chat import Message
from ledger.tabletop.sections import groups, named_rows, sections
from ledger.tabletop.world import Define

_DATA_SUFFIXES = (".toml", ".csv", ".tsv", ".json")


def import_file(
    campaign: Campaign,
    path: str | os.PathLike[str],
    *,
    section: str | None = None,
    secret_tabs: Sequence[str] = (),
    public_tabs: Sequence[str] = (),
    preview: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
    notify: Callable[[Fields], None] = lambda notice: None,
    **options: Unpack[Options],
) -> Result | None:
    """Returns None if the file holds nothing new, and `notify` then gets the notices that a result would have had.

    `section` says what a roster lists, where its header does not.
    """
    path = Path(path)
    content, ignored = _read(path, section, progress)
    roster = content if isinstance(content, rosters.Roster) else None
    if section and not roster:
        raise Refusal("option_not_for_file", option="--as", path=str(path))
    if (secret_tabs or public_tabs) and not isinstance(content, list):
        raise Refusal("option_not_for_file", option="--secret-tab" if secret_tabs else "--public-tab", path=str(path))
    notices: list[Fields] = [{"type": "columns_ignored", "names": list(dict.fromkeys(ignored))}] if ignored else []
    with nullcontext() if preview else campaign.batch():  # the lock covers the search for what is new
        request: Request | None
        if isinstance(content, list):
            request, tabs = chat.to_request(campaign.history(), path.name, content, public_tabs, secret_tabs)
            notices += tabs
        else:
            request = Define(news, path.name) if (news := _news_in(campaign, content)) else None
        if request is None:
            for notice in notices:
                notify(notice)
            return None
        try:
            result = (campaign.preview if preview else campaign.do)(request, **options)
        except Refusal as refusal:
            raise rosters.in_sheet(roster, refusal) if roster else refusal from None
    result.notices += notices
    return result


def _read(
    path: Path, section: str | None, progress: Callable[[int, int], None]
) -> tuple[Fields | rosters.Roster | list[Message], list[str]]:
    name, suffix = str(path), path.suffix.lower()
    if suffix in (".ledger", ".jsonl") and path.is_file():
        raise Refusal("is_a_campaign", path=name)
    data = read_bytes(path, MAX_DATA_MB if suffix in _DATA_SUFFIXES else MAX_LOG_MB)
    if data.startswith((b"SQLite format 3\0", b'{"format":1,"number":1,')):
        raise Refusal("is_a_campaign", path=name)
    if data.startswith(b"PK\x03\x04"):
        return udonarium.parse_chat(udonarium.chat_in_room(data, name), name), []
    text = decoded(data, name)
    start = "" if suffix in (".csv", ".tsv") else text.lstrip()[:1000]
    if start.startswith("<") and suffix != ".toml":
        return udonarium.parse_chat(text, name) if "<chat-tab" in start else ccfolia.parse_log(text, name, progress), []
    if len(data) > MAX_DATA_MB * MEGABYTE:  # whatever its name, it is no chat log
        raise Refusal("file_too_large", path=name, limit=MAX_DATA_MB)
    if suffix == ".toml":
        return parse_world(text, name), []
    if suffix == ".json" or start.startswith("{"):
        rows, ignored = ccfolia.parse_characters(text, name)
        return {"character": rows}, ignored
    if start.startswith("[[") or "\n[[" in start:  # Notepad adds .txt
        return parse_world(text, name), []
    roster = rosters.parse_roster(text, path.name, section)
    return roster, roster.ignored


def _news_in(campaign: Campaign, content: Fields | rosters.Roster) -> Fields:
    if not isinstance(content, rosters.Roster):
        return _news(campaign, content, 0, {})
    entry, written = returning.as_written(campaign, content)
    world = {content.section: content.rows} | ({} if entry else returning.introduced(content))
    return _news(campaign, world, entry, written)


def _news(campaign: Campaign, world: Fields, since: int, written: Fields) -> Fields:
    """Only what differs from the files already loaded, so that loading one again never undoes play.

    A roster that was `written` here at entry `since` stands in for the files before that.
    """
    former = FormerNames(campaign.state())
    loaded = {slot: row for slot, _, row in _rows(written, former)}
    for entry in campaign.retold().counted(since + 1, holding=["world"]):
        if entry.kind == "init" or (entry.kind == "import" and entry.request.get("file")):
            for slot, _, row in _rows(entry.request.get("world", {}), former):
                loaded.setdefault(slot, {}).update(row)
    news: Fields = {}
    for slot, name, row in _rows(world, former):
        known = loaded.get(slot)
        changed = {key: value for key, value in row.items() if not known or _text(known.get(key)) != _text(value)}
        # `hp` means something else without `max_hp` beside it.
        changed |= {f"max_{key}": row[f"max_{key}"] for key in changed if f"max_{key}" in row}
        if slot[0] in sections() and (changed or known is None):
            news.setdefault(slot[0], []).append({sections()[slot[0]].naming_key: name} | changed)
        elif changed:
            news[slot[0]] = changed.get("", changed)
    return news


def _rows(world: Fields, former: FormerNames) -> list[tuple[tuple[str, str], str, Fields]]:
    """A row is known by its present name, whichever the file has."""
    rows, respelling = [], Respelling(mentions(), former.swap)
    for typed, value in world.items():
        if (section := fold(typed)) in sections():
            kind = groups()[section][0].kind
            for name, row in named_rows(section, value).items():
                now = former.now_called(name, kind)
                rows.append(((section, fold(now)), now, respelling.fields(row, section) if former else row))
        else:
            rows.append(((section, ""), "", value if isinstance(value, dict) and value else {"": value}))
    return rows


def _text(value: object) -> str:
    return fold(",".join(map(str, value)) if isinstance(value, list) else str(value))
