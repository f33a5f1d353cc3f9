"""One HTML file that checks an export and receipts offline. It holds nothing of any campaign."""

from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from ledger.exporters import scripts, targets
from ledger.files import file_trouble, staged
from ledger.language.voice import LANGUAGES, Voice
from ledger.refusal import Refusal
from ledger.version import __version__
from ledger.views.story import ORIGINS

_HERE = Path(__file__).parent
_MARK = b'<meta name="generator" content="campaign-ledger checker">'


def render() -> str:
    script = scripts.joined(_HERE / "checker.js")
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(
        (_HERE / "checker.html").read_text("utf-8")
    )
    return template.render(
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        sentences=scripts.sentences,
        voices=[Voice(language) for language in LANGUAGES],
        origins=ORIGINS,
        version=__version__,
    )


def save(path: Path, *, overwrite: bool) -> None:
    targets.require_no_campaign(path)
    if path.suffix.lower() not in (".html", ".htm"):
        raise Refusal("not_html", path=str(path))
    if not overwrite and path.exists() and not _is_earlier_checker(path):
        raise Refusal("would_overwrite", path=str(path))
    with staged(path, replace=True) as scratch:
        scratch.write_bytes(render().encode())


def _is_earlier_checker(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return _MARK in file.read(200)
    except OSError as error:
        raise file_trouble(path, error) from None
