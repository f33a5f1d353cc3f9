"""The news for the players."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import command, option
from commands.declaring.common import Output
from commands.declaring.seat import MAX_EXPORTED
from ledger.engine.view import View
from ledger.language.blocks import Block, Suggestion, Text
from ledger.language.voice import Voice
from ledger.refusal import Refusal
lazy from commands.files.deliveries import Delivered, require_live_webhook
lazy from ledger.corrections.losses import entries_missing
lazy from ledger.news.bulletin import Bulletin
lazy from ledger.news.marks import Marks, keep_printed_marks, latest, moved, printed_marks
lazy from ledger.news.saving import save
lazy from ledger.webhook.outbox import Outbox
lazy from ledger.webhook.sending import deliver


class Issued(View):
    bulletin: "Bulletin"
    # If there is no news: the `--since` that gives the last bulletin that had some.
    previous: int | None
    is_plain: bool
    path: str | None
    posted: "Delivered | None" = None

    def blocks(self, voice: Voice) -> Iterator[Block]:
        if not (self.path or self.posted):
            yield from self._text(voice)
        elif not self.bulletin.has_news:
            yield Text(voice.say("bulletin_empty", since=self.bulletin.since))
        if self.path:
            yield Text(voice.say("exported", path=self.path), is_verbatim=True)
        if self.posted:
            yield from self.posted.blocks(voice)
        if self.previous is not None:
            yield Text("\n" + voice.say("bulletin_again"), "dim")
            yield Suggestion(f"bulletin --since {self.previous}" + (" --post" if self.posted else ""))

    def _text(self, voice: Voice) -> Iterator[Block]:
        parts = [self.bulletin.text()] if self.is_plain else self.bulletin.parts()
        for number, part in enumerate(parts, 1):
            if len(parts) > 1:
                yield Text(
                    ("\n" if number > 1 else "") + voice.say("bulletin_part", number=number, count=len(parts)), "dim"
                )
            yield Text(part, is_verbatim=True)

    def as_json(self) -> dict[str, object]:
        bulletin = self.bulletin
        return {
            "text": bulletin.text(),
            "parts": bulletin.parts(),
            "since": bulletin.since,
            "entry": bulletin.checkpoint.entry,
            "has_news": bulletin.has_news,
            "previous": self.previous,
            "path": self.path,
            "posted": self.posted and self.posted.as_json(),
        }

    @property
    def exit_code(self) -> int:
        return self.posted.exit_code if self.posted else 0


@command("bulletin", "watcher", writes=False)
def bulletin(
    call: Call,
    since: Annotated[
        int | None,
        option(
            "--since N",
            "The news after entry N, or all of it with 0. The next bulletin is not affected.",
            "記録Nより後の出来事（0なら最初から）。次回の範囲には影響しません。",
            "watcher",
        ),
    ] = None,
    plain: Annotated[
        bool, option("--plain", "No Markdown, for a forum.", "Markdownを使いません（掲示板向け）。", "watcher")
    ] = False,
    standing: Annotated[
        bool,
        option(
            "--standing",
            "Add the map, and all casualties and bans.",
            "勢力図と、負傷・ロスト、再攻城禁止の一覧も載せます。",
            "watcher",
        ),
    ] = False,
    output: Output = None,
    overwrite: Annotated[
        bool,
        option(
            "--overwrite",
            "Replace a file that is no earlier bulletin.",
            "以前の戦況報告以外のファイルも上書きします。",
            "gm",
            touches_files=True,
        ),
    ] = False,
    post: Annotated[
        bool,
        option(
            "--post",
            "Send the news since the last post to Discord.",
            "前回の投稿より後の出来事をDiscordに投稿します。",
            "gm",
            touches_files=True,
        ),
    ] = False,
) -> View:
    """Print the news since the last bulletin, and who is waited for, to paste into Discord or a forum.

    前回からの出来事と、誰の行動を待っているかを、Discordや掲示板に貼れる戦況報告にします。

    bulletin --lang ja
    bulletin --since 0 --plain -o news.txt
    bulletin --post
    """
    call.warn_of_missing()
    path = None if output == "-" else output
    issue = partial(_issue, call, since, is_plain=plain, has_standing=standing, path=path, overwrite=overwrite)
    return _posted(call, issue) if post else _printed(call, issue)


# Given the marks so far: the bulletin, and the marks that follow it.
Issue = Callable[["Marks"], tuple[Issued, "Marks"]]


def _issue(
    call: Call,
    since: int | None,
    marks: Marks,
    *,
    is_plain: bool,
    has_standing: bool,
    path: str | None,
    overwrite: bool,
) -> tuple[Issued, Marks]:
    campaign = call.campaign
    last, mark = campaign.state().entry, latest(marks, campaign.store)
    start = mark.entry if since is None else since
    if not call.seat.is_local and start >= 0 and last - start > MAX_EXPORTED:
        raise Refusal("too_much_news", limit=MAX_EXPORTED, since=last - MAX_EXPORTED)
    made = Bulletin(campaign, start, call.seat.language, is_plain=is_plain, has_standing=has_standing)
    if path is not None:
        save(made.text(), Path(path), overwrite=overwrite)
    if since is not None:
        return Issued(made, None, is_plain, path), marks
    if marks and mark != marks[-1]:
        call.warn("bulletin_mark_lost", entry=marks[-1].entry, since=start)
    issued = Issued(made, None if made.has_news else mark.previous, is_plain, path)
    return issued, moved(marks, made.state, start if made.has_news else mark.previous)


def _printed(call: Call, issue: Issue) -> Issued:
    state = call.campaign.state()
    marks = printed_marks(state)
    issued, later = issue(marks)
    if later != marks and call.seat.role == "gm" and call.seat.is_local:
        try:
            keep_printed_marks(state, later)
        except Refusal as refusal:
            call.warn("bulletin_not_remembered", cause=refusal.as_event(), entry=later[-1].entry)
    return issued


def _posted(call: Call, issue: Issue) -> Issued:
    if missing := call.campaign.missing():  # the news would be of a file that is about to change
        raise entries_missing(missing)
    with Outbox(call.campaign.state()) as outbox:
        require_live_webhook(outbox)
        with outbox.editing() as channel:
            issued, channel.bulletins = issue(channel.bulletins)
            if issued.bulletin.since < issued.bulletin.checkpoint.entry:  # or else it is only another try at sending
                outbox.add(issued.bulletin.parts())
        issued.posted = Delivered(deliver(outbox))
    return issued
