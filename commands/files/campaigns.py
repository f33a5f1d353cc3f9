"""Making, choosing, copying and restoring campaigns."""

from pathlib import Path
from typing import Annotated

from commands.declaring.call import Call, Reseat
from commands.declaring.command import argument, command, option
from commands.declaring.common import Secrets
from commands.declaring.completers import campaigns
from commands.files.views import BackedUp, CampaignChosen, CampaignsHere, Made, MissingEntries, Rebuilt, Restored
from ledger import campaign_folder
from ledger.campaign import Campaign, Result
from ledger.engine.request import Request
from ledger.engine.view import View
from ledger.views.written import Written
lazy from ledger.corrections.losses import AcceptLoss, Lost
lazy from ledger.exporters import jsonl
lazy from ledger.importers.worlds import find_world, without_cast

NewName = Annotated[str, argument("NAME", "The new campaign's name.", "新しいキャンペーンの名前。", None)]


@command("init", "gm", touches_files=True)
def init(
    call: Call,
    name: NewName,
    world: Annotated[
        str | None,
        option(
            "--world FILE",
            "A world file, or one of ours: starter (both games, the default), adventure, war, empty.",
            "世界ファイル、または同梱の starter（両ゲーム、既定）、adventure、war、empty。",
            "gm",
            touches_files=True,
        ),
    ] = None,
    no_cast: Annotated[
        bool,
        option(
            "--no-cast",
            "Without the world's characters and NPCs, ready for your own. The default world is then adventure.",
            "世界のキャラクターとNPCを入れず、自分たちの名簿で始めます。このとき既定の世界は adventure です。",
            "gm",
        ),
    ] = False,
    title: Annotated[str, option("--title TEXT", "The first session's title.", "最初のセッションの題名。", "gm")] = "",
) -> Reseat:
    """Make a campaign in ./campaigns, and open its first play session.

    ./campaigns にキャンペーンを作り、最初のセッションを開始します。

    init saturday
    init friday --no-cast --title "The first night"
    init border-war --world war
    """
    path = campaign_folder.new_path(name)
    default = "adventure" if no_cast else "starter"
    data = find_world(default if world is None else world, call.seat.language)
    with Campaign.create(path, without_cast(data) if no_cast else data, title, **call.options) as campaign:
        return _made(call, path, Written(Result(campaign.history().entry(1))))


def _made(call: Call, path: Path, how: View) -> Reseat:
    campaign_folder.prefer_own()
    is_in_use = (
        call.seat.interface != "command"
        or campaign_folder.chosen() == path.stem
        or campaign_folder.names() == [path.stem]
    )
    return Reseat(Made(how, str(path), None if is_in_use else path.stem), str(path))


@command("use", "gm", writes=False, touches_files=True)
def use(
    call: Call,
    name: Annotated[
        str | None, argument("CAMPAIGN", "A name or a path.", "名前またはパス。", campaigns, touches_files=True)
    ] = None,
) -> View | Reseat:
    """Choose the campaign that commands in this folder mean. With no name, list them.

    このフォルダで使うキャンペーンを選びます。名前を省くと一覧を表示します。

    use saturday
    """
    if name is None:
        return CampaignsHere(campaign_folder.names(), campaign_folder.chosen())
    path = campaign_folder.find(name)
    Campaign(path).close()
    campaign_folder.choose(path)
    return Reseat(CampaignChosen(path.stem, str(path)), str(path))


@command("backup", "gm", writes=False, touches_files=True)
def backup(
    call: Call,
    file: Annotated[str, argument("FILE", "The copy to make.", "作成するファイル。", None, touches_files=True)],
) -> View:
    """Copy the campaign safely, even while others write. The copy holds the secret rolls and notes.

    書き込み中でも安全にキャンペーンを複製します。複製にはシークレットも含まれます。

    backup backups/saturday-1.ledger
    """
    call.campaign.backup(file)
    call.warn_of_missing()
    return BackedUp(file)


@command("restore", "gm", writes=False, touches_files=True)
def restore(
    call: Call,
    file: Annotated[
        str,
        argument(
            "FILE",
            "A JSON Lines export, or a backup.",
            "JSON Lines の書き出し、またはバックアップ。",
            None,
            touches_files=True,
        ),
    ],
    name: NewName,
) -> Reseat:
    """Rebuild a campaign from an export or a backup, if it passes the audit.

    書き出しやバックアップを監査し、合格すればキャンペーンとして復元します。

    restore backups/saturday-1.ledger saturday-again
    """
    path = campaign_folder.new_path(name)
    with jsonl.restore(file, path, call.seat.progress) as campaign:
        return _made(call, path, Restored(campaign.history().last, str(path)))


@command("missing", "gm")
def missing(
    call: Call,
    yes: Annotated[
        bool, option("--yes", "Go on without them, on the record.", "消えたことを記録に残して続行します。", "gm")
    ] = False,
    secrets: Secrets = False,
) -> Request | View:
    """List the entries that this machine wrote and the file has lost, as to a sync. Nothing more is written until they
    are back, or you go on without them.

    この端末で書いたのに、同期などでファイルから消えた記録を一覧します。
    ファイルを戻すか、消えたまま続行すると決めるまで、書き込みはできません。

    missing
    missing --yes --note "Dropbox kept the other copy"
    """
    return (
        AcceptLoss() if yes else MissingEntries([Lost.of(row, with_secret=secrets) for row in call.campaign.missing()])
    )


@command("rebuild", "gm", writes=False)
def rebuild(call: Call) -> View:
    """Make the snapshots again from the log. They are only a cache.

    スナップショット（キャッシュ）を記録から作り直します。

    rebuild
    """
    call.campaign.rebuild()
    return Rebuilt(call.campaign.history().last)
