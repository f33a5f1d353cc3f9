"""What a command is given, and what it may answer."""

from msgspec import Struct

from commands.declaring.seat import DiceMode, Seat
from ledger.campaign import Campaign
from ledger.engine.draft import Draft
from ledger.engine.options import Options
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.log.entry import Fields


class Call(Struct, gc=False):
    """One line's own. `options` are those that every writing command takes."""

    seat: Seat
    options: Options
    warnings: list[Fields] = []
    # The entry whose place it is to take. How things stood before that one says what it means.
    amended: int | None = None

    @property
    def campaign(self) -> Campaign:
        return self.seat.campaign

    def draft(self, at: int | None = None) -> Draft:
        return Draft.viewing(self.campaign.state(at))

    def warn(self, sentence: str, /, **facts: object) -> None:
        self.warnings.append({"type": sentence, **facts})

    def warn_of_missing(self) -> None:
        if missing := self.campaign.missing():
            self.warn("missing_warning", count=len(missing))


class Write(Struct, gc=False):
    """A command that answers with a bare request has it written with the line's own options."""

    request: Request
    options: Options
    is_preview: bool = False


class Reseat(Struct):
    """A view, and how the seat differs for the lines after this one."""

    view: View
    campaign_name: str | None = None
    dice: DiceMode | None = None


class Handover(View):
    """It has nothing to show. The front end that gets one does as it says."""


Answer = View | Request | Write | Reseat
