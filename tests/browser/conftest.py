import pytest
from playwright.sync_api import sync_playwright

from tests.browser.harness import DESKTOP, PHONE, launch, new_tab, serve
from tests.browser.pressing import refresh, still_phone


@pytest.fixture(scope="session")
def url(site):
    return serve(site)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    # A test's page is too short-lived to repay the optimising of its WebAssembly.
    flags = "--js-flags=--liftoff-only --no-wasm-tier-up --no-wasm-dynamic-tiering"
    return launch(playwright, flags, light=True)


@pytest.fixture
def tab(browser, url):
    """A first visit, on a desktop. It must end with no console error and no foreign request."""
    with new_tab(browser, url) as tab:
        yield tab
        assert tab.problems == []


@pytest.fixture
def phone(browser, url):
    with new_tab(browser, url, PHONE, has_touch=True, is_mobile=True) as tab:
        yield tab
        assert tab.problems == []


@pytest.fixture
def troubled_tab(browser, url):
    """For tests that break something on purpose."""
    with new_tab(browser, url) as tab:
        yield tab


@pytest.fixture(scope="session")
def shared_phone(browser, url):
    with still_phone(browser, url) as tab:
        yield tab


@pytest.fixture
def still(shared_phone):
    """A phone whose bots and timers stand still. One page serves every test."""
    refresh(shared_phone)
    yield shared_phone
    assert shared_phone.problems == []


@pytest.fixture
def warm_phone(still):
    """That page with its clock running, for a test that isn't about how a page starts."""
    still.page.evaluate("runClock(true)")
    return still


@pytest.fixture
def warm_tab(warm_phone):
    warm_phone.page.set_viewport_size(DESKTOP)
    return warm_phone
