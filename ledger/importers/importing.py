"""Bringing in any file, all or nothing, and nothing twice."""

import os
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Unpack

from ledger.campaign import Campaign, Result
from ledger.engine.options import Options
from ledger.engine.request import Request
from ledger.importers import ccfolia, chat, returning, rosters, udonarium
from ledger.importers.news import News
from ledger.importers.text import MAX_DATA_MB, MAX_LOG_MB, MEGABYTE, decoded, read_bytes
from ledger.importers.worlds import parse_world
from ledger.log.entry import Fields
from ledger.refusal import Refusal
from ledger.tabletop.chat import Message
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
        is_from_elsewhere = False
        if isinstance(content, list):
            request, tabs = chat.to_request(campaign.history(), path.name, content, public_tabs, secret_tabs)
            notices += tabs
        else:
            news = News(campaign, content, path.name)
            is_from_elsewhere = news.is_from_elsewhere
            if not options.get("force"):
                news.require_no_mistaken_identity()
            request, notices = Define(news.world, path.name) if news.world else None, notices + news.notices
        if request is None:
            for notice in notices:
                notify(notice)
            return None
        try:
            if is_from_elsewhere and not options.get("force"):
                returning.require_no_setback(campaign, campaign.preview(request, **options).entry.changes)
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
