"""Fixtures that several folders of tests share."""

import shutil

import pytest

# Without these, Chromium calls home at every start.
QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium. Playwright keeps an event loop running, so it is stopped after each module."""
    playwright = pytest.importorskip("playwright.sync_api")
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("no chromium on PATH (on Debian: apt-get install chromium)")
    with playwright.sync_playwright() as driver:
        yield (running := driver.chromium.launch(executable_path=path, args=QUIET))
        running.close()


@pytest.fixture
def page(browser):
    """A Playwright page with no network. Load a report with `page.goto(path.as_uri())`."""
    context = browser.new_context(offline=True)
    context.set_default_timeout(15_000)
    yield context.new_page()
    context.close()
