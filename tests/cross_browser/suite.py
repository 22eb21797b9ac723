"""What must work in every browser. This file is named so that only run.py collects it."""

import json
import os
from pathlib import Path

import pytest
import segno
from selenium.webdriver import Keys

from tests.browser.hosting import Host
from tests.browser.simulating import SIMULATE
from tests.codes import game as game_called
from tests.codes import links_of
from tests.cross_browser.drivers import BROWSERS
from tests.cross_browser.player import LANDINGS, Player
from tests.lang.texts import card_game, game_of
from tests.playouts.side_by_side import outcome
from tests.ui.secret_games import KICK
from thunderpig import read_match
from thunderpig.bots.roster import bot_called
from thunderpig.examples import example
from thunderpig.site.build import site_files
from thunderpig.site.editions import service_worker

ENGINE = os.environ["THUNDERPIG_ENGINE"]
TESTS = Path(__file__).parents[1]
PICTURES = TESTS.parent / "test-results/browsers"
LAPTOP, NARROW = (1366, 768), (500, 800)
# Raised by Selenium, about its own WebKit driver.
pytestmark = pytest.mark.filterwarnings("ignore:setting remote_server_addr")


@pytest.fixture(scope="session")
def site():
    """The built site, with our two scripts put ahead of each page's content security policy."""
    files, charset = site_files(), b'<meta charset="utf-8">'
    rig = (TESTS / "browser/rig.js").read_bytes() + (TESTS / "cross_browser/watch.js").read_bytes()
    for page in ("index.html", "thunderpig.html"):
        files[page] = files[page].replace(charset, charset + b"<script>{%s}</script>" % rig, 1)
    kept = files.keys() - {"sw.js", "thunderpig.html", "404.html"}
    return files | {"sw.js": service_worker({name: files[name] for name in kept})}


@pytest.fixture(scope="session")
def driver(tmp_path_factory):
    with BROWSERS[ENGINE](tmp_path_factory.mktemp("profile")) as driver:
        print(f"version {driver.caps['browserVersion']}")
        yield driver


@pytest.fixture
def host(site):
    """Each has a port of its own, so each test starts with nothing stored."""
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def player(driver, host):
    player = Player(driver, host.url)
    player.resize(*LAPTOP)
    yield player
    player.leave()
    assert player.faults == []


@pytest.fixture(params=["hosted", "one file"])
def in_each_edition(request, player, site, tmp_path):
    if request.param == "one file":
        (path := tmp_path / "thunderpig.html").write_bytes(site["thunderpig.html"])
        player.url = path.as_uri()
    return player


def pictures_of(shared):
    """Of its QR codes, as PNG in base 64."""
    return [segno.make(link).png_data_uri(scale=6).partition(",")[2] for link in links_of(shared)]


def photograph(player, name):
    """Leaves pictures to compare by eye, and checks that nothing spills sideways."""
    PICTURES.mkdir(parents=True, exist_ok=True)
    for size in (NARROW, LAPTOP):
        player.resize(*size)
        player.run("return stillness()")
        assert player.driver.save_screenshot(PICTURES / f"{name}-{size[0]}-{ENGINE}.png")
        assert player.run("return document.documentElement.scrollWidth - innerWidth") <= 0


@pytest.mark.parametrize(
    ("game", "label", "option", "value"),
    [
        ("pig", "Points to win", "goal", 20),
        ("thunderstorm", "Lines", "lines", 3),
        ("paradise", "Tokens", "tokens", 4),
    ],
    ids=["pig", "thunderstorm", "paradise"],
)
def test_a_classic_is_played_to_its_end(player, game, label, option, value):
    player.open(game).click("Set up")
    player.press("input[value=You]")  # in Paradise, luck decides which seat that is
    player.retype("Zoë")
    player.fill(label, str(value))
    player.click("Start a new match", "Roll")
    player.sees("#log", "Zoë rolled")
    photograph(player, game)
    player.play_to_the_end()
    match = read_match(json.dumps(player.record()))
    assert match.summary()["over"]
    assert "Zoë" in match.players
    assert match.game.options[option] == value
    player.sees("#status", match.prompt.reason)


def test_a_token_is_moved_in_a_designed_board_game(player):
    player.open("paradise").click("Remix this game")
    player.find(".cm-line.drawn")
    player.load_dice(3, 4)
    player.click("Roll")
    player.find(f"{LANDINGS}:focus")
    player.type(Keys.RIGHT, Keys.ENTER)
    player.sees("#refusal", "b4 is out of reach")
    player.click("a4,")
    player.sees("#log", "You brought a token on at a4.")
    player.resize(*NARROW)
    player.click("Play")
    photograph(player, "designed-board")


def test_a_game_in_prose_is_played_at_the_free_table(player):
    player.open("sheet").fill("How to play", "Roll and hop.")
    player.click("Board")
    player.type("track of 12", Keys.ENTER)
    player.load_dice(2, 5)
    player.click("Play", "Roll", "Set aside die 2, 5", "+7 for Player 2")
    player.click("A new token for Player 1", "7, empty")
    photograph(player, "free-table")
    player.click("End the game", "The highest score")
    player.sees("#headline", "Player 2 won!")
    assert player.record()["steps"] == [[2, 5], "aside 1", "score 1 +7", "move 0 supply 7", "end"]


def test_the_whole_class_plays_pig(player):
    player.open("lesson").click("Next: Play")
    photograph(player, "lesson")
    player.click("Whole-class Pig")
    player.find("#headline")  # the lesson has a Set up too
    player.click("Set up")
    player.fill("Up to 40 names", Keys.ENTER.join(["Ada", "Bo", "Cleo", "Dev"]))
    player.click("Start a new match", "Real dice", "Face 6", "Face 5", "Cleo")
    player.sees("#headline", "3 standing")
    photograph(player, "whole-class")
    player.click("Face 1")
    player.sees("#headline", "Round 2")
    assert read_match(json.dumps(player.record())).summary()["scores"] == [0, 0, 11, 0]


def test_a_mistake_is_typed_in_the_workshop_then_mended_and_played(player):
    player.open("workshop").sees(".cm-content", "game Dice War")
    player.click("Tutorial", "Try this game")
    player.sees(".cm-content", "game Race")
    player.press(".cm-line")
    player.control(Keys.END)
    player.type(Keys.BACKSPACE, Keys.ENTER, "if the roll is 6:", Keys.ENTER, "add 10 to your scroe")
    player.sees("#mistakes", "Did you mean score?")
    player.sees(".cm-lintRange-error", "scroe")
    photograph(player, "workshop")
    underline = "return getComputedStyle(shown('.cm-lintRange-error')[0]).textDecorationLine"
    assert player.run(underline) == "underline"
    player.click("Line 8")
    player.type(Keys.BACKSPACE * 3, "o")
    player.click("score")
    player.load_dice(6)
    player.click("Roll")
    player.sees(".seats > li:first-child .score", "16")


def test_a_shared_link_is_opened_played_and_critiqued(player):
    player.open("workshop").press(".cm-line")
    player.type(Keys.END, " of Zoë")
    player.click("Share")
    player.find("dialog .qr")
    photograph(player, "share")
    link = player.run("return arguments[0].value", player.find("#shared-Link"))
    player.run("localStorage.clear()")  # the other group has nothing but the link

    player.visit(link).sees("h1", "Dice War of Zoë")
    player.click("Play")
    player.load_dice(5)
    player.click("Roll")
    player.sees("#latest", "Player 1 rolled 5.")
    player.click("Critique")
    player.fill("What would you change?", "More dice")
    for scale in range(1, len(player.all(".scale")) + 1):
        player.press(f".scale:nth-of-type({scale}) label:nth-child(4)")
    player.click("Give our verdict")
    player.sees("#verdict", "More dice")
    player.sees("#report", "Nobody ever has a choice")


def test_a_saved_match_goes_on_with_the_server_stopped(player, host):
    player.open().sees("#offline", "Ready to work offline")
    photograph(player, "home")
    player.load_dice(4)
    player.press("a[href='#/pig']")
    player.click("Roll")
    player.sees("#log", "rolled")
    host.stop()
    player.reload().load_dice(5)
    assert player.run("return navigator.serviceWorker.controller !== null")
    player.click("Roll", "Hold")
    player.sees("#log", "banked 9")
    assert player.record()["steps"][:4] == [[4], "roll", [5], "hold"]


def test_the_one_file_edition_rolls_and_saves(player, site, tmp_path):
    path = tmp_path / "Class 7é #1" / "thunderpig.html"
    path.parent.mkdir()
    path.write_bytes(site["thunderpig.html"])
    player.visit(f"{path.as_uri()}#/pig").load_dice(4)
    player.click("Roll")
    player.sees("#log", "rolled")
    player.reload().click("Hold")
    player.sees("#log", "banked 4")
    player.visit(f"{path.as_uri()}#/workshop").sees(".cm-content", "game Dice War")


def test_workers_give_the_tally_that_python_does(in_each_edition):
    player, game = in_each_edition.open("workshop"), game_of("pig")
    player.sees(".cm-content", "game")
    player.run(
        "thunderpig.python.runPythonAsync(arguments[0]).then((wins) => window.wins = wins)",
        SIMULATE.format(games=2500, looks=10_000),
    )
    wins = player.until(lambda: player.run("return window.wins"), "the tally", seconds=60)
    assert wins == str(outcome(game, [bot_called(game, "Hold at 20")] * 2, 2500)[2].win)
    assert player.run("return answersFromWorkers") > 0


def test_a_card_is_drawn_from_a_bag(player):
    player.sit(example("lucky-dip")).press(".to-draw")
    player.find(".turned-up[role=img]")
    [[drawn]] = player.record()["steps"]
    player.find(f'[aria-label^="Turned up: {drawn}"]')
    photograph(player, "bag")


def test_a_card_in_the_hand_is_played(player):
    deal = [[f"{rank} of {suit}"] for suit in ("clubs", "hearts") for rank in range(2, 7)]
    player.sit(card_game("eights"), [*deal, ["3 of spades"]], bots=[None, "random"])
    player.find("[aria-label^='3 of clubs']")
    photograph(player, "cards")
    player.click("3 of clubs")
    player.sees("#log", "Ada played the 3 of clubs.")


def test_two_people_pass_the_device_for_a_secret_pick(player):
    player.sit(KICK).click("I'm Ada")
    player.sees("button:focus", "Left")  # which ends the pause against a double tap
    player.click("Right")
    player.sees("button:focus", "I'm Bo")
    player.sees("#headline", "Pass to Bo")
    photograph(player, "cover")
    assert "Right" not in player.run("return document.body.textContent")
    player.click("I'm Bo")
    player.sees("button:focus", "Left")
    player.click("Left")
    player.sees("#reveal", "Ada RightBo Left")


def test_a_big_game_is_scanned_from_pictures(in_each_edition):
    player = in_each_edition.open("open")
    first, *others = pictures_of(game_called("Hop", padding=1400))
    player.run("choosePictures(arguments[0])", others)
    player.sees("#scan-news", "Read 2 of its 3 codes")
    photograph(player, "scan")
    player.run("choosePictures(arguments[0])", [first])
    player.sees("h1", "Hop")


def test_a_game_is_scanned_from_a_video_and_then_the_video_stops(player):
    player.open("gallery").run("holdUp(arguments[0])", *pictures_of(game_called("Hop")))
    player.click("Scan")
    player.sees("#scan-news", "Added Hop by Owls.")
    photograph(player, "camera")
    player.click("Done")
    player.sees(".exhibit", "Hop")
    player.waits_for("camera.getTracks()[0].readyState === 'ended'")


def test_a_page_error_would_be_noticed(player):
    player.open().run("setTimeout(thunderpig.draw, 0, Symbol())")
    player.waits_for("faults.pop()?.includes('TypeError')")
