"""A character's words."""

from ledger.engine.draft import Draft
from ledger.engine.event import Event
from ledger.engine.request import Request
from ledger.names import new_name, required_text
from ledger.tabletop.adjust import subject_names


class Said(Event):
    who: str
    text: str


class Say(Request, tag="say"):
    """The speaker needs no sheet, since the GM speaks for innkeepers too."""

    argument_count = 2

    who: str
    text: str

    def decide(self, draft: Draft) -> None:
        self.who = draft.lookup(self.who, subject_names(draft, "character")) or new_name(self.who)
        draft.tell(Said(self.who, required_text(self.text)))
