"""Which of a room's tabs the players may read. A private tab looks like any other, so only the standard ones are."""

from collections.abc import Sequence
from functools import lru_cache

from ledger.log.entry import Fields
from ledger.names import aliases, fold
from ledger.refusal import Refusal
from ledger.tabletop.chat import Message

# CCFOLIA's three, and the two that an Udonarium room begins with.
_STANDARD = aliases("main メイン", "info 情報", "other 雑談", "メインタブ", "サブタブ")


@lru_cache(maxsize=1024)
def tab_key(label: str) -> str:
    return _STANDARD.get(fold(label), fold(label))


class Tabs:
    def __init__(
        self, messages: list[Message], chosen: dict[str, bool], public: Sequence[str], secret: Sequence[str]
    ) -> None:
        """`chosen` is whether each tab is public, as earlier imports of the room were told."""
        self._labels = {tab_key(label): label for label in dict.fromkeys(message.tab for message in messages)}
        self.opened, closed = ({self._find(typed) for typed in names} for names in (public, secret))
        if both := self.opened & closed:
            raise Refusal("tab_both_ways", name=self._labels[both.pop()])
        typed = dict.fromkeys(sorted(self.opened), True) | dict.fromkeys(sorted(closed), False)
        self.news = {key: is_public for key, is_public in typed.items() if chosen.get(key) != is_public}
        self._chosen = chosen | typed

    def _find(self, typed: str) -> str:
        for key in (tab_key(typed), tab_key(fold(typed).removeprefix("[").removesuffix("]"))):  # as a log shows it
            if key in self._labels:
                return key
        raise Refusal("no_such_tab", typed=typed, names=list(self._labels.values())[:50])

    def is_public(self, label: str) -> bool:
        return self._chosen.get(tab_key(label), tab_key(label) in _STANDARD)

    def notice(self) -> Fields:
        """For the GM alone, since even a tab's name can give a secret away."""
        public = [label for label in self._labels.values() if self.is_public(label)]
        sealed = [label for label in self._labels.values() if not self.is_public(label)]
        return {"type": "tabs_listed", "public": public, "sealed": sealed}
