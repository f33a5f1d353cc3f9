"""All that bears on one entry."""

from msgspec import Struct

from ledger.campaign import Campaign
from ledger.dice.derivation import follows, gives
from ledger.engine.draft import Draft
from ledger.engine.registry import command_of
from ledger.language.entries import citations
from ledger.log.entry import Fields, Key
from ledger.tabletop.identity import campaign_id
from ledger.tabletop.rulings import rulings
from ledger.views.listing import Line, line_of, revised_line


class Explanation(Struct):
    line: Line
    command: str
    rules: list[str]
    rulings: dict[str, str]
    key: Key | None
    is_verified: bool | None
    # Disputes, verdicts and revelations.
    later: list[Fields]


def explain(campaign: Campaign, number: int, *, with_secret: bool = False) -> Explanation:
    history = campaign.history()
    written, timeline = history.entry(number), history.timeline(number, number)
    inserted = timeline.revision(number) if written.is_correction else None
    line = revised_line(inserted.entry, timeline) if inserted and inserted.entry else line_of(written, timeline)
    line.secret = history.secret(written) if with_secret else None
    before = campaign.state(max(1, int(line.entry.place[0]) - 1))
    cited, then = citations(line.entry), rulings(Draft.viewing(before))
    key = written.key if any(draw.origin == "key" for draw in line.entry.draws) else None
    is_verified = key and follows(key, before.key) and gives(campaign_id(before), key, written.challenge, written.draws)
    return Explanation(
        line,
        command_of(line.secret or line.entry),
        sorted((rule for rule in cited if rule not in then), key=lambda rule: (rule[0], int(rule[1:]))),
        {name: then[name] for name in cited if name in then},
        key,
        bool(is_verified) if key else None,
        [later.events[0] | {"at": later.number} for later in history.about(number)],
    )
