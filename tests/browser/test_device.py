import json

import pytest
from playwright.sync_api import expect

from tests.browser.test_offline import wait_until_kept
from tests.browser.test_saves import FILL_STORAGE
from tests.browser.visitor import Visitor
from tests.matches import FIXTURES, record
from thunderpig.site.editions import service_worker

COUNT_DRAWS = """() => {
    const { draw } = thunderpig;
    window.draws = 0;
    thunderpig.draw = (html) => { draws += 1; draw(html); };
}"""
WRITE = "items => { for (const key in items) localStorage.setItem(key, items[key]); }"
CACHES_ONCE_TIDIED = """async () => {
    for (let tries = 0; tries < 200 && (await caches.keys()).length > 1; tries++)
        await new Promise((go) => setTimeout(go, 50));
    return (await caches.keys()).length;
}"""


def publish_with_new_lazy_files(host):
    files = host.files
    for start in ("editor-", "later-", "lists-"):
        old = host.path_of(start)
        new = old.replace(start, f"{start}2")
        files[new] = files.pop(old)
        files["index.html"] = files["index.html"].replace(old.encode(), new.encode())
    files["index.html"] = files["index.html"].replace(b"<html ", b'<html data-version="2" ')
    kept = files.keys() - {"sw.js", "thunderpig.html", "404.html"}
    files["sw.js"] = service_worker({name: files[name] for name in kept})


@pytest.mark.browser_context_args(service_workers="allow")
def test_an_update_in_one_tab_leaves_another_its_editor(visitor, host, context):
    wait_until_kept(visitor)
    other = Visitor(context.new_page(), host.url).open("pig")
    publish_with_new_lazy_files(host)
    visitor.reload().click("Update now")
    expect(visitor.page.locator("html")).to_have_attribute("data-version", "2")
    visitor.when_ready().sees("#offline", "Ready to work offline")
    context.new_cdp_session(other.page).send("Network.clearBrowserCache")

    other.go("workshop").sees("#editor", "Dice War")
    other.page.evaluate("thunderpig.fetchLibrary('lists')")
    assert "/lists.zip" in other.page.evaluate("thunderpig.python.pyimport('sys').path.toJs()")
    assert (other.page.locator("html[data-version]").count(), other.faults) == (0, [])

    other.page.close()
    visitor.reload()
    assert visitor.page.evaluate(CACHES_ONCE_TIDIED) == 1


def test_leaving_asks_only_while_work_is_unsaved(visitor):
    page = visitor.open("pig").page
    visitor.load_dice(5)
    visitor.click("Roll")
    visitor.reload().load_dice(5)
    assert visitor.faults == []
    page.evaluate(FILL_STORAGE)
    visitor.click("Roll")
    visitor.sees("#not-saved", "is full")
    with page.expect_event("dialog") as asked:
        page.evaluate("setTimeout(() => location.reload())")
    assert asked.value.type == "beforeunload"
    asked.value.dismiss()
    visitor.faults.clear()
    visitor.sees("#pot", "10")

    page.evaluate("localStorage.removeItem('other:0')")
    visitor.reload().sees("#pot", "10")


def test_a_burst_of_writes_is_followed_in_a_few_redraws(visitor, host, context):
    page = visitor.open("saves").when_loaded().page
    writer = context.new_page()
    writer.goto(f"{host.url}licences.txt")
    page.evaluate(COUNT_DRAWS)
    page.evaluate("addEventListener('storage', ({ key }) => { window.lastKey = key; })")
    writer.evaluate(WRITE, {"thunderpig:opening:rules": "rules/0", "blog:post": "x"})
    page.wait_for_function("() => window.lastKey === 'blog:post'")
    page.keyboard.press("Shift")  # which passes on any news that is waiting
    assert page.evaluate("draws") == 0

    writer.evaluate(WRITE, {f"thunderpig:match:{n}": record() for n in range(400)})
    visitor.sees("main", "Show more (380 left)")
    assert page.evaluate("draws") < 40


def test_a_key_press_meets_a_page_that_has_caught_up(visitor, host, context):
    page = visitor.sit(steps=[[4]]).page
    writer = context.new_page()
    writer.goto(f"{host.url}licences.txt")
    page.evaluate("window.haste = 1e-4")  # so that the news is still waiting
    page.evaluate("addEventListener('storage', () => { window.hasHeard = true; })")
    [key] = page.evaluate("Object.keys(localStorage).filter((key) => key.includes(':match:'))")
    writer.evaluate(WRITE, {key: record(steps=[[4], "roll", [5]])})
    page.wait_for_function("() => window.hasHeard")
    page.keyboard.press("h")
    visitor.sees("#headline", "Bo's turn")
    assert visitor.steps() == [[4], "roll", [5], "hold"]


def test_a_full_device_refuses_a_backup_makes_room_and_takes_it(visitor):
    page = visitor.open("guide").when_loaded().page
    page.evaluate("() => { navigator.storage.persist = async () => { window.asked = true; }; }")
    page.evaluate(WRITE, {f"thunderpig:match:x{n}": record(steps=[[1]] * 200) for n in range(30)})
    page.evaluate(FILL_STORAGE)
    page.get_by_label("Restore a backup").set_input_files(FIXTURES / "backup-v1.json")
    visitor.sees("dialog", "There is no room")
    visitor.sees("#device", "Other pages on this site use")
    page.locator("dialog").get_by_role("link", name="Make room").click()
    visitor.click("Pick all")
    page.get_by_role("checkbox").first.click()
    visitor.click("Delete these")
    visitor.sees("#notice", "In the bin: 29 matches")

    visitor.go("guide")
    page.get_by_label("Restore a backup").set_input_files(FIXTURES / "backup-v1.json")
    visitor.click("Restore")
    visitor.sees("#notice", "Restored.")
    items = json.loads((FIXTURES / "backup-v1.json").read_text(encoding="utf-8"))["items"]
    stored = page.evaluate("({ ...localStorage })")
    assert {key: stored[f"thunderpig:{key}"] for key in items} == items
    assert page.evaluate("window.asked")
