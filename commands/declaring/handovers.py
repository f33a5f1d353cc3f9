"""What a command can ask of the front end."""

from collections.abc import Callable, Iterable

from commands.declaring.call import Handover
from commands.declaring.seat import DiceMode
from ledger.campaign import Campaign
from ledger.engine.view import View


class Serve(Handover):
    campaign_name: str
    port: int | None
    is_on_lan: bool
    url: str | None


class Prompt(Handover):
    campaign_name: str
    dice: DiceMode
    table: Serve | None
    # The last entry as it began.
    entry: int


class Leave(Handover):
    pass


class CompletionScript(Handover):
    shell: str


class Script(Handover):
    # `-` is the front end's own input.
    file: str


class Demonstration(Handover):
    """It is played in a campaign of its own, with each line shown, and ends in the view that `finish` gives."""

    lines: Iterable[str]
    campaign_name: str
    finish: Callable[[Campaign], View]
