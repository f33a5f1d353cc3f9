"""What in a file differs from the files already loaded, so that loading one again never undoes play."""

from collections.abc import Iterator
from difflib import get_close_matches

from ledger.campaign import Campaign
from ledger.engine.mentions import Respelling
from ledger.engine.registry import character_sheets, mentions
from ledger.engine.renamings import FormerNames
from ledger.importers import returning
from ledger.importers.rosters import Roster
from ledger.log.entry import Fields
from ledger.names import fold
from ledger.refusal import Refusal
from ledger.tabletop.sections import groups, named_rows, sections

LISTED = 10

# A section, and a row's name in it as it is compared.
Slot = tuple[str, str]
# What each file said of one key, oldest first: the file's name, and the value as it is compared.
Said = list[tuple[str, str]]


def _text(value: object) -> str:
    return fold(",".join(map(str, value)) if isinstance(value, list) else str(value))


class News:
    """A roster that the ledger wrote at some entry stands in for the files before that."""

    def __init__(self, campaign: Campaign, content: Fields | Roster, file: str) -> None:
        self._file, self._former = file, FormerNames(campaign.state())
        self._state = campaign.state()
        since, written, world = 0, Fields(), content
        if isinstance(world, Roster):
            since, written = returning.as_written(campaign, world)
            world = {world.section: world.rows} | ({} if since else returning.introduced(world))
        # Whether another copy or another campaign wrote it.
        self.is_from_elsewhere = isinstance(content, Roster) and bool(content.stamp) and not since
        self._written = {slot: (name, row) for slot, name, row in self._rows(written)}
        self._loaded: dict[Slot, dict[str, Said]] = {}
        self._load(written, "")
        for entry in campaign.retold().counted(since + 1, holding=["world"]):
            if entry.kind == "init" or (entry.kind == "import" and entry.request.get("file")):
                self._load(entry.request.get("world", {}), entry.request.get("file", ""))
        self._given = list(self._rows(world))
        self._outdated: list[str] = []
        self.world: Fields = {}
        for row in self._given:
            self._take(*row)

    @property
    def notices(self) -> list[Fields]:
        names = list(dict.fromkeys(self._outdated))
        outdated = [{"type": "cells_outdated", "names": names[:LISTED], "more": len(names[LISTED:])}] if names else []
        has_memos = any(row.get("memo") for section in sections() for row in self.world.get(section, ()))
        return [*outdated, *([{"type": "memos_are_public"}] if has_memos else []), *self._about_newcomers()]

    def _about_newcomers(self) -> Iterator[Fields]:
        for sheet in character_sheets():
            known = set(map(fold, self._state.records.get(sheet.shape.kind, ())))
            rows = [row for (section, name), _, row in self._given if section == "character" and name not in known]
            yield from sheet.notices(rows) if sheet.notices and "character" in self.world else ()

    def require_no_mistaken_identity(self) -> None:
        """A respelt name would make a second person, and a namesake's row would overwrite the first."""
        given = {slot for slot, _, _ in self._given}
        gone = [each for slot, each in self._written.items() if slot not in given]
        for slot, name, row in self._given:
            if slot not in self._loaded:
                twins = [old for old, cells in gone if all(_text(cells.get(key)) == _text(row[key]) for key in row)]
                for old in get_close_matches(name, twins, 1, cutoff=0.5):
                    raise Refusal("respelt_in_roster", old=old, new=name, can_force=True)
            elif not self._written and slot[0] in sections() and (keys := sections()[slot[0]].telling_keys):
                latest = [self._loaded[slot].get(key, [(self._file, "")])[-1] for key in keys]
                pairs = zip(keys, latest, strict=True)
                if all(
                    key in row and file != self._file and self._is_new(slot, key, row[key]) for key, (file, _) in pairs
                ):
                    raise Refusal("namesake_in_roster", what=slot[0], name=name, keys=list(keys), can_force=True)

    def _load(self, world: Fields, file: str) -> None:
        for slot, _, row in self._rows(world):
            known = self._loaded.setdefault(slot, {})
            for key, value in row.items():
                known.setdefault(key, []).append((file, _text(value)))

    def _is_new(self, slot: Slot, key: str, value: object) -> bool:
        """A value that another file has since replaced is no news. A file may go back on its own word, though."""
        said = self._loaded.get(slot, {}).get(key)
        if not said:
            return True
        file, latest = said[-1]
        return _text(value) != latest and (file == self._file or all(_text(value) != old for _, old in said))

    def _take(self, slot: Slot, name: str, row: Fields) -> None:
        changed = {key: value for key, value in row.items() if self._is_new(slot, key, value)}
        if any(_text(row[key]) != self._loaded[slot][key][-1][1] for key in row.keys() - changed.keys()):
            self._outdated.append(name or slot[0])
        # `hp` means something else without `max_hp` beside it.
        changed |= {f"max_{key}": row[f"max_{key}"] for key in changed if f"max_{key}" in row}
        if slot[0] in sections() and (changed or slot not in self._loaded):
            self.world.setdefault(slot[0], []).append({sections()[slot[0]].naming_key: name} | changed)
        elif changed:
            self.world[slot[0]] = changed.get("", changed)

    def _rows(self, world: Fields) -> Iterator[tuple[Slot, str, Fields]]:
        """A row is known by its present name, whichever the file has."""
        former = self._former
        respelling = Respelling(mentions(), former.swap)
        for typed, value in world.items():
            if (section := fold(typed)) in sections():
                for name, row in named_rows(section, value).items():
                    now = former.now_called(name, groups()[section][0].kind)
                    yield (section, fold(now)), now, respelling.fields(row, section) if former else row
            else:
                yield (section, ""), "", value if isinstance(value, dict) and value else {"": value}
