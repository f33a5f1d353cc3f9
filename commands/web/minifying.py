"""Making the page's frame and script small, for a first load on a poor connection."""

import re
from collections import Counter
from itertools import chain, product
from string import ascii_letters

from rjsmin import jsmin

_PRIVATE = re.compile(r"#(\w+)")


def small_frame(html: str) -> str:
    return re.sub(r">\s*\n\s*<", "><", html)


def small_script(script: str) -> str:
    """Private members get short names, so none may share its name with an id that the script writes as `#id`."""
    script = jsmin(script)
    commonest = [name for name, _ in Counter(re.findall(r"this\.#(\w+)", script)).most_common()]
    short = dict(zip(commonest, chain(ascii_letters, map("".join, product(ascii_letters, repeat=2))), strict=False))
    return _PRIVATE.sub(lambda found: f"#{short.get(found[1], found[1])}", script)
