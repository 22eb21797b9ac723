import pytest
from playwright.sync_api import expect

from tests.browser.hosting import LAUNCH
from tests.browser.visitor import Visitor, in_both_editions
from thunderpig.site.editions import service_worker

pytestmark = pytest.mark.browser_context_args(service_workers="allow")
OTHER_CACHE = "someone-elses-project"


def wait_until_kept(visitor):
    visitor.open().sees("#offline", "Ready to work offline")


def publish_new_version(host):
    """The page changes, and its app archive has a new name. The old one is gone."""
    old = host.path_of("app-")
    new = "assets/app-0123456789.bin"
    files = host.files
    files[new] = files.pop(old)
    page = files["index.html"].replace(old.encode(), new.encode())
    files["index.html"] = page.replace(b"<html ", b'<html data-version="2" ')
    kept = files.keys() - {"sw.js", "thunderpig.html", "404.html"}
    files["sw.js"] = service_worker({name: files[name] for name in kept})
    return old


def cached(page):
    return page.evaluate("""async () => {
        const names = (await caches.keys()).filter((name) => name.startsWith("thunderpig"));
        return (await (await caches.open(names[0])).keys()).map((request) => request.url).join();
    }""")


def test_after_one_visit_every_room_works_with_the_server_stopped(visitor, host, context):
    wait_until_kept(visitor)
    assert "thunderpig.html" not in host.asked
    host.stop()
    context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    visitor.page.goto(f"{visitor.url}?from=a-bookmark#/thunderstorm")
    visitor.when_ready().click("Roll")
    assert len(visitor.steps()[0]) == 6
    visitor.open("paradise").click("Rules")
    visitor.sees("dialog", "Noah")
    visitor.open().sees("#offline", "Ready to work offline")


def test_a_new_version_is_offered_not_forced_and_arrives_whole_with_the_saves(visitor, host):
    page = visitor.page
    wait_until_kept(visitor)
    page.evaluate("name => caches.open(name)", OTHER_CACHE)
    visitor.sit(steps=[[4]])
    old_archive = publish_new_version(host)

    visitor.reload().sees("#update", "A new version")
    visitor.click("Hold")
    visitor.reload().sees("#update", "A new version")
    assert page.locator("html[data-version]").count() == 0

    host.stop()
    visitor.click("Update now")
    expect(page.locator("html")).to_have_attribute("data-version", "2")
    visitor.when_ready().sees("#headline", "Bo's turn")
    assert visitor.steps() == [[4], "hold"]
    assert old_archive not in cached(page)
    assert OTHER_CACHE in page.evaluate("caches.keys()")


def test_a_version_that_arrives_damaged_is_never_installed(visitor, host):
    wait_until_kept(visitor)
    publish_new_version(host)
    host.files[host.path_of("app-")] = b"cut"
    outcome = visitor.page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.ready;
        const worker = (await registration.update()).installing;
        return new Promise((done) => { worker.onstatechange = () => done(worker.state); });
    }""")
    assert outcome == "redundant"
    visitor.reload().sees("#offline", "Ready to work offline")
    assert visitor.page.locator("#update, html[data-version]").count() == 0


def test_it_can_be_installed(browser_type, host, tmp_path):
    # A private window can install nothing, so this needs a profile of its own.
    with browser_type.launch_persistent_context(tmp_path, **LAUNCH) as profile:
        visitor = Visitor(profile.new_page(), host.url)
        wait_until_kept(visitor)
        tools = profile.new_cdp_session(visitor.page)
        assert tools.send("Page.getAppManifest")["errors"] == []
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []


@in_both_editions
def test_the_licences_come_with_it(visitor):
    with visitor.open().page.expect_download() as download:
        visitor.page.get_by_role("link", name="Licences").click()
    text = download.value.path().read_text(encoding="utf-8")
    for name in (
        "Mozilla Public License",
        "PYTHON SOFTWARE",
        "@pyscript/core",
        "idiomorph",
        "chardet",
        "openpyxl",
        "htpy",
        "segno",
        "Open Font",
    ):
        assert name in text


def test_the_hosted_site_offers_the_one_file_edition(visitor, site):
    with visitor.open().page.expect_download() as download:
        visitor.page.get_by_role("link", name="Download as one file").click()
    assert download.value.path().read_bytes() == site["thunderpig.html"]
    assert len(site["thunderpig.html"]) <= 12_000_000


@pytest.mark.parametrize("visitor", ["plain http"], indirect=True)
def test_plain_http_promises_nothing_about_working_offline(visitor):
    assert visitor.open().page.evaluate("isSecureContext") is False
    assert visitor.page.locator("#offline").text_content() == ""


def test_with_the_server_gone_the_one_file_is_made_from_the_offline_copy(visitor, host, tmp_path):
    wait_until_kept(visitor)
    host.stop()
    with visitor.page.expect_download() as download:
        visitor.page.get_by_role("link", name="Download as one file").click()
    download.value.save_as(path := tmp_path / download.value.suggested_filename)
    visitor.faults = [each for each in visitor.faults if "ERR_CONNECTION_REFUSED" not in each]

    copy = Visitor(visitor.page.context.new_page(), path.as_uri()).open("workshop")
    copy.sees("#editor", "Dice War")
    assert (path.name, copy.faults) == ("thunderpig.html", [])


@pytest.mark.parametrize("visitor", ["plain http"], indirect=True)
def test_with_no_server_and_no_offline_copy_the_download_says_why_not(visitor, host):
    visitor.open()
    host.stop()
    visitor.page.get_by_role("link", name="Download as one file").click()
    visitor.sees("#notice", "The server cannot be reached")
    visitor.faults = [each for each in visitor.faults if "ERR_CONNECTION_REFUSED" not in each]
