"""A start ends in a working game, or in a message with a next step."""

import gzip
import threading

import pytest
from playwright.sync_api import expect

from tests.browser.hosting import LAUNCH
from tests.browser.visitor import Visitor


@pytest.fixture
def unlucky(page, host):
    """A visitor whose console is expected to have errors in it."""
    return Visitor(page, host.url)


@pytest.fixture
def slow_python(host):
    """Holds back Python until the test lets it go."""
    name, gate = host.path_of("python-"), threading.Event()
    data = host.files[name]
    host.files[name] = lambda: gate.wait() and data
    yield gate
    gate.set()


def test_the_home_page_is_drawn_before_python_and_keeps_a_click_on_a_game(visitor, slow_python):
    page = visitor.page
    page.goto(visitor.url, wait_until="commit")
    page.get_by_role("link", name="Thunderstorm").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    assert page.locator("html[data-ready]").count() == 0
    slow_python.set()
    visitor.when_ready().sees("#headline", "roll 6 dice")


def test_a_stalled_download_says_so_and_an_early_press_is_kept(visitor, slow_python):
    visitor.page.add_init_script("window.haste = 30")
    visitor.page.goto(visitor.url, wait_until="commit")
    visitor.click("Settings")
    visitor.sees("#loading", "taking too long")
    expect(visitor.button("Try again")).to_be_visible()
    slow_python.set()
    visitor.when_ready().sees("dialog", "Pace")


def test_any_missing_or_cut_file_is_named_and_trying_again_works(unlucky, host):
    page = unlucky.page
    for start in ("python-", "stdlib-", "app-", "interpreter-", "pyscript-"):
        name = host.path_of(start)
        whole = host.files[name]
        for damaged in (None, whole[: len(whole) // 2]):
            host.files[name] = damaged
            page.goto("about:blank")
            page.goto(f"{host.url}#/pig")
            unlucky.sees("#loading.problem", f"({start[:-1]}.")
        host.files[name] = whole
    unlucky.click("Try again")
    unlucky.when_ready().click("Roll")


def test_an_error_in_the_apps_own_start_is_reported(unlucky, host):
    name = host.path_of("app-")
    empty = gzip.compress(b"", mtime=0)
    whole = f'{name}", "size": {len(host.files[name])}'
    page = host.files["index.html"].replace(
        whole.encode(), f'{name}", "size": {len(empty)}'.encode()
    )
    host.files |= {name: empty, "index.html": page}
    unlucky.page.goto(host.url)
    unlucky.sees("#loading.problem", "could not start")


def test_a_server_with_the_wrong_type_for_webassembly_still_works(unlucky, host):
    wasm = host.files[host.path_of("python-")]
    unlucky.page.route(
        "**/*.wasm", lambda route: route.fulfill(body=wasm, content_type="text/plain")
    )
    unlucky.open("pig").click("Roll")
    assert unlucky.steps()


@pytest.mark.parametrize(
    ("missing", "message"),
    [("WebAssembly", "needs WebAssembly"), ("DecompressionStream", "too old")],
)
def test_a_browser_that_cannot_run_it_is_told_which_can(unlucky, missing, message):
    unlucky.page.add_init_script(f"delete window.{missing}")
    unlucky.page.goto(f"{unlucky.url}#/pig")
    unlucky.sees("#loading.problem", message)
    unlucky.sees("#loading.problem", "Firefox")


def test_a_browser_that_lacks_only_styles_is_warned_and_still_plays(visitor):
    visitor.page.add_init_script("CSS.supports = (wanted) => !wanted.includes(':has(')")
    visitor.open("pig").sees("#notice", "Use Chrome or Edge 117, Firefox 126, Safari 16.4")
    visitor.load_dice(4)
    visitor.click("Roll")
    visitor.sees("#log", "rolled")


def test_without_javascript_the_page_says_what_to_do(new_context, host):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(host.url)
    assert "Switch it on" in page.locator("noscript p").inner_text()


def test_a_cut_copy_of_the_one_file_says_to_copy_it_again(unlucky, site, tmp_path):
    path = tmp_path / "thunderpig.html"
    for share in (0.1, 0.5, 0.99):
        path.write_bytes(site["thunderpig.html"][: int(len(site["thunderpig.html"]) * share)])
        unlucky.page.goto(path.as_uri())
        unlucky.sees("#loading.problem", "Copy or download it again")


def test_with_site_data_blocked_in_the_browsers_settings_it_plays(browser_type, host, tmp_path):
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default/Preferences").write_text(
        '{"profile": {"default_content_setting_values": {"cookies": 2}}}'
    )
    with browser_type.launch_persistent_context(tmp_path, **LAUNCH) as profile:
        visitor = Visitor(profile.new_page(), host.url).open("thunderstorm")
        visitor.click("Roll")
        visitor.sees("#log", "You rolled")
        visitor.sees("#not-saved", "blocks storage")
