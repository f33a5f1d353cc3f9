"""The news after one entry, and then who is waited for."""

from typing import get_args

from ledger.audit.checkpoint import Checkpoint
from ledger.campaign import Campaign
from ledger.engine.draft import Draft
from ledger.engine.game_views import Topic
from ledger.engine.pending import Pending
from ledger.language.voice import Voice
from ledger.log.history import History
from ledger.news import markup
from ledger.news.items import correction_line, items_of, joined, wait_line
from ledger.news.markup import Markup, Passage
from ledger.news.stretch import stretch_after
from ledger.tabletop.identity import Identity
from ledger.tabletop.reading import retold
from ledger.views.board import veiled
from ledger.views.status import Status
from ledger.views.waiting import waiting


class Bulletin:
    def __init__(
        self,
        campaign: Campaign,
        since: int,
        language: str,
        *,
        is_plain: bool = False,
        has_standing: bool = False,
    ) -> None:
        """`has_standing` adds how things stand, such as the map."""
        state = self.state = campaign.state().copy()
        history = retold(campaign.store, state)
        if since:
            history.require(since)
        draft = Draft.viewing(state)
        self.since, self.checkpoint = since, Checkpoint.of(state)
        self._voice = voice = Voice(language, veiled(draft))
        self._markup = Markup(is_plain=is_plain)

        sections = self._news(history)
        self.has_news = any(sections.values())
        for part in Status.of(state, is_veiled=True).games if has_standing else ():
            sections |= part.standing(voice)
        sections[voice.say("news_waiting")] = [self._wait(wait) for wait in waiting(draft)]

        title = voice.say(
            "bulletin_title", name=draft.get(Identity).title, since=self.has_news and since, entry=state.entry
        )
        nothing = [] if self.has_news else [voice.say("bulletin_empty", since=since)]
        self._passages = [
            Passage([self._markup.heading(title), *nothing]),
            *(self._section(heading, lines) for heading, lines in sections.items() if lines),
            Passage([voice.say("bulletin_checkpoint", checkpoint=str(self.checkpoint))]),
        ]

    def text(self) -> str:
        return markup.whole(self._passages)

    def parts(self) -> list[str]:
        return markup.parts(self._passages)

    def _news(self, history: History) -> dict[str, list[str]]:
        voice = self._voice
        stretch = stretch_after(history, self.since, lambda move: (voice.event(each.fact) for each in items_of(move)))
        topics: dict[Topic, list[str]] = {topic: [] for topic in get_args(Topic)}
        for move, sentences in stretch.fresh:
            by_topic: dict[Topic, list[str]] = {}
            for item, sentence in zip(items_of(move), sentences, strict=True):
                by_topic.setdefault(item.topic, []).append(sentence)
            for topic, told in by_topic.items():
                topics[topic].append(f"#{move.label} {joined(voice, told)}")
        sections = {voice.say("news_corrections"): [correction_line(voice, each) for each in stretch.corrections]}
        return sections | {voice.say(f"news_topic_{topic}"): lines for topic, lines in topics.items()}

    def _wait(self, wait: Pending) -> str:
        voice = self._voice
        line = voice.say("news_wait_since", line=wait_line(voice, wait), since=None if wait.deadline else wait.since)
        return joined(voice, [line, *map(voice.event, wait.absent)])

    def _section(self, heading: str, texts: list[str]) -> Passage:
        lines = [line for text in texts for line in self._markup.lines(text, "- ")]
        carried_on = self._markup.heading(self._voice.say("news_carried_on", heading=heading))
        return Passage([self._markup.heading(heading), *lines], carried_on)
