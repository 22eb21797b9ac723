"""A class list's file is read with chardet, which the page fetches only then."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import in_both_editions


def choose(visitor, text, encoding):
    file = {"name": "7B.csv", "mimeType": "text/csv", "buffer": text.encode(encoding)}
    visitor.page.get_by_label("Choose a file").set_input_files(file)


def shows(visitor, text):
    expect(visitor.page.locator("textarea[name=names]")).to_have_value(text)


@in_both_editions
@pytest.mark.parametrize("room", ["lesson", "together"])
def test_a_list_from_excel_opens_and_only_that_fetches_the_detector(visitor, room):
    visitor.open(room).click("Set up")
    assert not any("chardet" in url for url in visitor.requests if url.startswith("http"))
    lists = {"Zoë\nO’Neil": "cp1252", "Šárka\nOmar": "utf-16-le", "Éé\nÅå": "cp1252"}
    for text, encoding in lists.items():
        choose(visitor, text, encoding)
        shows(visitor, text)


@pytest.mark.browser_context_args(service_workers="allow")
def test_a_list_from_excel_opens_with_the_server_stopped(visitor, host, context):
    visitor.open().sees("#offline", "Ready to work offline")
    host.stop()
    context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    visitor.go("lesson").click("Set up")
    choose(visitor, "Zoë\nRené", "cp1252")
    shows(visitor, "Zoë\nRené")


def test_a_failed_download_is_explained_and_tried_again(visitor, host):
    path = host.path_of("chardet-")
    whole, host.files[path] = host.files[path], host.files[path][:1000]
    visitor.open("lesson").click("Set up")
    choose(visitor, "Søren\nÅsa", "utf-8")
    shows(visitor, "Søren\nÅsa")
    choose(visitor, "Zoë\nRené", "cp1252")
    visitor.sees("dialog", "Check the network, or paste the names.")
    host.files[path] = whole
    choose(visitor, "Zoë\nRené", "cp1252")
    shows(visitor, "Zoë\nRené")
