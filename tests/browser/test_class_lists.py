"""A class list's file is read with chardet or openpyxl, which the page fetches only then."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import in_both_editions
from tests.formats.class_lists.samples import EXPORTS, SHAPES
from thunderpig.formats.class_list.files import ENCODINGS

WORKBOOK = EXPORTS["simple-workbook.xlsx"]
NOT_IN_UTF_8 = [each for each in SHAPES.values() if "\ufffd" in each[0].decode(errors="replace")]


def choose(visitor, data):
    file = {"name": "7B", "mimeType": "application/octet-stream", "buffer": data}
    visitor.page.get_by_label("Choose a file").set_input_files(file)


def shows(visitor, names):
    pupils = visitor.page.get_by_role("list", name="Pupils")
    expect(pupils.locator("label:has(:checked)")).to_have_text(names)


@in_both_editions
def test_lists_open_and_only_a_file_fetches_the_libraries(visitor):
    visitor.open("lesson").click("Set up")
    assert not any("/lists-" in url for url in visitor.requests if url.startswith("http"))
    for data, names in (*EXPORTS.values(), *NOT_IN_UTF_8):
        choose(visitor, data)
        shows(visitor, names)


def test_the_guesses_can_be_put_right(visitor):
    visitor.open("together").click("Set up")
    choose(visitor, "Imię;Nazwisko\nŁukasz;Wójcik\nMichał;Zając\nOla;Nowak".encode("cp1250"))
    for encoding in (*ENCODINGS, "cp1250"):
        visitor.page.get_by_label("Encoding").select_option(encoding)
    visitor.page.get_by_role("checkbox", name="Ola Nowak", exact=True).uncheck()
    visitor.click("Nazwisko")
    shows(visitor, ["Łukasz", "Michał"])
    assert visitor.axe_findings() == []
    visitor.click("Start a new match")
    assert visitor.records()[-1]["players"] == ["Łukasz", "Michał"]


@pytest.mark.browser_context_args(service_workers="allow")
def test_lists_from_excel_open_with_the_server_stopped(visitor, host, context):
    visitor.open().sees("#offline", "Ready to work offline")
    host.stop()
    context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    visitor.go("lesson").click("Set up")
    for data, names in (WORKBOOK, ("Zoë\nRené".encode("cp1252"), ["Zoë", "René"])):
        choose(visitor, data)
        shows(visitor, names)


def test_a_failed_download_is_explained_and_tried_again(visitor, host):
    path = host.path_of("lists-")
    whole, host.files[path] = host.files[path], host.files[path][:1000]
    visitor.open("lesson").click("Set up")
    choose(visitor, WORKBOOK[0])
    visitor.sees("dialog", "Check the network, or paste the names.")
    visitor.page.get_by_label("Class list").fill("Søren\nÅsa")
    shows(visitor, ["Søren", "Åsa"])
    host.files[path] = whole
    choose(visitor, WORKBOOK[0])
    shows(visitor, WORKBOOK[1])
