import pytest

from tests.app.tabs import Browser


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def tab(browser):
    return browser.tab()
