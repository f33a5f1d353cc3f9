"""How much one link may ask. Each limit is well above real play, and docs/table.md lists them."""

from time import monotonic

from ledger.refusal import Refusal

MAX_BYTES = 64 * 1024
# Of a line from a player or a watcher.
MAX_LETTERS = 4000
MAX_SCREENS = 1000
MAX_SCREENS_OF_A_LINK = {"watcher": 500, "player": 200, "gm": 200}
MAX_OPEN_FOLDS = 40
# Of one page's requests that are waiting their turn. It is not read from while there are more.
MAX_ERRANDS = 50
# Of one stretch of the log. It holds one entry, however large.
MAX_LINES, MAX_LINES_BYTES = 1000, 1_000_000
BURST, PER_SECOND = 200, 20


class Allowance:
    """A burst of requests, which refills steadily."""

    def __init__(self) -> None:
        self._left, self._at = float(BURST), monotonic()

    def spend(self) -> None:
        now = monotonic()
        self._left, self._at = min(BURST, self._left + (now - self._at) * PER_SECOND), now
        if self._left < 1:
            raise Refusal("too_fast")
        self._left -= 1
