"""Each result as a message, for a channel that follows the live table."""

from collections.abc import Iterator, Mapping
from functools import cache

from msgspec import structs

from ledger.audit.checkpoint import DIGITS, Checkpoint
from ledger.campaign import Campaign
from ledger.corrections.disputes import DisputeOpened, Revealed
from ledger.engine.draft import Draft
from ledger.engine.event import Event, tag_of
from ledger.engine.holds import DiceHeld
from ledger.engine.registry import games
from ledger.language.voice import Voice
from ledger.log.entry import Entry
from ledger.log.history import History
from ledger.log.state import State
from ledger.news import markup
from ledger.news.items import correction_line, items_of, wait_line
from ledger.news.markup import Markup, Passage
from ledger.news.stretch import Correction, stretch_after
from ledger.news.turns import Turn, newly_on_turn
from ledger.tabletop.reading import retold
from ledger.tabletop.rolls import Drew, Rolled
from ledger.views.board import veiled
from ledger.views.story import story
from ledger.views.waiting import waiting, waiting_after

# More than this at once share messages, so that a script does not hold the channel up for minutes.
MAX_APART = 5
_MENTIONS_A_LINE = 50
_MARKUP = Markup()


def mention(user: str) -> str:
    return f"<@{user}>"


def results_after(campaign: Campaign, state: State, since: int, language: str, users: Mapping[str, str]) -> list[str]:
    """The messages that bring a channel from entry `since` up to `state`. `users` are the players' Discord ids."""
    history, before = retold(campaign.store, state), campaign.state(since)
    draft = Draft.viewing(state)
    hidden = veiled(draft) | veiled(Draft.viewing(before))
    voice = Voice(language)

    stretch = stretch_after(history, since, lambda move: _told(move, language, hidden))
    told = [(_corrections(voice, stretch.corrections), state.entry)] if stretch.corrections else []
    told += [(_result(move, lines), move.number) for move, lines in stretch.fresh]
    called = newly_on_turn(history.store, before, state.entry, users)
    if not (told or called):
        return []
    last = told.pop()[0] if told else []
    told.append(([*last, *_next(voice, draft, history.entry(state.entry), called)], state.entry))

    passages = [Passage([*lines, _checkpoint(voice, history, state, number)]) for lines, number in told]
    groups = [passages] if len(passages) > MAX_APART else [[passage] for passage in passages]
    return [part for group in groups for part in markup.parts(group)]


@cache
def _result_tags() -> frozenset[str]:
    shapes: list[type[Event]] = [Rolled, Drew, DiceHeld, DisputeOpened, Revealed]
    shapes += [shape for game in games() for shape in game.classes.events]
    return frozenset(map(tag_of, shapes))


def _told(move: Entry, language: str, hidden: frozenset[str]) -> list[str]:
    """Play is told in full, and of the GM's housekeeping only what is news."""
    if move.sealed:
        return []
    voice = Voice(language, hidden.union(*(game.gms_rollers_in(move) for game in games())))
    is_play = move.kind not in ("adjust", "chat") and any(event["type"] in _result_tags() for event in move.events)
    return story(voice, move) if is_play else [voice.event(item.fact) for item in items_of(move)]


def _result(move: Entry, texts: list[str]) -> list[str]:
    first, *rest = (line for text in texts for line in _MARKUP.lines(text))
    label = " ".join(filter(None, (f"#{move.label}", move.fought_in, move.by if move.kind in ("roll", "draw") else "")))
    return [f"{_MARKUP.heading(label)} {first}", *rest]


def _corrections(voice: Voice, corrections: list[Correction[str]]) -> list[str]:
    lines = (line for each in corrections for line in _MARKUP.lines(correction_line(voice, each), "- "))
    return [_MARKUP.heading(voice.say("news_corrections")), *lines]


def _next(voice: Voice, draft: Draft, last: Entry, called: set[Turn]) -> Iterator[str]:
    battles, mentions = {battle for battle, _ in called}, sorted({mention(user) for _, user in called})
    waits = [*waiting_after(draft, last), *(each for each in waiting(draft) if each.on_turn and each.battle in battles)]
    for text in dict.fromkeys(wait_line(voice, wait) for wait in waits):
        yield from _MARKUP.lines(voice.say("news_next", text=text))
    for start in range(0, len(mentions), _MENTIONS_A_LINE):
        yield voice.say("news_your_turn", users=" ".join(mentions[start : start + _MENTIONS_A_LINE]))


def _checkpoint(voice: Voice, history: History, state: State, number: int) -> str:
    digest = (history.store.hash_of(number) or b"").decode()
    checkpoint = structs.replace(Checkpoint.of(state), entry=number, hash=digest[:DIGITS])
    return "-# " + voice.say("bulletin_checkpoint", checkpoint=str(checkpoint))  # Discord's small print
