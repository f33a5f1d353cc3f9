import re
import shutil
from contextlib import ExitStack, closing

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.serving import Listener, Served


@pytest.fixture
def game(starter):
    starter("adjust Hana player=Mika", "adjust Asta player=Mika", "adjust Isen player=Ryo", "adjust Berit player=Ryo")
    return starter


@pytest.fixture
def table(game):
    with closing(Served(game)) as served:
        yield served


@pytest.fixture
def killable(game):
    with closing(Served(game, apart=True)) as served:
        yield served


@pytest.fixture
def listen(table):
    with ExitStack() as sockets:
        yield lambda who, **hello: Listener(sockets.enter_context(table.socket()), table.token(who), **hello)


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("needs chromium on the path")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def sit(browser, game):
    """No page may throw, break its content policy, or ask for anything elsewhere."""
    contexts, faults = [], []

    def page_of(who, *, prepare=lambda page: None, beside=None, **options):
        """`beside` another page, it is a second tab of the same browser."""
        if not beside:
            contexts.append(
                browser.new_context(**{"viewport": {"width": 390, "height": 800}, "locale": "en"} | options)
            )
        page = (beside.context if beside else contexts[-1]).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("dialog", lambda dialog: faults.append(dialog))
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith("http://127.0.0.1") or faults.append(request.url))
        prepare(page)
        page.goto(game(f"invite {who}")["link"])
        expect(page.locator("body")).to_have_attribute("data-state", "live")
        return page

    yield page_of
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def check_offline(browser, game, tmp_path):
    """Gives files to the checker, opened from disk with no network. Returns its page."""
    context, faults = browser.new_context(offline=True, locale="en"), []
    game(f"checker -o '{tmp_path / 'check.html'}'")

    def page_of(*paths, state="(sound|fault)"):
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto((tmp_path / "check.html").as_uri())
        page.locator("#files").set_input_files(paths)
        expect(page.locator("#verdict")).to_have_attribute("data-state", re.compile(state))
        return page

    yield page_of
    context.close()
    assert faults == []
