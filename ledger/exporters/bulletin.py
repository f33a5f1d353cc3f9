"""The state of the war, to paste into a forum or Discord."""

import re

from ledger.audit.checkpoint import Checkpoint
from ledger.exporters.markdown import escape
from ledger.language.voice import Voice
from ledger.log.state import State
from ledger.views import grids
from ledger.views.status import status


def bulletin(state: State, voice: Voice, *, is_plain: bool = False) -> str:
    """In Discord's Markdown, which has no tables, or as plain text."""
    now, say = status(state), voice.say
    holdings: dict[str, list[object]] = {}
    for name, each in now["territories"].items():
        fallen = [outpost for outpost, standing in each["outposts"].items() if standing == "fallen"]
        facts = {"name": name, "capital": each["capital"], "lord": each["lord"], "fallen": fallen}
        holdings.setdefault(each["owner"], []).append({"type": "bulletin_territory", **facts})
    pcs = now["characters"].items()
    sections = {
        "heading_waiting": [" — ".join(grids.waiting_lines(voice, wait)) for wait in now["waiting"]],
        "heading_map": [say("changed", name=owner, fields=held) for owner, held in holdings.items()]
        + [say("king_is", who=now["king"])] * bool(now["king"]),
        "heading_casualties": [
            *(
                say("changed", name=name, fields=voice.word(pc["fate"]))
                for name, pc in pcs
                if pc["fate"] not in (None, "fit")
            ),
            *(
                say("changed", name=name, fields=f"{voice.word('judgement_pending')} ({pc['judgement_pending']})")
                for name, pc in pcs
                if pc["judgement_pending"]
            ),
            *(
                [say("npcs_lost", names=lost)]
                if (lost := [name for name, npc in now["npcs"].items() if npc["lost"]])
                else []
            ),
        ],
        "heading_bans": [say("changed", name=name, fields=pc["ban_targets"]) for name, pc in pcs if pc["bans"]],
    }

    def safe(text: str) -> str:
        # A zero-width space keeps a name from becoming a mention or a forum's BBCode.
        text = re.sub(r"@|\[(?=/?[A-Za-z*])", "\\g<0>\u200b", " ".join(text.split("\n")))
        return text if is_plain else escape(text, less_than="\\<")

    def heading(text: str) -> str:
        return f"■ {safe(text)}" if is_plain else f"**{safe(text)}**"

    parts = [heading(say("bulletin_title", name=now["campaign"], entry=state.entry))]
    parts += [
        "\n".join([heading(say(key)), *(f"- {safe(line)}" for line in lines)])
        for key, lines in sections.items()
        if lines
    ]
    return "\n\n".join([*parts, say("bulletin_checkpoint", checkpoint=str(Checkpoint.of(state)))])
