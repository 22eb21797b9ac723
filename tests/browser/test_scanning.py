"""Scanning, with Chromium's fake camera playing a film of what a Share dialog shows."""

import pytest
from playwright.sync_api import expect

from tests.browser.camera import FRAME, Held, photograph, record
from tests.browser.visitor import Visitor
from tests.codes import game, links_of
from thunderpig.ui.widgets.qr import qr_code

# Keeps every track that the page is given, so that a test can see whether the camera is on.
WATCH = """window.tracks = [];
const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
if (ask) navigator.mediaDevices.getUserMedia = async (wanted) => {
    const stream = await ask(wanted);
    tracks.push(...stream.getTracks());
    await window.permission;
    return stream;
};"""


@pytest.fixture
def photographs(browser):
    def photographs(shared, held):
        codes = (link.rpartition("/") for link in links_of(shared))
        return [photograph(page, qr_code(f"{home}/", code), held) for home, _, code in codes]

    with browser.new_context(viewport=FRAME) as context:
        page = context.new_page()
        yield photographs


@pytest.fixture
def teacher(visitor):
    visitor.page.context.grant_permissions(["camera"])
    visitor.page.add_init_script(WATCH)
    return visitor


def cameras_are(visitor: Visitor, *states):
    now = "(states) => String(tracks.map((each) => each.readyState)) === states"
    visitor.page.wait_for_function(now, arg=",".join(states))


def choose(visitor, **pictures):
    visitor.page.get_by_label("Choose a picture").set_input_files(
        [{"name": name, "mimeType": "image/jpeg", "buffer": pictures[name]} for name in pictures]
    )


@pytest.mark.browser_context_args(service_workers="allow")
def test_groups_are_scanned_at_a_tilt_and_out_of_focus_with_the_server_stopped(
    teacher, host, film, photographs
):
    hop = photographs(game("Hop", "Owls", padding=1400), Held(tilt=30, blur=2))
    skip = photographs(game("Skip", "Foxes", padding=1400), Held(turn=160, blur=2.5))
    jump = photographs(game("Jump", "Bees"), Held(tilt=45))
    record(film, [hop[2], skip[0], hop[0], *jump, skip[2], hop[1], skip[1]], seconds_each=0.4)
    teacher.open().sees("#offline", "Ready to work offline")
    host.stop()
    teacher.go("gallery").click("Scan")
    expect(teacher.page.locator("#haul li")).to_have_count(3, timeout=60_000)
    teacher.click("Done")
    cameras_are(teacher, "ended")
    assert sorted(teacher.page.locator(".exhibit h2 bdi").all_inner_texts()) == [
        "Hop",
        "Jump",
        "Skip",
    ]


@pytest.mark.parametrize("visitor", ["one file"], indirect=True)
def test_the_one_file_edition_opens_the_game_that_it_sees(teacher, film, photographs):
    record(film, photographs(game("Hop"), Held()))
    teacher.open("open").click("Scan")
    teacher.sees("h1", "Hop")
    cameras_are(teacher, "ended")


def test_the_reader_loads_on_demand_and_the_camera_stops_however_it_is_left(
    teacher, host, film, photographs
):
    record(film, photographs(game("Hop", padding=1400), Held())[:1])
    page = teacher.open("lesson").go("open").page
    assert not [name for name in host.asked if "zxing" in name or "scanner" in name]
    ways_out = (
        lambda: teacher.click("Close"),
        lambda: page.keyboard.press("Escape"),
        lambda: page.evaluate("document.querySelector('dialog').close()"),
        page.go_back,
    )
    for earlier, leave in enumerate(ways_out):
        teacher.click("Scan")
        teacher.sees("#scan-news", "Read 1 of its 3 codes")
        cameras_are(teacher, *["ended"] * earlier, "live")
        leave()
        cameras_are(teacher, *["ended"] * earlier, "ended")

    page.evaluate("tracks.length = 0; void (permission = new Promise((given) => give = given))")
    teacher.go("scan")
    cameras_are(teacher, "live")
    teacher.click("Close")  # before the browser's answer has reached the page
    page.evaluate("give()")
    cameras_are(teacher, "ended")


@pytest.mark.parametrize(
    ("visitor", "words"),
    [("hosted", "The camera is not allowed"), ("plain http", "starts with https")],
    indirect=["visitor"],
)
def test_with_no_camera_to_use_a_picture_does_instead(visitor, words, film, photographs):
    [hop] = photographs(game("Hop"), Held(tilt=20, turn=90))
    record(film, [hop])
    visitor.page.context.grant_permissions([])  # and so refuses the camera
    visitor.open("scan").sees("#no-camera", words)
    choose(visitor, cut=hop[:20], far=photographs(game("Hop"), Held(side=40))[0])
    visitor.sees("#scan-news", "cut: This browser cannot open this picture")
    visitor.sees("#scan-news", "far: No QR code could be read")
    choose(visitor, hop=hop)
    visitor.sees("h1", "Hop")
