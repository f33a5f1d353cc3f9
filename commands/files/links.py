"""The links that let people in. They are kept with this machine's dice secrets, and never in a campaign.

Each is a file named by its token's hash, so a running server sees a new or a revoked one at once.
"""

import os
import secrets
from hashlib import sha256

import msgspec
from msgspec import Struct

from commands.declaring.seat import Role
from ledger.engine.renamings import Renaming, borne_by, first_name
from ledger.files import PRIVATE, data_folder, file_trouble, staged
from ledger.log.state import State
from ledger.tabletop.identity import campaign_id

DEFAULT_PORT = 8420
_ADDRESS = "address"


def _file_name(text: str) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:32]


class Link(Struct, frozen=True):
    token: str
    role: Role
    # A player's name, or a GM's if the link was given one.
    name: str | None
    # Renamings up to this entry have been followed already, or were of another player.
    since: int = 0

    def as_of(self, state: State) -> Link:
        """It stays with its player through a renaming, and only watches once they are removed."""
        if self.role != "player" or Renaming.kind not in state.records:
            return self
        name = borne_by(state, self.name or "", "player", self.since)
        return Link(self.token, self.role if name else "watcher", name or self.name, max(self.since, state.entry))


class Links:
    def __init__(self, state: State) -> None:
        self.campaign_id, self._state = campaign_id(state), state
        self._folder = data_folder() / "links" / _file_name(self.campaign_id)

    def key_of(self, token: str) -> str:
        return _file_name(token)

    def keys(self) -> set[str]:
        try:
            return {name for name in os.listdir(self._folder) if name.isalnum() and name != _ADDRESS}
        except FileNotFoundError, NotADirectoryError:
            return set()
        except OSError as error:
            raise file_trouble(self._folder, error) from None

    def has(self, key: str) -> bool:
        return os.path.exists(os.path.join(self._folder, key))

    def find(self, token: str) -> Link | None:
        return self._read(self.key_of(token))

    def all(self) -> list[Link]:
        links = (link.as_of(self._state) for link in map(self._read, self.keys()) if link)
        return sorted(links, key=lambda link: (link.role, link.name or ""))

    def grant(self, role: Role, name: str | None) -> Link:
        """The one that they have already, if they have."""
        link = next((link for link in self.all() if (link.role, link.name) == (role, name)), None)
        if link is None:
            first = first_name(self._state, name, "player") if name and role == "player" else (name, 0)
            link = Link(secrets.token_hex(16), role, *first)
            self._write(self.key_of(link.token), msgspec.json.encode(link))
        return link.as_of(self._state)

    def revoke(self, link: Link) -> None:
        path = self._folder / self.key_of(link.token)
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise file_trouble(path, error) from None

    def address(self) -> str:
        """Where the table was last served."""
        try:
            return (self._folder / _ADDRESS).read_text("utf-8", "replace")
        except OSError:
            return f"http://127.0.0.1:{DEFAULT_PORT}"

    def remember_address(self, url: str) -> None:
        self._write(_ADDRESS, url.encode())

    def _read(self, key: str) -> Link | None:
        try:
            return msgspec.json.decode((self._folder / key).read_bytes(), type=Link)
        except OSError, ValueError:
            return None

    def _write(self, name: str, contents: bytes) -> None:
        with staged(self._folder / name, replace=True, mode=PRIVATE) as scratch:
            scratch.write_bytes(contents)
