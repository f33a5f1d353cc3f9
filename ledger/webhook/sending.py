"""Emptying the outbox, oldest first. A message leaves it only once Discord has taken it."""

import time

from msgspec import Struct

from ledger.webhook import discord
from ledger.webhook.discord import Trouble
from ledger.webhook.outbox import Outbox

# The longest that a command sits out rate limits for, in all.
PATIENCE_SECONDS = 10


class Delivery(Struct):
    sent: int
    unsent: int
    trouble: Trouble | None
    # Another process is the sender, and will take these too.
    is_handed_over: bool = False


def send_next(outbox: Outbox) -> bool:
    """One try at the oldest message, if Discord allows it now. Returns whether it went."""
    channel, first = outbox.channel(), outbox.first()
    if not (channel.address and first) or time.time() < channel.paused_until:
        return False
    if channel.trouble and channel.trouble.needs_the_gm:
        return False
    number, text = first
    with outbox.editing():
        pass  # if the file cannot be written, the message must not go: it would go again and again
    answer = discord.post(channel.address, text, channel.pinged_by(text))
    with outbox.editing() as now:
        if answer.trouble is None:
            outbox.remove(number)
        if now.address == channel.address:  # the GM may have set another meanwhile
            now.trouble, now.paused_until = answer.trouble, time.time() + answer.pause if answer.pause else 0
    return answer.trouble is None


def deliver(outbox: Outbox) -> Delivery:
    """For a command: it sends what it can, and leaves the rest."""
    with outbox.editing() as channel:
        if channel.trouble and channel.trouble.how != "dead":  # Discord bans those who keep calling a dead one
            channel.trouble = None
    if not outbox.become_sender():
        return Delivery(0, outbox.count(), channel.trouble, is_handed_over=True)
    sent, patience = 0, float(PATIENCE_SECONDS)
    while outbox.first() and channel.address and (channel.trouble is None or channel.trouble.how == "limited"):
        pause = max(0, channel.paused_until - time.time())
        if pause > patience:
            return Delivery(sent, outbox.count(), Trouble("limited"))
        time.sleep(pause)
        has_gone = send_next(outbox)
        sent, patience = sent + has_gone, patience - (pause if has_gone else max(pause, 1))
        channel = outbox.channel()
    return Delivery(sent, outbox.count(), channel.trouble)
