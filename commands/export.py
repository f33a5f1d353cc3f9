from pathlib import Path
from typing import Annotated

from commands.declare import Member, command, option
from commands.desk import Desk
from commands.screen import progress


@command("export", writes=False)
def export(
    desk: Desk,
    form: Annotated[
        str | None,
        option(
            "--format FORMAT",
            "md, html, jsonl or sqlite. By default -o's ending, or md.",
            "md、html、jsonl、sqlite。既定は -o の拡張子、なければ md。",
        ),
    ] = None,
    output: Annotated[str | None, option("-o --output FILE", "Where to write it.", "書き出し先。")] = None,
    session: Annotated[int | None, option("--session N", "Only this play session.", "そのセッションだけ。")] = None,
    battle: Annotated[str | None, option("--battle BATTLE", "Only this battle.", "その戦闘だけ。")] = None,
    players: Annotated[
        bool, option("--players", "Leave out every secret, as by default.", "シークレットをすべて除きます（既定）。")
    ] = False,
    secrets: Annotated[
        bool, option("--secrets", "Put the secrets in, for the GM alone.", "GM用に、シークレットも含めます。")
    ] = False,
    overwrite: Annotated[
        bool,
        option(
            "--overwrite", "Replace a file that is no earlier export.", "以前の書き出しでないファイルも上書きします。"
        ),
    ] = False,
) -> None:
    """Write the chronicle, the whole log, or tables for SQL. It is for the players, unless you add --secrets.

    読み物としての記録、全記録、SQL用の表を書き出します。--secrets を付けなければプレイヤー向けです。

    export -o chronicle.html
    export --session 1 -o session-1.md
    export --players -o players.jsonl
    export --secrets -o backup.jsonl
    """
    from ledger.exporters.exporting import Export, format_of

    form = form or format_of(Path(output or ""))
    with progress(desk, is_wanted=bool(output) or not desk.is_terminal) as update:
        made = Export(
            desk.campaign,
            form,
            session=session,
            battle=battle,
            players=players or None,
            secrets=secrets,
            language=desk.voice.language,
            progress=update,
        )
        if output not in (None, "-"):
            made.save(output or "", overwrite=overwrite)
            desk.report("exported", path=output, format=made.format, secrets=made.holds_secrets)
        elif desk.as_json:
            desk.print_json(
                {"path": None, "format": made.format, "secrets": made.holds_secrets, "text": "".join(made.text())}
            )
        else:
            for text in made.text():
                desk.emit(text)
                if desk.is_unread:
                    break
    desk.warn_of_missing()
    if made.holds_secrets:
        desk.warn(desk.say("holds_secrets"))


@command("ccfolia", writes=False)
def ccfolia(desk: Desk, who: Member) -> None:
    """Print a character as CCFOLIA takes one from the clipboard.

    ココフォリアに貼り付けられる駒データを表示します。

    ccfolia Hana
    """
    from ledger.games.adventure.ccfolia import character

    desk.print_json(character(desk.draft(), who))
