"""A new release is deployed while tabs of the last one are about."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from surefoot.server.export import export_site
from tests.browser.boards import won
from tests.browser.chromium import HOME_NETWORK
from tests.browser.files import drop
from tests.browser.site import SITE, serving_files

CONTROLLED = "() => navigator.serviceWorker.controller"
TAKE_OVER = """async () => {
    const workers = navigator.serviceWorker;
    const changed = new Promise((done) => { workers.oncontrollerchange = done });
    await (await workers.ready).update();
    await changed;
}"""

# With these stopped, the page fetches the rest of itself only when the player gives it cause.
NO_LONG_TIMERS = """
    const later = setTimeout;
    setTimeout = (act, delay, ...rest) => delay > 1000 ? 0 : later(act, delay, ...rest);
"""


@pytest.fixture
def site(tmp_path):
    return shutil.copytree(SITE, tmp_path / "site")


@pytest.fixture
def address(site):
    """In place of the real server, files that a test can replace."""
    with serving_files(site) as address:
        yield address


def deploy(site):
    """Gives the scripts and the engine new names, as a real release does, and marks the page."""
    names = [path.name for path in site.glob("assets/*") if path.suffix in (".js", ".json")]
    for path in [site / "index.html", site / "sw.js", *site.glob("assets/*.js")]:
        text = re.sub("|".join(names), lambda name: "next-" + name[0], path.read_text())
        text = text.replace("<body>", '<body class="next">')
        path.write_text(text.replace('"revision":"', '"revision":"next'))
    for name in names:
        (site / "assets" / name).rename(site / "assets" / f"next-{name}")


def installed(new_player):
    """A player with the offline cache, a started game, and every part of the site loaded."""
    desk = new_player(service_workers="allow").visit()
    desk.tile(4, 4).click()
    desk.page.wait_for_function(CONTROLLED)
    desk.menu("Stats")
    expect(desk.button("Export")).to_be_visible()
    desk.page.go_back()
    return desk.resume()


def test_a_takeover_interrupts_no_game_and_loses_none(new_player, site):
    desk = installed(new_player)
    deploy(site)
    desk.page.evaluate(TAKE_OVER)
    desk.page.keyboard.press("h")
    expect(desk.page.locator("[data-mark=safe]").first).to_be_visible()
    expect(desk.page.locator("body.next")).to_have_count(0)
    faces = desk.faces()
    desk.hide()
    desk.page.locator("body.next .cover").click()
    desk.sees(4, 4, "empty")
    assert desk.faces() == faces


def test_a_takeover_before_the_page_has_its_parts_is_followed_at_once(new_player, site):
    desk = installed(new_player)
    desk.page.keyboard.press("r")
    expect(desk.button("Undo")).to_be_visible()
    desk.page.add_init_script(NO_LONG_TIMERS)
    desk.reload()
    deploy(site)
    desk.page.evaluate("() => { navigator.serviceWorker.ready.then((cache) => cache.update()) }")
    expect(desk.page.locator("body.next")).to_have_count(1)
    desk.loaded().button("Undo").click()
    desk.resume().page.keyboard.press("h")
    expect(desk.page.locator("[data-mark=safe]").first).to_be_visible()


def test_the_menu_fetches_the_parts_that_its_screens_need(new_player):
    desk, asked = new_player(), []
    desk.page.context.on("request", lambda request: asked.append(request.url))
    desk.page.add_init_script(NO_LONG_TIMERS)
    desk.visit()
    assert not [url for url in asked if "/assets/coach-" in url]
    with desk.page.context.expect_event("request", lambda request: "/assets/coach-" in request.url):
        desk.button("Menu").click()


def with_a_late_failure(desk, part):
    """A browser may say that the network is back before it says that a download has failed."""

    def fail(route):
        desk.page.evaluate("() => dispatchEvent(new Event('online'))")
        route.abort()

    desk.page.context.route(part, fail, times=1)
    desk.page.add_init_script(NO_LONG_TIMERS)
    return desk.visit()


@pytest.mark.parametrize("name", [r"/screens-.*\.js", "/coach-"])
def test_a_part_that_was_missed_is_fetched_once_the_network_is_back(new_player, name):
    part = re.compile(name)
    desk = with_a_late_failure(new_player(), part)
    desk.store(won())
    with desk.page.context.expect_event("response", lambda response: part.search(response.url)):
        desk.button("Menu").click()
    desk.page.get_by_role("dialog").get_by_role("link", name="Stats").click()
    expect(desk.page.locator(".history a")).to_have_count(1)
    expect(desk.page.locator(".level .figures")).to_contain_text("3BV/s0.60")


def test_an_offline_cache_that_was_missed_is_made_once_the_network_is_back(new_player):
    desk = with_a_late_failure(new_player(service_workers="allow"), "**/sw.js")
    desk.button("Menu").click()
    desk.page.wait_for_function(CONTROLLED)
    # The browser logs the first try by itself.
    desk.faults[:] = [fault for fault in desk.faults if "fetching the script" not in fault]


def test_a_backup_dropped_on_an_outdated_tab_is_imported(new_player, site, tmp_path):
    desk = installed(new_player)
    deploy(site)
    desk.page.evaluate(TAKE_OVER)
    backup = {"surefoot": "backup", "version": 2, "games": [{"record": won().record.to_json()}]}
    (tmp_path / "backup.json").write_text(json.dumps(backup))
    drop(desk, tmp_path / "backup.json")
    expect(desk.page.get_by_role("main")).to_contain_text("1 game added")
    desk.menu("Learn")
    expect(desk.page.locator("body.next")).to_have_count(1)


def test_on_plain_http_a_tab_that_cannot_get_its_parts_moves_on(new_player, site, address):
    desk, held = new_player(at=address.replace("127.0.0.1", HOME_NETWORK)), []
    desk.page.context.route("**/assets/coach-*", lambda route: held.append(route))
    desk.visit().tile(4, 4).click()
    desk.sees(4, 4, "empty")
    deploy(site)
    desk.page.context.unroute("**/assets/coach-*")
    desk.page.locator("body.next .cover").click()
    desk.sees(4, 4, "empty")
    desk.page.keyboard.press("h")
    expect(desk.page.locator("[data-mark=safe]").first).to_be_visible()


def test_a_site_that_becomes_an_export_stops_reporting_in_the_offline_cache(new_player, site):
    desk = installed(new_player)
    shutil.rmtree(site)
    export_site(SITE, site)
    desk.page.evaluate(TAKE_OVER)
    desk.hide()
    expect(desk.page.locator("meta[name=surefoot-totals]")).to_have_attribute("content", "")
