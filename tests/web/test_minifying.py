import re
from pathlib import Path

import commands.web
from commands.web.minifying import small_script
from ledger.exporters import scripts

WEB = Path(commands.web.__file__).parent


def test_private_members_get_short_names_and_ids_keep_theirs():
    script = 'class A { #long = 1; get() { return find("#story", this.#long); } }'
    assert small_script(script) == 'class A{#a=1;get(){return find("#story",this.#a);}}'


def test_no_private_member_is_named_like_an_id():
    members = set(re.findall(r"this\.#(\w+)", scripts.joined(WEB / "static" / "page.js")))
    selected = set(re.findall(r"""["'`][^"'`\n.$]*#(\w+)""", scripts.joined(WEB / "static" / "page.js")))
    assert members and selected and not members & selected


def test_top_level_names_are_shortened_unless_they_may_be_something_else():
    script = 'export const onlyOurs = 1;\nfunction scrollTo(A) {}\nconst isSaid = A.scrollTo(onlyOurs, "isSaid");'
    assert small_script(script) == 'const B=1;function scrollTo(A){}\nconst isSaid=A.scrollTo(B,"isSaid");'
