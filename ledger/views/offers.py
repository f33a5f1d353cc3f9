"""Legal moves as buttons."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, structs

from ledger.engine.draft import Draft
from ledger.engine.event import tag_of
from ledger.engine.game import Game
from ledger.engine.reasons import reason_and_refusal
from ledger.engine.request import Request
from ledger.language.catalogues import lookup
from ledger.language.panels import Offer
from ledger.language.voice import Voice


class Button(Struct):
    offer: Offer
    command: str
    # Whether the rules take it only with a reason in `--note`.
    needs_reason: bool


class Action(Struct):
    """One button, or several that differ in their target."""

    buttons: list[Button]

    @property
    def offer(self) -> Offer:
        return self.buttons[0].offer

    @property
    def is_aside(self) -> bool:
        return all(each.offer.is_aside for each in self.buttons)

    @property
    def common_details(self) -> list[str]:
        """Those of every target, which are said once above them all."""
        return [text for text in self.offer.details if all(text in each.offer.details for each in self.buttons)]

    @property
    def shared_details(self) -> list[str]:
        """A target on whom it would do nothing does not hide what it does for the others."""
        offers = [each.offer for each in self.buttons if self.is_aside or not each.offer.is_aside]
        shared = [text for text in offers[0].details if all(text in offer.details for offer in offers)]
        ceilings = (each for offer in offers for text, each in offer.in_general.items() if text not in shared)
        highest = {each.topic: each.text for each in sorted(ceilings, key=lambda each: each.amount)}
        # In the order of the one that has most to say.
        fullest = max(offers, key=lambda offer: len(offer.in_general))
        topics = {text: each.topic for text, each in fullest.in_general.items()}
        told = [text if text in shared else highest.get(topics.get(text, "")) for text in fullest.details]
        return list(dict.fromkeys(filter(None, [*told, *highest.values()])))


def buttons(draft: Draft, voice: Voice, game: Game, candidates: Iterable[Request]) -> Iterator[Button]:
    for move in candidates:
        needs_reason, refusal = reason_and_refusal(draft, move)
        if refusal:
            offer = Offer("", is_aside=True, is_barred=True)
            game.excuse(draft, voice, move, refusal, offer)
            if offer.details:
                offer.action = _plain_offer(voice, move).action
                yield Button(offer, move.command_line(), False)
        elif not (offer := dressed(draft, voice, game, move)).is_needless:
            offer.is_aside |= needs_reason
            yield Button(offer, move.command_line(), needs_reason)


def dressed(draft: Draft, voice: Voice, game: Game, move: Request) -> Offer:
    offer = _plain_offer(voice, move)
    game.dress(draft, voice, move, offer)
    return offer


def _plain_offer(voice: Voice, move: Request) -> Offer:
    tag, fields = tag_of(type(move)), structs.asdict(move)
    action = voice.say(f"offer.{tag}", **fields) if lookup(f"offer.{tag}") else voice.text(move.command_line())
    return Offer(action, warning=voice.say(f"ask.{tag}", **fields) if lookup(f"ask.{tag}") else "")


def arranged(offered: Iterable[Button]) -> dict[str, list[Action]]:
    """The actions under each heading."""
    sections: dict[str, dict[str, Action]] = {}
    ordered = sorted(offered, key=lambda each: not each.offer.is_urgent)
    commands = {button.command for button in ordered}
    for button in (each for each in ordered if each.offer.yields_to not in commands):
        actions = sections.setdefault(button.offer.heading, {})
        actions.setdefault(button.offer.action, Action([])).buttons.append(button)
    return {heading: list(actions.values()) for heading, actions in sections.items()}
