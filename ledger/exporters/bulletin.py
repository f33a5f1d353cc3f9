"""How things stand, to paste into a forum or Discord."""

import re

from ledger.audit.checkpoint import Checkpoint
from ledger.exporters.markdown import escape
from ledger.language.voice import Voice
from ledger.log.state import State
from ledger.views.status import Status


def bulletin(state: State, voice: Voice, *, is_plain: bool = False) -> str:
    """In Discord's Markdown, which has no tables, or as plain text."""
    now, say = Status.of(state), voice.say
    sections = {say("heading_waiting"): [" — ".join(wait.lines(voice)) for wait in now.waiting]}
    for part in now.games:
        sections |= part.news(voice)

    def safe(text: str) -> str:
        # A zero-width space keeps a name from becoming a mention or a forum's BBCode.
        text = re.sub(r"@|\[(?=/?[A-Za-z*])", "\\g<0>\u200b", " ".join(text.split("\n")))
        return text if is_plain else escape(text, less_than="\\<")

    def heading(text: str) -> str:
        return f"■ {safe(text)}" if is_plain else f"**{safe(text)}**"

    parts = [heading(say("bulletin_title", name=now.campaign, entry=state.entry))]
    parts += [
        "\n".join([heading(title), *(f"- {safe(line)}" for line in lines)])
        for title, lines in sections.items()
        if lines
    ]
    return "\n\n".join([*parts, say("bulletin_checkpoint", checkpoint=str(Checkpoint.of(state)))])
