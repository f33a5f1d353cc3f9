"""A short campaign that plays itself."""

from itertools import count

from commands.declaring.call import Call
from commands.declaring.command import command
from commands.declaring.handovers import Demonstration
from commands.files.views import DemoDone
from ledger import campaign_folder
from ledger.audit.checkpoint import Checkpoint
from ledger.audit.checks import audit
from ledger.campaign import Campaign
from ledger.engine.view import View
from ledger.exporters.exporting import Export
from ledger.importers.worlds import find_world, shipped_text, translated
from ledger.names import lookup


@command("demo", "gm", writes=False, touches_files=True)
def demo(call: Call) -> View:
    """Watch an evening of each game, played into a fresh campaign. It disputes a result, rewinds, audits, and
    writes the chronicle.

    新しいキャンペーンで二つのゲームを短く実演します。異議、巻き戻し、監査を経て、リプレイを書き出します。

    demo
    """
    language, others = call.seat.language, campaign_folder.names()
    names = (f"{campaign_folder.DEMO}-{number}" if number > 1 else campaign_folder.DEMO for number in count(1))
    path = next(
        path
        for path in map(campaign_folder.path_of, names)
        if not (lookup(path.stem, others) or path.with_suffix(".md").exists())
    )
    Campaign.create(path, find_world("starter", language)).close()
    campaign_folder.prefer_own()
    markdown = path.with_suffix(".md")

    def finish(campaign: Campaign) -> View:
        Export(campaign, language=language).save(markdown)
        checkpoint = str(Checkpoint.of(campaign.state()))
        return DemoDone(path.stem, str(path), str(markdown), audit(campaign.store).ok, checkpoint)

    script = translated(shipped_text("demo.txt"), language).splitlines()
    return Demonstration([line for line in script if line and not line.startswith("#")], str(path), finish)
