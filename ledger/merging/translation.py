"""The other copy's numbers in this copy's terms: its moves' labels, its battles' ids and its chat rooms."""

from functools import cached_property
from itertools import count

from msgspec import structs

from ledger.log.entry import Entry, Fields, Label
from ledger.merging.copies import Copy

# These set values outright, so their changes are kept, to tell whether they overwrite this copy's.
_SETTERS = ("adjust", "import", "ruling")


class Translation:
    """It learns as it is shown their moves, in the order written."""

    def __init__(self, here: Copy, there: Copy) -> None:
        self._here, self._there, self._serial = here, there, here.state.serial
        # The merge's own number.
        self.number = here.history.last + 1
        self.battles: dict[str, str] = {}
        self.labels: dict[Label, Label] = {}

    def label(self, theirs: Label) -> Label | None:
        return self.labels.get(theirs) or self._here.counterpart(self._there, theirs)

    def subject_of(self, remark: Entry) -> Label | None:
        """Of a dispute, a verdict or a revelation. What is said of a correction of theirs is said of the merge."""
        label = remark.request["entry"]
        return self.label(label) or (self.number if isinstance(label, int) else None)

    def learn_battle(self, opening: Entry, label: Label) -> None:
        """From a move that both copies have."""
        if opening.serial and opening.battle:
            ours = self._here.standing(label)
            if ours.serial and ours.battle:
                self.battles[opening.battle] = ours.battle

    def as_known(self, move: Entry) -> Entry:
        """A battle that it opens has no id here yet."""
        battle = move.battle and self.battles.get(move.battle, move.battle)
        return structs.replace(move, request=self._request(move), battle=battle)

    def adopt(self, move: Entry) -> Entry:
        """A battle that it opens keeps its id, unless that is spent here."""
        if move.serial and move.battle and move.battle not in self.battles:
            self._serial = max(self._serial + 1, move.serial)
            self.battles[move.battle] = f"b{self._serial}"
        known = self.as_known(move)
        serial = int(known.battle[1:]) if known.battle and move.serial else None
        return structs.replace(known, serial=serial, changes=move.changes if move.kind in _SETTERS else [], ticket=None)

    def _request(self, move: Entry) -> Fields:
        request = dict(move.request)
        if battle := request.get("battle"):
            request["battle"] = self.battles.get(battle, battle)
        if move.lasting:
            request["entry"] = self.subject_of(move)
        elif move.kind == "chat":
            request["room"] = self._rooms[request.get("room", 0)]
        return request

    @cached_property
    def _rooms(self) -> dict[int, int]:
        """Each copy numbers its chat rooms for itself, and one room's public tabs must not become another's."""
        here, there = self._here, self._there
        ours = {chat.label: chat.request.get("room", 0) for chat in here.chats()}
        theirs = [(chat.request.get("room", 0), here.counterpart(there, chat.label)) for chat in there.chats()]
        rooms = {room: ours[label] for room, label in theirs if label in ours}
        unknown = dict.fromkeys(room for room, _ in theirs if room not in rooms)
        return rooms | dict(zip(unknown, count(max(ours.values(), default=0) + 1), strict=False))
