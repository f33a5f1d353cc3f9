"""The one write path: lock, load, decide, append, commit. Only then does anyone see a result."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, Self, Unpack
lazy from secrets import randbelow

from msgspec import Struct, ValidationError
from msgspec.json import decode

from ledger.dice.chance import Chance, Live, parse_cards
from ledger.dice.derivation import KeyDice
from ledger.dice.keyring import Keyring, NoKey, new_chain
from ledger.engine.decide import decide, decide_secret
from ledger.engine.event import tag_of
from ledger.engine.options import Options, circumstances, parse_dice
from ledger.engine.request import Request, Sealed
from ledger.files import PRIVATE, make_private, staged
from ledger.log import snapshots
from ledger.log.entry import Dice, Entry, Fields, Secret, encode, link, seal
from ledger.log.recent import KEPT, Recent, Row
from ledger.log.sideline import Sideline
from ledger.log.state import State
from ledger.log.store import Store
from ledger.refusal import Refusal
from ledger.tabletop.identity import Founding, Recommit, campaign_id
from ledger.tabletop.rolls import Roll
from ledger.version import FORMAT, RULES
lazy from ledger.corrections.losses import accepting
lazy from ledger.dice.witnessing import Announcer, have_witnessed
lazy from ledger.engine.registry import request_types
lazy from ledger.log.history import History
lazy from ledger.tabletop.posts import check_amendment, check_move, with_source
lazy from ledger.tabletop.reading import retold
lazy from ledger.tabletop.world import Found, starting_rulings

BATCH_RESERVE = 1000
_ROLLS = ("rolled", "rolled_for", "table_rolled")


class Result(Struct, gc=False):
    """One written entry. `secret` is the part that was sealed, if any."""

    entry: Entry
    secret: Entry | None = None
    notices: list[Fields] = []

    @property
    def events(self) -> list[Fields]:
        return self.entry.events + (self.secret.events if self.secret else [])

    @property
    def dice(self) -> list[Fields]:
        draws = self.entry.draws + (self.secret.draws if self.secret else [])
        return [{"sides": draw.sides, "face": face} for draw in draws if isinstance(draw, Dice) for face in draw.faces]

    @property
    def roll(self) -> Fields:
        """A roll's `total`, `success`, `comment` and `text`, each None where it does not apply."""
        rolled = next((event for event in self.events if event["type"] in _ROLLS), {})
        return {key: rolled.get(key) for key in ("total", "success", "comment", "text")}


class Campaign:
    """An open campaign file. Several may be open on one file at once, in any number of processes."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.store = Store(Path(path))
        # A live table sets these: to have each roll witnessed, and to draw it while the disk takes it.
        self.announcer: Announcer | None = None
        self.sideline = Sideline()
        self._state: State | None = None
        self.is_writing = False
        self._is_batch = False
        self._keyring: Keyring | None = None
        self._snapshot_at = self._bytes_since_snapshot = 0
        self._recent: Recent | None = Recent(self.store.location)
        # Within a write: its latest entries, and the missing ones that it goes on without.
        self._appended: deque[Row] = deque(maxlen=KEPT)
        self._given_up: list[Row] = []

    @classmethod
    def create(
        cls, path: str | os.PathLike[str], world: Fields | None = None, title: str = "", **options: Unpack[Options]
    ) -> Self:
        """Make a new file, never over an old one. `world` is what `find_world` returns; `title` is session 1's."""
        path = Path(path)
        with new_campaign_file(path) as scratch:
            Store(scratch, new=True).close()
            with cls(scratch) as campaign:
                campaign._state = State()  # any other empty log is a damaged one
                campaign._recent = None  # the scratch file has no name to be known by
                founding = Founding(os.urandom(16).hex(), path.stem, FORMAT, "")
                found = Found(founding, world or {}, starting_rulings(), title)
                campaign.preview(found, **options)  # a bad world must leave no key behind
                founding.commitment = new_chain()
                campaign.do(found, **options)
        return cls(path)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.store.close()
        if self._recent:
            self._recent.close()

    def state(self, at: int | None = None) -> State:
        """The state now, with whatever other processes have written, or as it was after entry `at`."""
        if at is not None:
            self.history().require(at)
            return snapshots.load(self.store, at)
        if self.is_writing and self._state:
            return self._state
        last = self.store.last_number()
        if not (last or self._state):
            raise Refusal("damaged_entry", entry=1)
        state, self._state = self._state, None  # forgotten, should catching up fail half way
        if state is None or not snapshots.belongs(self.store, state):  # the file may have been copied over
            state = snapshots.nearest(self.store, last)
            self._snapshot_at, self._bytes_since_snapshot = state.entry, 0
        self._bytes_since_snapshot += snapshots.catch_up(self.store, state, last)
        self._state = state
        return state

    def history(self) -> History:
        return self._history_to(self.store.last_number())

    def retold(self) -> History:
        """The history for reading, in which each name is as it now is."""
        return retold(self.store, self.state())

    def _history_to(self, last: int) -> History:
        return History(self.store, last)

    def missing(self) -> list[Row]:
        """Entries that this machine wrote to this file, and that it no longer holds."""
        self.store.last_number()  # moves on to the new file, if a sync has replaced this one
        return self._recent.missing(self.store) if self._recent else []

    def roll(self, expression: str, **options: Unpack[Options]) -> Result:
        return self.do(Roll(expression), **options)

    def do(self, request: Request, check: Callable[[], None] | None = None, **options: Unpack[Options]) -> Result:
        """Decide `request` and store it as one entry, or raise `Refusal` and store nothing.

        `check` may refuse it first. It runs under the lock, so what it finds stays true.
        """
        if self.is_writing:
            return self._write(request, options, check)
        with self._transaction(is_batch=False) as notices:
            result = self._write(request, options, check)
        result.notices += notices
        return result

    def preview(self, request: Request, **options: Unpack[Options]) -> Result:
        """What `do` would store. It has no generator, so it cannot show a future die."""
        return self._decide(self.state(), request, options, may_generate=False)[0]

    @contextmanager
    def batch(self) -> Iterator[None]:
        """Store many entries with one commit, as the block ends, however it ends. Show none of them before then."""
        if self.is_writing:
            yield
        else:
            with self._transaction(is_batch=True):
                yield

    def backup(self, path: str | os.PathLike[str]) -> None:
        with new_campaign_file(Path(path)) as scratch:
            self.store.copy_to(scratch)

    def rebuild(self) -> None:
        """Throw the snapshots away and make them again from the log."""
        try:
            self.store.begin()
            snapshots.discard(self.store)
            state, last = State(), self.store.last_number()
            while state.entry < last:
                snapshots.catch_up(self.store, state, min(last, state.entry + snapshots.KEEP_EVERY))
                snapshots.save(self.store, state)
            self.store.commit()
        finally:
            self._state = None
            self.store.rollback()

    @contextmanager
    def _transaction(self, *, is_batch: bool) -> Iterator[list[Fields]]:
        """Yields a list, for any notices that the commit gives."""
        notices: list[Fields] = []
        try:
            self.store.begin()  # within the `try`, since Ctrl-C may come just as the lock is won
            state = self.state()
            first = state.entry
            self.is_writing, self._is_batch = True, is_batch
            try:
                yield notices
            except BaseException:
                if is_batch and self._state:  # its earlier dice have been seen, so they must stay
                    self._commit(state, first)
                elif state.entry > first:
                    self._state = None
                raise
            notices += self._commit(state, first)
        finally:
            self.is_writing, self._keyring, self._given_up = False, None, []
            self._appended.clear()
            self.store.rollback()

    def _commit(self, state: State, first: int) -> list[Fields]:
        if self._state is None:  # an append failed
            raise Refusal("batch_lost")
        if state.entry == first:
            return []
        self._state = None  # until it is known to be stored
        is_due = state.entry - self._snapshot_at >= snapshots.EVERY_ENTRIES
        if is_due or self._bytes_since_snapshot >= snapshots.EVERY_BYTES:
            self._snapshot(state)
        if self._keyring:
            self._keyring.release()
        with self.sideline.committing(state, self._appended[-1]):
            self.store.commit()
        self._state = state
        if self._recent and not self._recent.add(self._appended, self._given_up):
            return [{"type": "not_remembered", "path": str(self._recent.path.parent)}]
        return []

    def _snapshot(self, state: State) -> None:
        snapshots.save(self.store, state)
        self._snapshot_at, self._bytes_since_snapshot = state.entry, 0

    def _write(self, request: Request, options: Options, check: Callable[[], None] | None) -> Result:
        state = self._state
        if state is None:
            raise Refusal("batch_lost")
        if check:
            check()
        notices: list[Fields] = []
        missing = [] if self._appended else self.missing()
        if missing or tag_of(type(request)) == "missing":
            request = accepting(request, missing)
        try:
            result, payload = self._decide(state, request, options)
        except NoKey:
            notices.append({"type": "new_commitment", "entry": state.entry + 1})
            self._append(state, self._decide(state, Recommit(new_chain()), {})[0].entry, None)
            result, payload = self._decide(state, request, options)
        source = result.entry.source
        if source and (earlier := [move.label for move in with_source(self._history_to(state.entry), source)]):
            notices.append({"type": "source_repeated", "source": source, "entries": earlier[-5:]})
        self._append(state, result.entry, payload)
        self._given_up += missing
        result.notices = notices
        return result

    def _append(self, state: State, entry: Entry, payload: bytes | None) -> None:
        body = _encode(entry)
        digest = link(state.hash.encode(), body)
        self._state = None  # until the file and the state agree again
        if payload or state.rules < RULES:  # an older release left its files open to other users
            make_private(self.store.location)
        self.store.append(entry, digest, body, payload)
        self._appended.append(Row(entry.number, digest, body, payload))
        state.advance(entry)
        state.hash = digest.decode()
        self._bytes_since_snapshot += len(body)
        if state.entry % snapshots.KEEP_EVERY == 0:
            self._snapshot(state)
        self._state = state

    def _decide(
        self, state: State, request: Request, options: Options, *, may_generate: bool = True
    ) -> tuple[Result, bytes | None]:
        entry = circumstances(state.entry + 1, options)
        public, hidden = _checked(request).split(bool(options.get("secret")))
        dice, cards = options.get("dice"), options.get("cards")
        typed = (None if dice is None else parse_dice(dice), None if cards is None else parse_cards(cards))
        if hidden is None:
            if public.is_move and (entry.when or entry.source):
                check_move(self._history_to(state.entry), state, public, entry, (typed[0] or [], typed[1] or []))
            chance = self._from_keys(state, entry, *typed) if may_generate else Live(*typed)
            decide(state, public, chance, entry, self.store, hold=bool(options.get("hold")))
            if (
                entry.revisions and entry.kind != "merge"
            ):  # nothing is rolled for a correction, so it can be checked afterwards
                check_amendment(self._history_to(state.entry), entry)
            return Result(entry), None

        if entry.challenge or options.get("hold"):
            raise Refusal("secret_options")
        inner = Entry(entry.number, entry.at, RULES, {})
        if isinstance(public, Sealed):
            inner.note, inner.source, entry.note, entry.source = entry.note, entry.source, None, None
        decide(state, public, Live(), entry, self.store)
        chance = Live(*typed, (lambda size: randbelow(size) + 1) if may_generate else None, "sealed")
        decide_secret(state, hidden, chance, inner)
        payload = _encode(Secret(os.urandom(16).hex(), inner))
        entry.sealed = seal(payload)
        return Result(entry, inner), payload

    def _from_keys(self, state: State, entry: Entry, dice: list[int] | None, cards: list[str] | None) -> Live:
        """Takes a key at the first draw, so that a command without dice spends none."""
        key_dice: KeyDice | None = None

        def generate(size: int) -> int:
            nonlocal key_dice
            key_dice = key_dice or self._open_key(state, entry, chance)
            return key_dice.face(size)

        chance = Live(dice, cards, generate)
        return chance

    def _open_key(self, state: State, entry: Entry, chance: Chance) -> KeyDice:
        if self._keyring is None or self._keyring.commitment != state.commitment:
            self._keyring = Keyring(
                state.commitment, reserve=BATCH_RESERVE if self._is_batch else 0, run=self.sideline.run
            )
        entry.key = self._keyring.next_after(state.key)
        if self.announcer:
            have_witnessed(self.announcer, campaign_id(state), state, entry, entry.key, chance)
        self._keyring.spend(entry.key)  # only now, so that a server killed in the wait announces the same roll again
        return KeyDice(campaign_id(state), entry.key, entry.challenge)


@contextmanager
def new_campaign_file(path: Path) -> Iterator[Path]:
    """A scratch file that becomes `path`. Putting a campaign there on purpose loses nothing of an earlier one."""
    with staged(path, mode=PRIVATE) as scratch:
        yield scratch
        with closing(Store(scratch)) as store, closing(Recent(path)) as recent:
            recent.give_up_missing(store)


def _checked(request: Request) -> Request:
    """As it will be read back. A program's stray float or subclass must not become an entry that fails the audit."""
    shape = type(request)
    if not shape.__module__.startswith("ledger."):
        if tag_of(shape) not in request_types():
            raise Refusal("bad_request", reason=f"`{shape.__name__}` is no command of ours")
        shape = request_types()[tag_of(shape)]
    try:
        return decode(_encode(request), type=shape)
    except ValidationError as error:
        raise Refusal("bad_request", reason=str(error)) from None


def _encode(value: Any) -> bytes:
    try:
        return encode(value)
    except UnicodeError:
        raise Refusal("bad_text") from None
