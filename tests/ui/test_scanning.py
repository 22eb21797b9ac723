"""The Scan dialog, told what the camera sees. tests/browser/test_scanning.py has the camera itself."""

import pytest

from tests.codes import OPEN, game, links_of
from tests.matches import record
from tests.ui import pupils
from tests.ui.tab import Disk, Tab
from thunderpig.formats.links import code_for
from thunderpig.ui.sharing import slides
from thunderpig.ui.shell.page import Upload

PNG = b"\x89PNG\r\n\x1a\n"


def scanning(disk, room="gallery"):
    tab = Tab(disk, room)
    tab.click("Scan")
    tab.act("camera-started")
    return tab


def show(tab, *texts):
    for text in texts:
        tab.wait(0.2)
        tab.act("camera-saw", text)


def choose_pictures(tab, **texts):
    tab.app.receive([Upload(f"{name}.png", PNG) for name in texts])
    tab.answer_for_pictures([*texts.values()])
    tab.wait(0.1)


def titles(tab):
    return sorted(each.get_text() for each in tab.all(".exhibit h2 bdi"))


@pytest.fixture
def on_screen(monkeypatch):
    """The text of each QR code that a Share dialog has drawn."""
    drawn, draw = [], slides.qr_code
    monkeypatch.setattr(slides, "qr_code", lambda *text: drawn.append("".join(text)) or draw(*text))
    return drawn


def test_a_scanned_game_opens_as_a_pasted_one_does(disk):
    tab = scanning(disk, "open")
    show(tab, *links_of(game("Hop")))
    assert (tab.address(), tab.text("h1"), tab.all("camera-view")) == ("game/hop", "Hop", [])


def test_a_scanned_match_is_offered_for_play_but_kept_out_of_the_gallery(disk):
    code = code_for(record("pig", [[4]]))
    show(tab := scanning(disk, "open"), code)
    assert "A match of Pig" in tab.text(".arrived")
    show(tab := scanning(disk), code)
    assert "This is a match" in tab.text("#scan-news.problem")


@pytest.mark.parametrize("room", ["gallery", "open"])
def test_one_group_after_another_is_gathered_with_no_doubles(disk, room):
    tab = scanning(disk, room)
    if room == "open":
        tab.fill("#scan .switch input", "on")
    [hop], [skip] = links_of(game("Hop")), links_of(game("Skip", "Foxes"))
    show(tab, *[hop] * 30)
    assert tab.text("#scan-news.taken") == "Added Hop by Owls."
    show(tab, *[skip, hop] * 20)  # both are in sight at once
    assert tab.text("#scan-news.taken") == "Added Skip by Foxes."
    tab.wait(10)
    show(tab, hop)
    assert tab.text("#scan-news.again") == "Already here: Hop by Owls."
    assert tab.text("#haul") == "2 in the gallery so far Skip by Foxes Hop by Owls"
    tab.click("Done" if room == "gallery" else "See the gallery")
    assert (titles(tab), tab.all("camera-view")) == (["Hop", "Skip"], [])


def test_a_revised_game_and_a_critique_join_the_game_that_is_there(disk):
    ours = pupils.writing(Disk(), group="Owls")
    first = pupils.link_of(ours)
    pupils.give_a_verdict(theirs := pupils.critiquing(Disk(), first), "The pace", by="Foxes")
    ours.act("edit", pupils.LONGER)
    show(tab := scanning(disk), pupils.link_of(theirs), first, pupils.link_of(ours))
    assert tab.text("#scan-news") == "Updated Race by Owls."
    assert tab.text("#haul li") == "Race by Owls A critique of Race from Foxes"
    assert pupils.exhibits(disk) == [["The pace"]]


def test_parts_come_in_any_order_with_misses_and_among_another_games(disk):
    hop, skip = (links_of(game(title, padding=1400)) for title in ("Hop", "Skip"))
    show(tab := scanning(disk), hop[2], skip[1], hop[2], hop[0])
    assert tab.text("#scan-news p") == "Read 2 of its 3 codes. Hold it steady."
    assert (tab.text(".parts"), titles(tab)) == ("1 read 2 to come 3 read", [])
    show(tab, skip[0], hop[1], *hop * 10)
    assert (tab.text("#scan-news"), titles(tab)) == ("Added Hop by Owls.", ["Hop"])
    show(tab, skip[2])
    assert titles(tab) == ["Hop", "Skip"]


@pytest.mark.parametrize("text", ["https://example.org/menu", pupils.RACE, "{}", "<b>"])
def test_any_other_qr_code_is_named_as_such_and_scanning_goes_on(disk, text):
    show(tab := scanning(disk, "open"), text)
    assert tab.text("#scan-news") == "That QR code holds no game, critique or match."
    assert tab.all("camera-view")


def test_nothing_is_taken_once_the_dialog_has_closed(disk):
    tab = scanning(disk)
    tab.app.receive([Upload("hop.png", PNG)])
    tab.click("Close")
    show(tab, *links_of(game("Hop")))
    tab.click("Scan")
    tab.answer_for_pictures([links_of(game("Hop"))])
    tab.wait(1)
    assert titles(tab) == []


def test_the_address_that_starts_the_camera_does_not_start_it_again_on_a_reload(disk):
    tab = Tab(disk, "scan")
    assert tab.all("camera-view")
    assert not tab.reloaded().all("camera-view")


@pytest.mark.parametrize(
    ("error", "words"),
    [
        ("NotAllowedError", "not allowed"),
        ("NotFoundError", "No camera was found"),
        ("NotReadableError", "busy"),
        ("Ended", "has stopped"),
        ("InsecurePage", "https"),
        ("SomethingNew", "did not start"),
    ],
)
def test_a_camera_that_fails_says_why_and_a_picture_or_a_file_does_instead(disk, error, words):
    tab = scanning(disk)
    tab.act("camera-failed", error)
    assert words in tab.text("#no-camera [role=alert]")
    assert not tab.all("camera-view")
    assert tab.text("#scan label") == "Choose a picture Choose a file"
    choose_pictures(tab, hop=links_of(game("Hop")))
    tab.upload(skip=game("Skip").as_file())
    assert titles(tab) == ["Hop", "Skip"]


def test_a_reader_that_does_not_load_says_so(disk):
    tab = scanning(disk)
    tab.fail_to_load_scanner()
    tab.wait(0.1)
    assert "did not load" in tab.text("#no-camera")


def test_a_second_camera_is_offered_only_where_there_is_one(disk):
    tab = scanning(disk)
    assert not tab.all("#viewfinder button")
    [first] = tab.all("camera-view")
    tab.act("camera-started", "front")
    tab.click("Other camera")
    [second] = tab.all("camera-view")
    assert second["data-camera"] == "front"
    assert second["id"] != first["id"]


def test_pictures_among_the_boxs_files_are_read_a_few_at_a_time_with_the_camera_off(disk):
    tab, hop = Tab(disk, "open"), links_of(game("Hop", padding=1400))
    choose_pictures(tab, cat=[], broken=None, one=hop[:1], two=hop[2:])
    news = tab.text("#scan-news p")
    assert "cat.png: No QR code could be read" in news
    assert "broken.png: This browser cannot open this picture" in news
    assert news.endswith("Read 2 of its 3 codes. Choose pictures of the others.")
    assert not tab.all("camera-view")
    choose_pictures(tab, three=hop[1:2])
    assert tab.text("h1") == "Hop"


def test_full_storage_is_said_in_the_dialog_which_hides_the_usual_warning(disk):
    tab = scanning(disk)
    disk.is_full = True
    show(tab, *links_of(game("Hop")))
    assert "not being saved" in tab.text("#scan .error")


def test_a_small_games_code_is_its_plain_link_and_stays_still(disk, on_screen):
    tab = pupils.writing(disk)
    tab.click("Share")
    tab.wait(5)
    assert set(on_screen) == {tab.value("#shared-Link")}


def test_a_big_games_codes_take_turns_and_another_device_reads_them(disk, on_screen):
    tab = pupils.writing(disk, game("Hop", padding=1400).text)
    tab.click("Share")
    tab.wait(3)
    assert len(set(on_screen)) == 3
    show(theirs := scanning(Disk(), "open"), *set(on_screen))
    assert theirs.text("h1") == "Hop"
    assert "Press Scan" in pupils.opened(Disk(), on_screen[0]).text("#box .error")
    assert all(each.startswith(OPEN) for each in on_screen)

    tab.click("Pause")
    paused = on_screen[-1]
    tab.wait(1)
    assert on_screen[-1] == paused
    tab.click("Next")
    assert on_screen[-1] != paused
    tab.click("Go on", "One big code")
    assert on_screen[-1] == tab.value("#shared-Link")
    tab.click("Show easier codes", "Close")
    assert not tab.app.shell.is_timing("slides")
