"""Writing a campaign out, in any format."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from ledger.campaign import Campaign
from ledger.files import file_trouble, staged
from ledger.formats import jsonl, markdown, page
from ledger.formats.chronicle import chronicle
from ledger.formats.scope import Scope
from ledger.log import snapshots
from ledger.log.schema import APPLICATION_ID
from ledger.log.state import State
from ledger.names import aliases, canonical
from ledger.narration.voice import Voice
from ledger.refusal import Refusal

FORMATS = aliases("md markdown", "html htm", "jsonl", "sqlite sqlite3 db")


class Export:
    """Fixed at the entry that is last when it is made, whatever is written meanwhile."""

    def __init__(
        self,
        campaign: Campaign,
        format: str = "md",
        *,
        session: int | None = None,
        battle: str | None = None,
        players: bool = False,
        language: str = "en",
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> None:
        self.format = canonical(format, FORMATS, "value")
        if self.format == "jsonl" and (session is not None or battle):
            raise Refusal("jsonl_is_whole")
        self._history, self._voice, self._for_players = campaign.history(), Voice(language), players
        self._progress = progress
        first, last = 1, self._history.last
        if self.format != "jsonl":  # that one copies even a damaged log, so that it can be examined or saved
            state = State()
            snapshots.catch_up(campaign.store, state, last or 1)  # the whole chain is checked before a word is written
            self._scope = Scope(
                self._history, state, session=session, battle=battle, for_players=players, progress=progress
            )
            first, last = self._scope.first, self._scope.last
        self.holds_secrets = not (players or battle) and any(
            campaign.store.rows("1", first, last, "secret IS NOT NULL")
        )

    def text(self) -> Iterator[str]:
        if self.format == "sqlite":
            raise Refusal("needs_output_file")
        if self.format == "jsonl":
            return jsonl.render(self._history, for_players=self._for_players, progress=self._progress)
        blocks = chronicle(self._scope, self._voice, holds_secrets=self.holds_secrets)
        return markdown.render(blocks) if self.format == "md" else page.render(blocks, self._voice.language)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Replaces an earlier export whole, and never a campaign."""
        path = Path(path)
        if _is_campaign(path):
            raise Refusal("would_overwrite_campaign", path=str(path))
        with staged(path, replace=True) as scratch:
            if self.format == "sqlite":
                from ledger.formats import tables

                tables.write(self._scope, self._voice, scratch)
            else:
                with scratch.open("w", encoding="utf-8", newline="\n") as file:
                    file.writelines(self.text())


def _is_campaign(path: Path) -> bool:
    if path.name.lower().endswith((".ledger", ".ledger-journal")):
        return True
    try:
        if path.exists() and not path.is_file():
            raise Refusal("not_a_plain_file", path=str(path))
        with path.open("rb") as file:
            return file.read(72)[68:] == APPLICATION_ID.to_bytes(4)
    except FileNotFoundError:
        return False
    except OSError as error:
        raise file_trouble(path, error) from None
