"""What `invite` and `serve` answer."""

from collections.abc import Iterator
from io import StringIO
from urllib.parse import urlsplit

lazy import segno

from commands.declaring.seat import Role
from commands.files.links import Link
from ledger.engine.view import Statement, View
from ledger.language.blocks import Block, Grid, Text
from ledger.language.voice import Voice

LOOPBACK = ("127.0.0.1", "localhost", "::1")


class Invitation(View):
    address: str
    link: Link
    characters: list[str]

    @property
    def url(self) -> str:
        return f"{self.address}/#{self.link.token}"

    def blocks(self, voice: Voice) -> Iterator[Block]:
        code = StringIO()
        segno.make_qr(self.url).terminal(code, border=2, compact=True)
        yield Text(code.getvalue().rstrip("\n"), is_verbatim=True)
        yield Text(voice.say(f"invitation.{self.link.role}", name=self.link.name, characters=self.characters))
        yield Text(self.url, "command", is_verbatim=True)
        if urlsplit(self.address).hostname in LOOPBACK:
            yield Text(voice.say("only_on_this_machine"), "warn")

    def as_json(self) -> dict[str, object]:
        return {"token": self.link.token, "link": self.url, "role": self.link.role, "name": self.link.name}


class TableOpen(View):
    """It shows only the watchers' link, since players may be looking at this screen."""

    watch: Invitation
    # The one listened on, which a proxy's address does not show.
    port: int
    # As it was given with -c, if it was.
    campaign: str | None

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield from self.watch.blocks(voice)
        yield Text(voice.say("table_open", campaign=self.campaign), is_verbatim=True)

    def as_json(self) -> dict[str, object]:
        return {"url": self.watch.address, "port": self.port}


class Revoked(Statement):
    sentence = "link_revoked"
    role: Role
    name: str | None


class LinksGiven(View):
    holders: list[tuple[Role, str | None]]

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield Grid([(voice.word(role), voice.text(name or "")) for role, name in self.holders])
        yield Text(voice.say("links_listed", count=len(self.holders)))

    def as_json(self) -> dict[str, object]:
        return {"links": [{"role": role, "name": name} for role, name in self.holders]}
