"""Writing a campaign out, in any format."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from ledger.campaign import Campaign
from ledger.exporters import jsonl, markdown, page, targets
from ledger.exporters.chronicle import chronicle
from ledger.exporters.scope import Scope
from ledger.files import PRIVATE, staged
from ledger.language.voice import Voice, without_direction_marks
from ledger.log import snapshots
from ledger.names import aliases, canonical
from ledger.refusal import Refusal
from ledger.tabletop.reading import retold
lazy from ledger.exporters import sql

FORMATS = aliases("md markdown", "html htm", "jsonl", "sqlite sqlite3 db")


class Export:
    """Fixed at the entry that is last when it is made. It is for the players, unless `secrets` are asked for."""

    def __init__(
        self,
        campaign: Campaign,
        format: str = "md",
        *,
        session: int | None = None,
        battle: str | None = None,
        players: bool | None = None,
        secrets: bool = False,
        language: str = "en",
        progress: Callable[[int, int], None] = lambda done, total: None,
    ) -> None:
        self.format = canonical(format, FORMATS, "value")
        if self.format == "jsonl" and (session is not None or battle):
            raise Refusal("jsonl_is_whole")
        if players and secrets:
            raise Refusal("players_or_secrets")
        is_unsaid = players is None and not secrets
        if players is None:
            players = not secrets
        self._history, self._voice, self._for_players = campaign.history(), Voice(language, is_kept=True), players
        self._progress = progress
        first, last = 1, self._history.last
        if self.format != "jsonl":  # that one copies even a damaged log, so that it can be examined or saved
            state = snapshots.replayed(campaign.store, last or 1)  # the whole chain is checked before a word is written
            self._scope = Scope(
                retold(campaign.store, state),
                state,
                session=session,
                battle=battle,
                for_players=players,
                progress=progress,
            )
            first, last = self._scope.first, self._scope.last
        self.entries = last - first + 1
        secret_rows = campaign.store.rows("1", first, last, "secret IS NOT NULL")
        if is_unsaid and self.format == "jsonl" and any(secret_rows):
            raise Refusal("whose_export")  # it may be a backup, which must not quietly lack them
        self.holds_secrets = not (players or battle) and any(secret_rows)

    def text(self) -> Iterator[str]:
        if self.format == "sqlite":
            raise Refusal("needs_output_file")
        if self.format == "jsonl":
            pieces = jsonl.render(self._history, for_players=self._for_players, progress=self._progress)
        else:
            blocks = chronicle(self._scope, self._voice, holds_secrets=self.holds_secrets)
            pieces = markdown.render(blocks) if self.format == "md" else page.render(blocks, self._voice.language)
        return map(without_direction_marks, pieces)

    def save(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Replaces an earlier export whole. Any other file takes `overwrite`, and a campaign is never replaced."""
        path = Path(path)
        targets.require_no_campaign(path)
        if format_of(path, self.format) != self.format:
            raise Refusal("wrong_extension", path=str(path), format=self.format)
        is_free = overwrite or not path.exists()
        if not (is_free or targets.is_earlier_export(path, self._history, keeps_secrets=self.holds_secrets)):
            raise Refusal("would_overwrite", path=str(path))
        with staged(path, replace=True, mode=PRIVATE if self.holds_secrets else 0o666) as scratch:
            if self.format == "sqlite":
                sql.write(self._scope, self._voice, scratch)
            else:
                with scratch.open("w", encoding="utf-8", newline="\n") as file:
                    file.writelines(self.text())


def format_of(path: Path, default: str = "md") -> str:
    """What a file of this name would be taken for."""
    extension = path.suffix[1:].lower()
    if extension and extension not in FORMATS:
        targets.require_no_campaign(path)
        raise Refusal("unknown_extension", extension=path.suffix)
    return FORMATS.get(extension, default)
