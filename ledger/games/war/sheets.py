"""The war's lasting state: the map and the rosters."""

from collections.abc import Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from ledger.engine.edits import Count
from ledger.engine.record import Record
from ledger.games.war.jobs import JOBS, jobs_in
from ledger.log.entry import Fields
from ledger.log.state import Records
from ledger.names import aliases, lookup, match

Fate = Literal["fit", "awaiting_treatment", "scarred", "unfit", "lost"]
OutpostState = Literal["standing", "fallen"]
Title = Literal[
    "marshal", "general", "field-officer", "company-officer", "soldier",
    "commander", "vice-commander", "high-captain", "captain", "knight",
    "万騎長", "千騎長", "百騎長", "十騎長", "兵士", "騎士",
]  # fmt: skip

DEFEATS_TO_LOSE = 5
MAX_NPC_NUMBER = 10_000

TITLES = aliases(
    *("marshal 元帥", "general 将官", "field-officer 佐官", "company-officer 尉官", "soldier 一般兵 兵士"),
    *("commander 団長", "vice-commander 副団長", "high-captain 万千騎長 万騎長 千騎長"),
    *("captain 百十騎長 百騎長 十騎長", "knight 一般騎士 騎士"),
)
# Each counts as the title that it stands under above, but is kept and shown as it was entered.
KEPT_TITLES = ("万騎長", "千騎長", "百騎長", "十騎長", "兵士", "騎士")
TITLE_BONUS = {
    "marshal": 4,
    "general": 3,
    "field-officer": 2,
    "company-officer": 1,
    "commander": 4,
    "vice-commander": 3,
    "high-captain": 2,
    "captain": 1,
}
TITLE_BONUS |= {title: TITLE_BONUS[TITLES[title]] for title in KEPT_TITLES if TITLES[title] in TITLE_BONUS}
FATES = aliases(
    *("fit 健在", "awaiting_treatment 治療待ち", "scarred 後遺症 後遺症あり"),
    *("unfit 戦線離脱 前線復帰不可 unfit_for_the_front", "lost ロスト"),
)


class Faction(Record):
    kind = "faction"
    editable = ("brigade",)

    brigade: bool = False


class Realm(Record):
    kind = "realm"
    also_shown = ("king",)

    king: str | None = None


class Territory(Record):
    kind = "territory"
    keywords = ("outposts",)
    is_notable = True
    editable = ("owner", "lord", "capital", "outposts", "adjacent")

    owner: str = ""
    lord: str | None = None
    capital: bool = False
    outposts: dict[str, OutpostState] = {}
    adjacent: list[str] = []
    # For a renamed outpost, its earlier names, oldest first.
    former_names: dict[str, list[str]] = {}

    @property
    def outpost_names(self) -> dict[str, str]:
        """Every name that an outpost has had, with its present one."""
        former = {old: name for name, names in self.former_names.items() for old in names}
        return former | {name: name for name in self.outposts}

    def outpost_called(self, typed: str) -> str:
        names = self.outpost_names
        return names[lookup(typed, names) or match(typed, self.outposts, "outpost")]

    def first_name(self, outpost: str) -> str:
        """What identifies an outpost through its renamings."""
        return self.former_names.get(outpost, [outpost])[0]

    def restore_outposts(self) -> None:
        self.outposts = dict.fromkeys(self.outposts, "standing")


class Ban(Struct):
    entry: int
    # The first names of the outposts lost at. None is a ban that an admin stated, which covers them all.
    outposts: list[str] | None


class Attempt(Struct, omit_defaults=True):
    """A treatment that has been rolled, and waits for the decision on its bonus."""

    healers: list[str]
    total: int
    bonus: int
    since: str
    # The healers who will not give it. It is left out while empty, so older entries' changes stay as they were.
    declined: list[str] = []


class Pc(Record):
    kind = "pc"
    keywords = ("title", "jobs", "fate")
    is_notable = True
    editable = ("faction", "title", "jobs", "fate", "bans", "treatments")

    faction: str | None = None
    title: Title | None = None
    jobs: list[str] = []
    fate: Fate = "fit"
    bans: list[str] = []
    ban_details: dict[str, Ban] = {}
    treatments: Count = 0
    # These four hold only while the PC awaits treatment.
    fate_before: Fate = "fit"
    judged_at: str | None = None
    registered_healers: list[str] = []
    attempt: Attempt | None = None

    @property
    def can_fight(self) -> bool:
        return self.fate in ("fit", "scarred")

    def has_job(self, job: str) -> bool:
        """An older campaign keeps jobs as they were typed."""
        return job in self.jobs or any(job in jobs_in(typed) for typed in self.jobs if typed not in JOBS)


class Npc(Record):
    kind = "npc"
    keywords = ("title",)
    is_notable = True
    editable = ("faction", "number", "title", "defeats", "lost", "absent", "reading", "memo")

    faction: str = ""
    number: Annotated[int, Meta(ge=0, le=MAX_NPC_NUMBER)] = 0
    title: Title | None = None
    defeats: Count = 0
    lost: bool = False
    absent: bool = False
    reading: str = ""
    memo: str = ""

    @classmethod
    def current_rows(cls, records: Records) -> Mapping[str, Fields]:
        """An older row lacks `reading` and `memo`. No rule reads those, so a large roster is not copied to add them."""
        return records.get(cls.kind, {})
