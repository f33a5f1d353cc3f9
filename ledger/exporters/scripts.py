"""What the live page and the offline checker both need: their modules as one script, and its sentences."""

import re
from pathlib import Path

from markupsafe import Markup

from ledger.language.catalogues import catalogues
from ledger.language.voice import LANGUAGES, Voice

_IMPORT = re.compile(r'^import \{.*\} from "(.+)";\n', re.MULTILINE)
_THE_VERIFIERS = ("found_", "proof_", "receipts_confirm", "witnessing_is_claimed")


def joined(path: Path) -> str:
    """A file on disk cannot import another, and a phone is spared the requests. So the modules share one scope."""
    sources: dict[Path, str] = {}

    def add(module: Path) -> None:
        if module not in sources:
            text = module.read_text("utf-8")
            for name in _IMPORT.findall(text):
                add((module.parent / name).resolve())
            sources[module] = _IMPORT.sub("", text)

    add(path.resolve())
    return "".join(sources.values())


def sentences(voice: Voice, *beginnings: str) -> Markup:
    """For `say` in findings.js: the verifier's, and any others whose keys begin so. Their fields are left unfilled."""
    index = LANGUAGES.index(voice.language)
    each = Markup("").join(
        Markup('<p data-key="{}">{}</p>').format(key, texts[index])
        for catalogue in catalogues()
        for key, texts in catalogue.SENTENCES.items()
        if key.startswith(_THE_VERIFIERS + beginnings)
    )
    return Markup('<template lang="{}">{}</template>').format(voice.language, each)
