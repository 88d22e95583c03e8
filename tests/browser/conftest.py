import pytest
from playwright.sync_api import sync_playwright

from support.browser.screens import Screens, launch
from support.processes import ServerProcess


# One for each module, since Playwright's event loop must be gone before an asyncio test can run.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("server")) as process:
        yield process


@pytest.fixture
def screens(browser, server):
    opened = Screens(browser, server)
    yield opened
    opened.close()
    assert opened.errors == []
