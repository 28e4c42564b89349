import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.party import Party, launch

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def browser():
    # Not for the session: Playwright's event loop would get in the way of the asyncio tests.
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture
def party(browser, tmp_path):
    with Party(browser, tmp_path) as party:
        yield party
