"""What came of sending to Discord."""

from collections.abc import Iterator

from msgspec import structs

from ledger.engine.view import View
from ledger.language.blocks import Block, Text
from ledger.language.voice import Voice
from ledger.refusal import Refusal
from ledger.webhook.outbox import Outbox
from ledger.webhook.sending import Delivery


class Delivered(View):
    delivery: Delivery

    def blocks(self, voice: Voice) -> Iterator[Block]:
        delivery, trouble = self.delivery, self.delivery.trouble
        if delivery.is_handed_over and delivery.unsent:
            yield Text(voice.say("webhook_handed_over", count=delivery.unsent))
            return
        if delivery.sent or not delivery.unsent:
            yield Text(voice.say("webhook_sent", count=delivery.sent))
        if trouble:
            yield Text(voice.event(trouble), "warn", is_verbatim=True)
        if delivery.unsent and not (trouble and trouble.needs_the_gm):
            yield Text(voice.say("webhook_unsent", count=delivery.unsent), is_verbatim=True)

    def as_json(self) -> dict[str, object]:
        return structs.asdict(self.delivery)

    @property
    def exit_code(self) -> int:
        return int(bool(self.delivery.trouble and self.delivery.trouble.needs_the_gm))


def require_live_webhook(outbox: Outbox) -> None:
    channel = outbox.channel()
    if not channel.address:
        raise Refusal("no_webhook")
    if channel.trouble and channel.trouble.how == "dead":
        raise Refusal("webhook_dead", reason=channel.trouble.reason)
