"""What can be done while a write waits for the disk. A live table has a thread for it, and nobody else needs one."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext

from ledger.log.recent import Row
from ledger.log.state import State


class Sideline:
    def run(self, work: Callable[[], None]) -> None:
        """It is done before the write's result is shown."""
        work()

    def committing(self, state: State, last: Row) -> AbstractContextManager[None]:
        """Surrounds the commit. Until that has succeeded, nothing of `last` may be shown."""
        return nullcontext()
