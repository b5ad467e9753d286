import pytest

from tests.referee.tabs import Browser


@pytest.fixture
def browser():
    return Browser()


@pytest.fixture
def tab(browser):
    return browser.tab()
