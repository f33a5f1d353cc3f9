"""What a player does on a page."""

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


def last(game):
    return game.status["entry"]


def have_seen(entry, *pages):
    for page in pages:
        expect(page.locator("#entries > li").first).to_have_attribute("data-entry", str(entry))


def tap(page, line):
    """With the tap that opens its targets, or the one that confirms it. Returns once the page has its entry."""
    newest = int(page.locator("#entries > li").first.get_attribute("data-entry"))
    button = page.locator(f'#moves button[data-line="{line}"]')
    button.wait_for(state="attached")
    if not button.is_visible():
        button.locator("xpath=ancestor::details[1]/summary").click()
    asks = button.get_attribute("data-ask") is not None
    button.click()
    if asks:
        page.locator("#asking-yes").click()
    have_seen(newest + 1, page)


def type_in(page, label, text):
    page.get_by_label(label).fill(text)
    page.get_by_label(label).press("Enter")


def saved(page, button, folder):
    """The path of a file from the dialog behind the page's mark."""
    if not page.locator("#proof").is_visible():
        page.locator("#mark").click()
    with page.expect_download() as download:
        page.locator(button).click()
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def findings(page):
    """Each one's kind and words, as the page or the checker lists them."""
    return [(each.get_attribute("data-how"), each.inner_text()) for each in page.locator(".finding").all()]
