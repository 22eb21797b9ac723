import pytest
from playwright.sync_api import expect

from tests.browser.visitor import Visitor

TITLE = "<img src=x onerror=alert(1)>"


def link_from(visitor):
    visitor.click("Share")
    field = visitor.page.get_by_role("textbox", name="Link", exact=True)
    expect(field).not_to_be_editable()
    expect(visitor.page.get_by_role("img", name="QR code")).to_be_visible()
    link = field.input_value()
    visitor.click("Close")
    return link


@pytest.mark.browser_context_args(service_workers="allow")
def test_two_groups_invent_swap_critique_and_revise_with_the_server_stopped(
    visitor, host, new_context
):
    ours, theirs = visitor, Visitor(new_context().new_page(), host.url)
    for group in (ours, theirs):
        group.open().sees("#offline", "Ready to work offline")
    host.stop()

    ours.page.get_by_role("link", name="Lesson").click()
    ours.click("Invent")
    ours.page.get_by_role("link", name="Start from Dice War").click()
    ours.page.locator(".cm-line").first.click()
    ours.page.keyboard.press("End")
    ours.page.keyboard.insert_text(f" {TITLE}")
    ours.click("Bigger wars")

    theirs.page.goto(link_from(ours).replace("#", "%23"))  # as a mail filter leaves it
    theirs.when_ready().sees("h1", f"Dice War {TITLE}")
    theirs.click("Play")
    theirs.load_dice(5)
    theirs.click("Roll")
    theirs.sees("#latest", "Player 1 rolled 5.")
    theirs.page.get_by_role("link", name="Critique").click()
    theirs.sees("h1", "Critique")
    for scale in theirs.page.get_by_role("group").all():
        scale.get_by_role("radio", name="4").check()
    theirs.page.get_by_label("What would you change?").fill("More dice </textarea>")
    theirs.page.get_by_role("button", name="rolls a die").click()
    theirs.page.keyboard.type("Why only one?")
    theirs.click("Give our verdict")
    theirs.sees("#report", "The seats are fair.")

    ours.open("open").page.get_by_label("Paste a link").fill(link_from(theirs))
    ours.click("Open")
    ours.page.get_by_role("link", name="Revise").click()
    ours.sees("#critiques", "More dice </textarea>")
    ours.sees("#critiques", "Why only one?")
    ours.click("Two dice each")
    ours.sees("#compare ins", "rolls 2 dice")
    assert theirs.faults == []


def test_the_host_mends_a_link_whose_hash_was_escaped(page, host):
    page.goto(f"{host.url}%23/open/TPIG1AAA", wait_until="commit")
    page.wait_for_url(f"{host.url}#/open/TPIG1AAA", wait_until="commit")
