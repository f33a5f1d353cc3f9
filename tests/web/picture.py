"""`python -m tests.web.picture` takes the README's picture of the live table."""

import os
import shutil
import tempfile
from base64 import b64encode
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from ledger.campaign import Campaign
from ledger.importers.worlds import find_world
from tests.game import Game
from tests.manual import ROOT
from tests.web.serving import Served

FIGHT = [
    "adjust Hana player=Mika",
    "note Something moves in the reeds beside the road.",
    "say Hana Who goes there?",
    "encounter start --enemy Jackal:9 --enemy Wisp:9 --dice 2,5",
    "encounter enemies",
]
SIEGE = [
    "adjust ベリト player=ゆず",
    "siege fort 雲雀野 --attacker アスタ",
    "siege defend ベリト",
    "siege declare アスタ",
    "siege attack アスタ --dice 41",
]


def screens(browser, folder, name, world, language, lines, player, scheme, places):
    Campaign.create(folder / f"{name}.ledger", find_world(world, language)).close()
    with closing(Game(folder / f"{name}.ledger")) as game, closing(Served(game)):
        game(*lines[:-1])
        page = browser.new_page(viewport={"width": 400, "height": 780}, locale=language, color_scheme=scheme)
        page.goto(game(f"invite {player}")["link"])
        page.wait_for_selector("#entries li")
        game(lines[-1])  # now that the page is there to witness it
        for place in places:
            page.evaluate(place)
            page.wait_for_timeout(700)
            yield page.screenshot()


def main():
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        os.environ["XDG_DATA_HOME"] = temporary
        browser, folder = playwright.chromium.launch(executable_path=shutil.which("chromium")), Path(temporary)
        places = ["0", "document.getElementById('story').scrollIntoView()"]
        shots = [
            *screens(browser, folder, "Saturday", "adventure", "en", FIGHT, "Mika", "light", places),
            *screens(browser, folder, "国境戦争", "war", "ja", SIEGE, "ゆず", "dark", places[:1]),
        ]
        style = "margin: 6px; border: 7px solid #333; border-radius: 26px"
        page = browser.new_page(viewport={"width": 1296, "height": 824})
        page.set_content(
            "".join(f'<img style="{style}" src="data:image/png;base64,{b64encode(each).decode()}">' for each in shots)
        )
        page.screenshot(path=ROOT / "docs" / "table.png", omit_background=True)


if __name__ == "__main__":
    main()
