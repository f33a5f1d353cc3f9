"""Entries that no longer fit after a correction, told by their first causes."""

from ledger.dice.chance import cards_of, faces_of
from ledger.engine.gist import gist
from ledger.engine.registry import command_of
from ledger.engine.request import option_words
from ledger.language.catalogues import lookup
from ledger.log.entry import Entry, Fields, Label
from ledger.refusal import Refusal

CAUSES_TOLD = 3
FOLLOWERS_TOLD = 8
EVENTS_TOLD = 4
FACES_TOLD = 12
# These refusals speak of what to type. Within a conflict, what matters is what the game now needs.
_ABOUT_DRAWS = ("needs_dice", "needs_cards", "dice_left_over", "cards_left_over", "other_purpose")


class Conflicts:
    def __init__(self) -> None:
        self._all: list[Fields] = []
        self._causes: list[Fields] = []
        self._followers: list[Label] = []
        self._has_dice = self._has_cards = self._may_be_order = False
        # What the conflicting entries would have changed, and the battles that they are in.
        self._records: set[tuple[str, str]] = set()
        self.battles: set[str] = set()
        # For each battle, or None for play outside one: the first move whose story has changed.
        self._turning_points: dict[str | None, Fields] = {}
        # In a merge: each battle's first move that comes out otherwise than it did in the other copy.
        self._departures: dict[str | None, Fields] = {}
        # For each fighter, what the correction last changed that bears on whether they take part, such as a fall.
        self._reasons: dict[str, Fields] = {}

    def note_departure(self, label: Label, new: Entry) -> None:
        self._departures.setdefault(new.battle, _reading("would_read", label, new))

    def note_insertion(self, label: Label, new: Entry) -> None:
        self._turning_points.setdefault(new.battle, _reading("would_insert", label, new))
        self._note_reasons(None, new)

    def note_change(self, label: Label, old: Entry | None, new: Entry | None) -> None:
        move = new or old
        if move:
            self._turning_points.setdefault(move.battle, _reading("would_read" if new else "would_go", label, new))
        self._note_reasons(old, new)

    def _note_reasons(self, old: Entry | None, new: Entry | None) -> None:
        before, after = _happenings(old), _happenings(new)
        for change, happenings in (("no_longer", before - after), ("newly", after - before)):
            for how, who in sorted(happenings):
                if lookup(f"{change}.{how}"):
                    self._reasons[who] = {"type": change, "how": how, "who": who}

    def add(self, label: Label, move: Entry, refusal: Refusal) -> None:
        cause = refusal.as_event()
        self._all.append({"type": "conflict", "entry": label, "command": move.kind, "refusal": cause})
        records = {(change.kind, change.name) for change in move.changes}
        if move.battle in self.battles or not self._records.isdisjoint(records):
            self._followers.append(label)
        else:
            self._causes.append(self._told(label, move, cause))
        self._has_dice |= refusal.code == "needs_dice" or bool(faces_of(move.draws))
        self._has_cards |= "cards" in refusal.code or bool(cards_of(move.draws))
        self._may_be_order |= refusal.code in _ABOUT_DRAWS or move.battle in self._departures
        self._records |= records
        self.battles |= {move.battle} if move.battle else set()

    def _told(self, label: Label, move: Entry, cause: Fields) -> Fields:
        if cause["type"] in _ABOUT_DRAWS:
            cause = cause | {"type": "misfit", "how": cause["type"]}
        if names := cause.get("change", {}).get("names"):
            reasons = [self._reasons[name] for name in names if name in self._reasons]
            cause = cause | {"change": cause["change"] | {"reasons": reasons if len(reasons) == len(names) else []}}
        told = {"type": "conflict_cause", "entry": label, "command": command_with_dice(move), "refusal": cause}
        told["move"] = in_passing(move)
        points, departure = self._turning_points, self._departures.get(move.battle)
        if point := points.get(move.battle) or departure or next(iter(points.values()), None):
            told["since"] = point
        return told

    def require_none(self, entry: Label | None) -> None:
        if not self._all:
            return
        causes = self._causes[:CAUSES_TOLD]
        changes = [cause.pop("since", None) for cause in causes]
        lines: list[Fields] = []
        for change, cause in zip(changes, causes, strict=True):
            lines += [change, cause] if change and change not in lines else [cause]
        others = [cause["entry"] for cause in self._causes[CAUSES_TOLD:]]
        raise Refusal(
            "conflicts",
            entry=entry,
            conflicts=self._all,
            first=self._all[0]["entry"],
            has_dice=self._has_dice,
            has_cards=self._has_cards,
            may_be_order=entry is None and self._may_be_order,
            told=lines,
            followers=_some(self._followers),
            others=_some(others),
        )


def command_with_dice(move: Entry) -> str:
    return " ".join([command_of(move), *option_words({"dice": faces_of(move.draws)[:FACES_TOLD]})])


def in_passing(move: Entry) -> Fields:
    """What it did, and with which dice."""
    return {"type": "move_in_passing", "events": gist(move), "faces": faces_of(move.draws)[:FACES_TOLD]}


def _reading(how: str, label: Label, new: Entry | None) -> Fields:
    return {"type": how, "entry": label, "events": new.events[:EVENTS_TOLD] if new else None}


def _happenings(move: Entry | None) -> set[tuple[str, str]]:
    return {(each["type"], each["who"]) for each in (move.events if move else ()) if isinstance(each.get("who"), str)}


def _some(labels: list[Label]) -> Fields | None:
    shown = [f"#{label}" for label in labels[:FOLLOWERS_TOLD]]
    return {"type": "some_entries", "shown": shown, "more": len(labels) - len(shown)} if labels else None
