"""The Discord channel that news is sent to. The help loads this file, so each command imports the sender itself."""

from collections.abc import Iterator
from typing import Annotated

from commands.declaring.call import Call
from commands.declaring.command import argument, command, option
from commands.declaring.completers import names_of
from commands.files.table import player_named
from ledger.engine.view import Statement, View
from ledger.language.blocks import Block, Grid, Text
from ledger.language.voice import Voice
from ledger.refusal import Refusal
from ledger.tabletop.players import Player
lazy from commands.files.deliveries import Delivered, require_live_webhook
lazy from ledger.news.marks import latest, moved, printed_marks
lazy from ledger.news.turns import by_present_name
lazy from ledger.webhook.discord import Address, Trouble, user_id
lazy from ledger.webhook.outbox import Outbox
lazy from ledger.webhook.sending import deliver


class WebhookShown(View):
    is_set: bool
    thread: str | None
    unsent: int
    trouble: "Trouble | None"
    # Each player's Discord id, or None.
    pings: dict[str, str | None]

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield Text(voice.say("webhook_is_set" if self.is_set else "webhook_is_unset", thread=self.thread))
        if self.trouble and self.unsent:
            yield Text(voice.event(self.trouble), "warn", is_verbatim=True)
        if self.unsent:
            yield Text(voice.say("webhook_unsent", count=self.unsent), is_verbatim=True)
        rows = [(voice.text(name), user or voice.say("webhook_no_ping")) for name, user in self.pings.items()]
        yield Grid(rows, [voice.word("player"), voice.say("webhook_user_id")])


class WebhookSet(Statement):
    sentence = "webhook_set"
    since: int
    unsent: int


class WebhookCleared(Statement):
    sentence = "webhook_cleared"
    dropped: int


class PingSet(Statement):
    sentence = "webhook_ping_set"
    player: str
    id: str | None


def _outbox(call: Call) -> Outbox:
    return Outbox(call.campaign.state())


@command("webhook", "gm", writes=False, touches_files=True)
def show(call: Call) -> View:
    """Say whether a Discord webhook is set, what is still to be sent, and who is pinged. Its address is never shown.

    Discordのウェブフックの設定状況、未送信の件数、メンションする相手を表示します。URLは表示しません。

    webhook
    """
    with _outbox(call) as outbox:
        channel, unsent = outbox.channel(), outbox.count()
    draft, address = call.draft(), channel.address
    users = by_present_name(draft, channel.users)
    pings = {name: users.get(name) for name in draft.names(Player)}
    return WebhookShown(address is not None, address.thread if address else None, unsent, channel.trouble, pings)


@command("webhook set", "gm", writes=False, touches_files=True)
def set_(
    call: Call,
    url: Annotated[
        str,
        argument("URL", "From Discord's “Copy Webhook URL”.", "Discordの「ウェブフックURLをコピー」で得たURL。", None),
    ],
) -> View:
    """Choose the Discord channel for `bulletin --post` and the live table's results. The address stays on this machine.

    bulletin --post とライブ卓の結果を送るDiscordのチャンネルを設定します。URLはこの端末にだけ保存します。

    webhook set URL
    """
    address, state, store = Address.parse(url), call.campaign.state(), call.campaign.store
    with _outbox(call) as outbox, outbox.editing() as channel:
        if channel.address is None:  # a replacement carries on where the old one stopped
            printed = printed_marks(state)
            channel.bulletins = printed if latest(printed, store).entry else moved([], state, 0)
            channel.results = moved([], state)
        channel.address, channel.trouble, channel.paused_until = address, None, 0
        return WebhookSet(latest(channel.bulletins, store).entry, outbox.count())


@command("webhook clear", "gm", writes=False, touches_files=True)
def clear(call: Call) -> View:
    """Forget the webhook, and drop what was not sent. The players' ids are kept.

    ウェブフックの設定を消し、未送信のメッセージを破棄します。プレイヤーのIDは残します。

    webhook clear
    """
    with _outbox(call) as outbox:
        if not outbox.channel().address:
            raise Refusal("no_webhook")
        with outbox.editing() as channel:
            dropped, channel.address, channel.trouble, channel.is_served = outbox.count(), None, None, False
            outbox.empty()
    return WebhookCleared(dropped)


@command("webhook ping", "gm", writes=False, touches_files=True)
def ping(
    call: Call,
    name: Annotated[str, argument("PLAYER", "A player.", "プレイヤー。", names_of("player"))],
    user: Annotated[
        str, argument("ID", "Their Discord user id, or `off`.", "DiscordのユーザーID。やめるなら off。", None)
    ],
) -> View:
    """Have the live table ping a player on Discord when their turn comes.

    ライブ卓で手番が回ってきたとき、そのプレイヤーをDiscordでメンションします。

    webhook ping Mika 123456789012345678
    webhook ping Mika off
    """
    draft = call.draft()
    player, given = player_named(draft, name), None if user.lower() == "off" else user_id(user)
    with _outbox(call) as outbox, outbox.editing() as channel:
        users = by_present_name(draft, channel.users) | {player: given}
        channel.users = {name: each for name, each in users.items() if each}
    return PingSet(player, given)


@command("webhook send", "gm", writes=False, touches_files=True)
def send(
    call: Call,
    skip: Annotated[
        bool,
        option(
            "--skip",
            "First drop the message that Discord refused.",
            "Discordに拒否されたメッセージを先に破棄します。",
            "gm",
        ),
    ] = False,
) -> View:
    """Send the messages that are still waiting.

    未送信のメッセージを送ります。

    webhook send
    """
    with _outbox(call) as outbox:
        require_live_webhook(outbox)
        if skip:
            with outbox.editing() as channel:
                first = outbox.first()
                if not (first and channel.trouble and channel.trouble.how == "refused"):
                    raise Refusal("nothing_to_skip")
                outbox.remove(first[0])
        return Delivered(deliver(outbox))
