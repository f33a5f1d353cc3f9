"""What the commands that handle files answer."""

from collections.abc import Iterator

from ledger.engine.view import Statement, View
from ledger.language.blocks import Block, Stream, Text
from ledger.language.voice import Voice
lazy from ledger.corrections.losses import Lost
lazy from ledger.exporters.exporting import Export


class Made(View):
    """A new campaign. `name` is what must be given to `use`, if anything must."""

    how: View
    path: str
    name: str | None

    def blocks(self, voice: Voice) -> Iterator[Block]:
        yield from self.how.blocks(voice)
        yield Text(voice.say("campaign_made", path=self.path, name=self.name), is_verbatim=True)

    def as_json(self) -> object:
        return self.how.as_json()


class Restored(Statement):
    sentence = "restored"
    entry: int
    path: str


class CampaignsHere(Statement):
    sentence = "campaigns_here"
    names: list[str]
    chosen: str | None


class CampaignChosen(Statement):
    sentence = "campaign_chosen"
    name: str
    path: str


class BackedUp(Statement):
    sentence = "backed_up"
    path: str


class Rebuilt(Statement):
    sentence = "rebuilt"
    entry: int


class MissingEntries(View):
    lost: "list[Lost]"

    def blocks(self, voice: Voice) -> list[Block]:
        return [Text(voice.say("missing_listed" if self.lost else "missing_none", lost=self.lost), is_verbatim=True)]


class NothingNew(Statement):
    sentence = "nothing_new"
    path: str

    def as_json(self) -> dict[str, object]:
        return {"entry": None, "dice": [], "events": [], "changes": [], "path": self.path}


class Exported(Statement):
    sentence = "exported"
    path: str
    format: str
    secrets: bool


class ExportText(View):
    export: "Export"

    def blocks(self, voice: Voice) -> list[Block]:
        return [Stream(self.export.text())]

    def as_json(self) -> dict[str, object]:
        export = self.export
        return {"path": None, "format": export.format, "secrets": export.holds_secrets, "text": "".join(export.text())}


class DemoDone(Statement):
    sentence = "demo_done"
    name: str
    path: str
    markdown: str
    ok: bool
    checkpoint: str
