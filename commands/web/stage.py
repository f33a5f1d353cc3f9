"""Keeping every screen up to date. This runs on the one thread that writes, or while that waits for the disk.

An entry goes out at once. The rest of each page follows as small chores: the panels that it is about, the buttons of
those who are now waited for, then everything else. So the next move never queues behind a hundred players' buttons.
"""

from collections.abc import Callable
from functools import partial
from time import monotonic

from msgspec import structs

from commands.declaring.seat import Seat
from commands.files.links import Link, Links
from commands.interpreter.execute import Reply, as_refusal, carry_out
from commands.interpreter.parsing import Invocation
from commands.web.audience import Audience
from commands.web.log_lines import newest_lines, pushed
from commands.web.news import DrawingAhead, News
from commands.web.orders import served_campaigns
from commands.web.outbox import NO_SEAT, TROUBLED
from commands.web.painter import ZONES, Painter
from commands.web.post import Post
from commands.web.screen import Screen, packed
from commands.web.story import Bookmark, Stretch
from commands.web.tickets import Tickets
from ledger.campaign import Campaign
from ledger.dice.witnessing import Announcer
from ledger.engine.draft import Draft
from ledger.exporters.jsonl import Line
from ledger.log.entry import Entry, decode, link
from ledger.log.history import History
from ledger.log.recent import Row
from ledger.log.state import State
from ledger.log.timeline import Timeline
from ledger.tabletop.players import player_of
from ledger.tabletop.reading import renames, retold
from ledger.views.waiting import waiting_after
from ledger.views.written import Written

# A deadline can pass, and make a move legal, with no entry to say so.
REDRAW_SECONDS = 20
_CHORE_SECONDS = 0.0005

# In order, each under what it is for, so that none is listed twice.
Chores = dict[object, Callable[[], None]]


class Stage:
    def __init__(self, path: str, links: Links, post: Post) -> None:
        self._path, self._links, self._post = path, links, post
        self._campaigns, self._tickets = served_campaigns(links), Tickets()
        self._audiences: dict[tuple[str, bool], Audience] = {}
        self._chores: Chores = {}
        self._painter = Painter(Draft.viewing(self._campaign.state()))
        self._shown: Bookmark = self._painter.draft.state.entry, self._painter.draft.state.hash
        self._drawn_at = monotonic()
        self._is_troubled = False
        self._touched: set[str] = set()
        self._campaign.sideline = self._sideline = DrawingAhead(self._news_ahead, self._show)
        self._tickets.catch_up(self._history)

    @property
    def _campaign(self) -> Campaign:
        return self._campaigns.named(self._path)

    @property
    def _history(self) -> History:
        return retold(self._campaign.store, self._painter.draft.state).up_to(self._shown[0])

    @property
    def _screens(self) -> list[Screen]:
        return [screen for audience in self._audiences.values() for screen in audience.screens]

    @property
    def has_chores(self) -> bool:
        return bool(self._chores)

    def close(self) -> None:
        self._campaigns.close()
        self._sideline.close()

    def write(self, link: Link, seat: Seat, invocation: Invocation, announcer: Announcer) -> Reply:
        """An order that has been carried out before is answered with the entry that it made."""
        # With a page open, the state is at most a glance old. A bot may come after any length of quiet.
        state = self._painter.draft.state if self._audiences else self._campaign.state()
        link = link.as_of(state)
        seat = structs.replace(seat, campaigns=self._campaigns, role=link.role, player=link.name)
        if earlier := seat.ticket and self._tickets.result_of(seat.ticket, self._campaign):
            return Reply(Written(earlier), [], seat, seat)
        self._campaign.announcer = announcer
        reply = carry_out(seat, invocation)
        if entry := reply.stored_entry:
            self._tickets.note(entry)
        return reply

    def refresh(self) -> None:
        """Send whatever any process has written. While the file cannot be read, the pages are told so."""
        try:
            self._turn_out_the_revoked()
            self._look_for_news()
            is_troubled = False
        except Exception as error:
            as_refusal(error)  # with LEDGER_DEBUG, this raises a fault of our own
            is_troubled = True
        if is_troubled != self._is_troubled:
            self._is_troubled = is_troubled
            self._post.send([(self._screens, packed({"is_troubled": is_troubled}))])

    def _revoked(self) -> list[Screen]:
        keys = self._links.keys() if self._audiences else set()
        return [screen for screen in self._screens if screen.link_key not in keys]

    def _turn_out_the_revoked(self) -> None:
        for screen in self._revoked():
            self.leave(screen)
            self._post.send([([screen], NO_SEAT)])

    def _look_for_news(self) -> None:
        draft = Draft.viewing(self._campaign.state())
        if self._shown != (draft.state.entry, draft.state.hash):
            history = retold(self._campaign.store, draft.state)
            stretch, lines = Stretch.after(history, self._shown), newest_lines(history, self._shown[0])
            self._show(News(Painter(draft), stretch, lines, self._audiences.values()))
        # The state is loaded afresh after a failed write, and the painter's may hold what was never stored.
        if draft.state is not self._painter.draft.state or monotonic() - self._drawn_at > REDRAW_SECONDS:
            self._begin_drawing(Painter(draft), None)

    def _news_ahead(self, state: State, row: Row) -> News | None:
        """Only for the plain case, which needs nothing from the file."""
        entry = decode(row.body, row.number, Entry)
        if (
            entry.is_correction
            or renames(entry)
            or link(self._shown[1].encode(), row.body) != row.hash
            or self._revoked()
        ):
            return None
        lines = pushed([Line.of(row, for_players=True)])
        return News(Painter(Draft.viewing(state)), Stretch([entry], Timeline(())), lines, self._audiences.values())

    def _show(self, news: News) -> None:
        self._post.send_first(news.parcels)
        entries, state = news.stretch.entries, news.painter.draft.state
        changes = [change for entry in entries if entry.number > self._shown[0] for change in entry.changes]
        if changes or news.stretch.is_fresh:
            self._touched.update(word for change in changes for word in (change.kind, change.name))
            self._begin_drawing(news.painter, entries[-1])
        self._shown = state.entry, state.hash
        self._chores[self._tickets] = lambda: self._tickets.catch_up(self._history)

    def _begin_drawing(self, painter: Painter, cause: Entry | None) -> None:
        self._painter, self._drawn_at = painter, monotonic()
        self._put_first({self._redraw_touched: self._redraw_touched, self._plan: partial(self._plan, cause)})

    def _put_first(self, chores: Chores) -> None:
        self._chores = chores | self._chores | chores

    def _redraw_touched(self) -> None:
        touched, self._touched = self._touched, set()
        self._redraw_shared(
            *ZONES, *(key for key, spot in self._painter.spots.items() if not touched.isdisjoint(spot.about))
        )

    def _plan(self, cause: Entry | None) -> None:
        """Chores that were left over stay ahead of the new ones, or quick moves could starve them."""
        shared: Chores = {key: partial(self._redraw_shared, key) for key in self._painter.spots}
        own: Chores = {screen: partial(self._redraw_own, screen) for screen in self._screens}
        self._chores |= shared | own
        if cause:
            draft = self._painter.draft
            players = (player_of(draft, who) for wait in waiting_after(draft, cause) for who in wait.who)
            names = {cause.by, *(player.name for player in players if player)} - {None}
            self._put_first(
                {screen: own[screen] for screen in self._screens if screen.link.as_of(draft.state).name in names}
            )

    def do_chores(self) -> None:
        """For a moment only, since a move may be waiting."""
        deadline = monotonic() + _CHORE_SECONDS
        while self._chores and monotonic() < deadline:
            self._chores.pop(next(iter(self._chores)))()

    def _redraw_shared(self, *keys: str) -> None:
        present = [key for key in keys if key in ZONES or key in self._painter.spots]
        redrawn = ((audience, audience.redraw(self._painter, present)) for audience in self._audiences.values())
        self._post.send([(audience.screens[:], packed({"slots": slots})) for audience, slots in redrawn if slots])

    def _redraw_own(self, screen: Screen) -> None:
        facts, slots = self._own_changes(screen)
        if facts or slots:
            self._post.send([([screen], packed(facts | {"slots": slots}))])

    def _own_changes(self, screen: Screen) -> tuple[dict[str, object], dict[str, str]]:
        facts, slots = self._painter.own(screen.link, screen.language, screen.folds)
        had, screen.shown = screen.shown, {**slots, **facts}
        return (
            {key: value for key, value in facts.items() if had.get(key) != value},
            {key: html for key, html in slots.items() if had.get(key) != html},
        )

    def join(self, screen: Screen, seen: Bookmark | None) -> None:
        self.refresh()
        if self._is_troubled:
            self._post.send([([screen], TROUBLED)])
            return
        key = screen.language, screen.link.role == "gm"
        audience, painter = self._audiences.get(key) or Audience(*key), self._painter
        if lagging := audience.redraw(painter, [*ZONES, *painter.spots]):
            self._post.send([(audience.screens[:], packed({"slots": lagging}))])
        told = audience.told(painter, Stretch.after(self._history, seen))
        own, slots = self._own_changes(screen)
        welcome = {"slots": audience.slots | slots, "is_welcome": True, "campaign": self._links.campaign_id}
        self._post.send([([screen], packed(own | told | welcome))])
        self._audiences[key] = audience
        audience.screens.append(screen)

    def leave(self, screen: Screen) -> None:
        self._chores.pop(screen, None)
        for key, audience in list(self._audiences.items()):
            if screen in audience.screens:
                audience.screens.remove(screen)
            if not audience.screens:
                del self._audiences[key]

    def open_folds(self, screen: Screen, folds: list[str]) -> None:
        screen.folds = folds
        self._redraw_own(screen)

    def older(self, screen: Screen, before: int) -> None:
        voice = self._painter.voice(screen.language, is_gm=screen.link.role == "gm")
        self._post.send([([screen], packed({"older": Stretch.before(self._history, before).drawn(voice)}))])
