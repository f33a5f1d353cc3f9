"""Making, choosing, copying and restoring campaigns."""

from pathlib import Path
from typing import Annotated

from msgspec import to_builtins

from commands.declare import Secrets, argument, command, option
from commands.desk import Desk
from commands.results import show_result
from commands.screen import progress
from ledger import campaign_folder
from ledger.campaign import Campaign, Result
from ledger.engine.request import Request

NewName = Annotated[str, argument("NAME", "The new campaign's name.", "新しいキャンペーンの名前。")]


@command("init")
def init(
    desk: Desk,
    name: NewName,
    world: Annotated[
        str,
        option(
            "--world FILE",
            "A world file, or one of ours: starter (both games, the default), adventure, war, empty.",
            "世界ファイル、または同梱の starter（両ゲーム、既定）、adventure、war、empty。",
        ),
    ] = "starter",
) -> None:
    """Make a campaign in ./campaigns, and open its first play session.

    ./campaigns にキャンペーンを作り、最初のセッションを開始します。

    init saturday
    init border-war --world war
    """
    from ledger.importers.worlds import find_world

    path = campaign_folder.new_path(name)
    with Campaign.create(path, find_world(world, desk.voice.language), **desk.options) as campaign:
        show_result(desk, Result(campaign.history().entry(1)), has_hints=False)
    _announce(desk, path)


def _announce(desk: Desk, path: Path) -> None:
    campaign_folder.prefer_own()
    is_default = (
        desk.interface != "command" or campaign_folder.chosen() == path.stem or campaign_folder.names() == [path.stem]
    )
    desk.switch_to(path)
    if not desk.as_json:
        desk.print(desk.say("campaign_made", path=str(path), name=None if is_default else path.stem))


@command("use", writes=False)
def use(
    desk: Desk, name: Annotated[str | None, argument("CAMPAIGN", "A name or a path.", "名前またはパス。")] = None
) -> None:
    """Choose the campaign that commands in this folder mean. With no name, list them.

    このフォルダで使うキャンペーンを選びます。名前を省くと一覧を表示します。

    use saturday
    """
    if name is None:
        desk.report("campaigns_here", names=campaign_folder.names(), chosen=campaign_folder.chosen())
        return
    path = campaign_folder.find(name)
    Campaign(path).close()
    campaign_folder.choose(path)
    desk.switch_to(path)
    desk.report("campaign_chosen", name=path.stem, path=str(path))


@command("backup", writes=False)
def backup(desk: Desk, file: Annotated[str, argument("FILE", "The copy to make.", "作成するファイル。")]) -> None:
    """Copy the campaign safely, even while others write. The copy holds the secret rolls and notes.

    書き込み中でも安全にキャンペーンを複製します。複製にはシークレットも含まれます。

    backup backups/saturday-1.ledger
    """
    desk.campaign.backup(file)
    desk.warn_of_missing()
    desk.report("backed_up", path=file)


@command("restore", writes=False)
def restore(
    desk: Desk,
    file: Annotated[
        str, argument("FILE", "A JSON Lines export, or a backup.", "JSON Lines の書き出し、またはバックアップ。")
    ],
    name: NewName,
) -> None:
    """Rebuild a campaign from an export or a backup, if it passes the audit.

    書き出しやバックアップを監査し、合格すればキャンペーンとして復元します。

    restore backups/saturday-1.ledger saturday-again
    """
    from ledger.exporters import jsonl

    path = campaign_folder.new_path(name)
    with progress(desk) as update, jsonl.restore(file, path, update) as campaign:
        last = campaign.history().last
    desk.report("restored", entry=last, path=str(path))
    _announce(desk, path)


@command("missing")
def missing(
    desk: Desk,
    yes: Annotated[
        bool, option("--yes", "Go on without them, on the record.", "消えたことを記録に残して続行します。")
    ] = False,
    secrets: Secrets = False,
) -> Request | None:
    """List the entries that this machine wrote and the file has lost, as to a sync. Nothing more is written until they
    are back, or you go on without them.

    この端末で書いたのに、同期などでファイルから消えた記録を一覧します。
    ファイルを戻すか、消えたまま続行すると決めるまで、書き込みはできません。

    missing
    missing --yes --note "Dropbox kept the other copy"
    """
    from ledger.corrections.losses import AcceptLoss, Lost

    if yes:
        return AcceptLoss()
    lost = to_builtins([Lost.of(row, with_secret=secrets) for row in desk.campaign.missing()])
    desk.report("missing_listed" if lost else "missing_none", lost=lost)
    return None


@command("rebuild", writes=False)
def rebuild(desk: Desk) -> None:
    """Make the snapshots again from the log. They are only a cache.

    スナップショット（キャッシュ）を記録から作り直します。

    rebuild
    """
    desk.campaign.rebuild()
    desk.report("rebuilt", entry=desk.campaign.history().last)
