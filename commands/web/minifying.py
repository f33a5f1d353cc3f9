"""Making the page's frame and script small, for a first load on a poor connection."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, product
from string import ascii_letters

from rjsmin import jsmin

_PRIVATE = re.compile(r"#(\w+)")
# With a capital, so that none is a plain word or a key of the server's. Classes keep their names, and can be imported.
_DECLARED = re.compile(r"^(?:export )?(?:async )?(?:const|let|function\*?) (\w*[A-Z]\w+)", re.MULTILINE)
_WORD = re.compile(r"(?<![\w$#])[\w$]+")


def small_frame(html: str) -> str:
    return re.sub(r">\s*\n\s*<", "><", html)


def small_script(script: str) -> str:
    """Top-level names and private members get short names. No member may be named like an id written as `#id`."""
    declared, script = _DECLARED.findall(script), jsmin(re.sub(r"(?m)^export (?=const|let|function|async)", "", script))
    words = Counter(_WORD.findall(script))
    plain = sorted(
        (name for name in set(declared) if _is_only_a_variable(name, script)), key=lambda name: (-words[name], name)
    )
    names = dict(
        zip(plain, (name for name in _short_names() if name not in words and not name.islower()), strict=False)
    )
    script = _WORD.sub(lambda found: names.get(found[0], found[0]), script)
    commonest = [name for name, _ in Counter(re.findall(r"this\.#(\w+)", script)).most_common()]
    short = dict(zip(commonest, _short_names(), strict=False))
    return _PRIVATE.sub(lambda found: f"#{short.get(found[1], found[1])}", script)


def _short_names() -> Iterator[str]:
    return chain(ascii_letters, map("".join, product(ascii_letters, repeat=2)))


def _is_only_a_variable(name: str, script: str) -> bool:
    """Not if it may also be a property, or begins or ends a string."""
    return not re.search(rf"""(?<!\.\.)\.{name}\b|[{{,]{name}:|["'`]{name}\b|\b{name}["'`]""", script)
