from itertools import count

from commands.declare import command
from commands.desk import Desk
from commands.dispatch import carry_out, read
from commands.lines import split_line
from ledger import campaign_folder
from ledger.audit.checkpoint import Checkpoint
from ledger.audit.checks import audit
from ledger.campaign import Campaign
from ledger.exporters.exporting import Export
from ledger.importers.worlds import find_world, shipped_text, translated
from ledger.names import lookup


@command("demo", writes=False)
def demo(desk: Desk) -> None:
    """Watch an evening of each game, played into a fresh campaign. It disputes a result, rewinds, audits, and
    writes the chronicle.

    新しいファイルで二つのゲームを短く実演します。異議、巻き戻し、監査を経て、記録をMarkdownに書き出します。

    demo
    """
    language, others = desk.voice.language, campaign_folder.names()
    names = (f"{campaign_folder.DEMO}-{number}" if number > 1 else campaign_folder.DEMO for number in count(1))
    path = next(
        path
        for path in map(campaign_folder.path_of, names)
        if not (lookup(path.stem, others) or path.with_suffix(".md").exists())
    )
    Campaign.create(path, find_world("starter", language)).close()
    campaign_folder.prefer_own()
    stage = Desk()
    stage.voice, stage.campaign_name, stage.interface = desk.voice, str(path), "run"
    stage.held_back = [] if desk.as_json else desk.held_back
    try:
        for line in translated(shipped_text("demo.txt"), language).splitlines():
            if words := split_line(line, has_comments=True):
                stage.print(f"\n$ ledger {line}", "command")
                carry_out(stage, read(words))
        campaign = stage.campaign
        Export(campaign, language=language).save(path.with_suffix(".md"))
        facts = {"ok": audit(campaign.store).ok, "checkpoint": str(Checkpoint.of(campaign.state()))}
    finally:
        stage.close()
    desk.report("demo_done", name=path.stem, path=str(path), markdown=str(path.with_suffix(".md")), **facts)
