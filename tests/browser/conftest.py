import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import launch
from tests.browser.player import DESKTOP, PATIENCE, PHONE, Player
from tests.browser.site import serving

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def address(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("server")) as address:
        yield address


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture
def browser(playwright):
    """One for each test, as a browser's profiles all share its clipboard and its selection."""
    with launch(playwright) as browser:
        yield browser


@pytest.fixture
def new_player(browser, address):
    """Makes players, each in a browser profile of their own or in a new tab `beside` another.

    The test fails if any of their pages throws or logs an error.
    """
    players = []

    def new_player(device=DESKTOP, *, beside=None, at=address, **options):
        options = device | {"service_workers": "block"} | options
        context = beside.page.context if beside else browser.new_context(**options)
        context.set_default_timeout(PATIENCE)
        players.append(Player(context.new_page(), at))
        return players[-1]

    yield new_player
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def desk(new_player):
    return new_player().visit()


@pytest.fixture
def phone(new_player):
    return new_player(PHONE).visit()
