"""Who gives a line, and from where."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from msgspec import Struct, field

from ledger import campaign_folder
from ledger.campaign import Campaign
from ledger.refusal import Refusal

Role = Literal["watcher", "player", "gm"]
# Which dice and cards come from the table: none, all, or the players' own.
DiceMode = Literal["auto", "real", "players"]
# Each may do all that those before it may.
ROLES: tuple[Role, ...] = ("watcher", "player", "gm")


# The most that one answer holds for a seat that is not at the machine, since a server keeps it in memory.
MAX_LISTED, MAX_EXPORTED = 1000, 20_000
MAX_ODDS_DICE, MAX_ODDS_TOTALS = 100, 5000


class OpenCampaigns:
    """The connections that a front end keeps from line to line. Like them, it belongs to one thread."""

    def __init__(self, opener: Callable[[Path], Campaign] = Campaign) -> None:
        self._opener = opener
        self._by_path: dict[Path, Campaign] = {}
        self._by_name: dict[str | None, Campaign] = {}

    def named(self, name: str | None) -> Campaign:
        if name not in self._by_name:
            path = campaign_folder.find(name).absolute()
            if path not in self._by_path:
                self._by_path[path] = self._opener(path)
            self._by_name[name] = self._by_path[path]
        return self._by_name[name]

    def close(self) -> None:
        for campaign in self._by_path.values():
            campaign.close()


class Seat(Struct, frozen=True):
    """It never changes: a line that moves it, as `use` does, is answered with the seat for the next."""

    role: Role
    # Whether it is at the machine itself, and so may touch files and other campaigns.
    is_local: bool = False
    # Its entries are by this name, and a player's moves are those of the characters that are theirs.
    player: str | None = None
    # For a line from afar: the last entry that its sender had seen, and what marks it should it be sent again.
    after: int | None = None
    ticket: str | None = None

    # None is the one that the folder has chosen.
    campaign_name: str | None = None
    language: str = "en"
    wants_json: bool = False
    interface: Literal["command", "prompt", "script", "page"] = "command"
    dice: DiceMode = "auto"

    campaigns: OpenCampaigns = field(default_factory=OpenCampaigns)
    # Given a shortage of dice or cards, and what was wrong with the last answer, gets another.
    ask: Callable[[Refusal, Refusal | None], str] | None = None
    progress: Callable[[int, int], None] = lambda done, total: None

    @property
    def campaign(self) -> Campaign:
        return self.campaigns.named(self.campaign_name)
