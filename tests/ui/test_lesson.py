import json

import pytest

from tests.matches import FIXTURES, record
from tests.ui.tab import MATCH, Disk, Tab
from thunderpig.examples import example
from thunderpig.formats.incoming import SharedGame, things_in
from thunderpig.formats.links import code_for
from thunderpig.lang.runtime import machine

RATINGS = {"certainty": "1", "uncertainty": "4", "risk": "2", "clarity": "5", "fun": "3"}
REMARKS = {"by": "Foxes", "liked": "<b>Wars</b>", "change": "Add a choice"}


def link_of(tab):
    tab.click("Share")
    link = tab.all("#shared-Link")[0]["value"]
    tab.click("Close")
    return link


def opened(disk, link):
    return Tab(disk, link.partition("#/")[2])


def save_class(tab, name, names, groups):
    usual = tab.all("[name=starter] option")[0]["value"]
    tab.act("save-class", name=name, names=names, groups=groups, starter=usual)


def give_a_verdict(tab, **ratings):
    tab.click("Critique")
    tab.act("ask", "1")
    tab.act("finish", **RATINGS | REMARKS | ratings, line_1="Why this name?")


def test_the_timer_can_be_changed_runs_on_in_other_rooms_and_survives_a_reload(disk):
    tab = Tab(disk, "lesson")
    tab.click("Next: Play", "A minute more", "Start")
    tab.wait(30)
    assert tab.text("[role=timer]") == "10:30"
    tab.click("Pig")
    assert "Play , until" in tab.reloaded().text("#in-lesson")
    tab.wait(631)
    assert (tab.text("#in-lesson p"), tab.said[-1]) == ("Play : time is up", "Time is up.")
    again = Tab(disk, "lesson")
    again.click("Reset")
    assert (again.text("#step-title"), again.text("[role=timer]")) == ("Play the classics", "11:00")


def test_each_class_keeps_its_groups_its_step_and_its_starting_game(disk):
    tab = Tab(disk, "lesson")
    tab.click("Set up")
    hog = tab.all("option:-soup-contains('Hog')")[0]["value"]
    tab.act("save-class", name="7B", names="Ada\nBo\nCy\nDi\nEd", groups="2", starter=hog)
    tab.act("step", "swap")
    groups = tab.text("#groups")
    assert [len(each.select("bdi")) for each in tab.all("#groups li")] == [3, 2]
    tab.click("New class")
    save_class(tab, "8C", "", "3")
    assert tab.text("#step-title") == "What makes a game good?"

    tab = tab.reloaded()
    tab.act("pick-class", tab.all("option:-soup-contains('7B')")[0]["value"])
    assert (tab.text("#step-title"), tab.text("#groups")) == ("Swap games", groups)
    tab.act("step", "invent")
    tab.click("Start from Hog")
    assert tab.editor.text == example("hog")


def test_groups_that_share_a_device_say_which_game_is_theirs(disk):
    tab = Tab(disk, "lesson")
    for name in ("Foxes", "Owls"):
        tab.go("workshop/start")
        tab.act("edit", example("dice-war").replace("Dice War", name))
    tab.go("lesson")
    tab.act("step", "swap")
    tab.click("Hand over our game")
    tab.press(".door:-soup-contains('Foxes')")
    assert tab.text("#dialog-title") == "Share Foxes"


def test_critiques_attach_to_the_version_that_was_played_and_versions_compare(disk):
    ours = Tab(disk, "workshop")
    first = link_of(ours)
    ours.click("Two dice each")
    returned = []
    for link, fun in ((first, "2"), (first, "3"), (link_of(ours), "5")):
        theirs = opened(Disk(), link)
        theirs.click("Play")
        give_a_verdict(theirs, fun=fun)
        returned.append(link_of(theirs))
    ours.go("open")
    ours.act("open", pasted="\n".join(returned * 2))
    assert [len(each.select(".opinions")) for each in ours.all(".exhibit")] == [2]
    ours.click("Revise")
    assert [each.get_text().count("Wars") for each in ours.all("#critiques .opinions")] == [1, 2]
    assert "Fun 2.5 → 5" in ours.text("#compare")
    assert (ours.text("del"), ours.text("ins")) == (
        "- everyone rolls a die",
        "+ everyone rolls 2 dice",
    )
    assert ours.all(".remarks b") == []


def test_nothing_in_a_link_runs_until_play_is_pressed(disk, monkeypatch):
    text = example("bump") + "# never compiled before\n"
    with monkeypatch.context() as patch:
        patch.setattr(machine.Machine, "__init__", lambda *_: pytest.fail("it ran"))
        match = Tab(disk, "open/" + code_for(record("rules", [[3], "supply"], rules=text)))
        game = Tab(disk, "open/" + code_for(SharedGame(text).as_json()))
        assert [each.get_text() for each in game.all("main .button")] == ["Play"]
        assert len(game.all(".square")) == 15
        here = game.address()
        for address in (f"{here}/remix", here.replace("game", "critique"), "gallery", "lesson"):
            Tab(disk, address)
        assert disk.records() == []
    match.click("Play")
    assert match.text("#latest") == "Ada brought a token on at 3."


def test_a_remix_is_a_new_game_and_a_link_overwrites_nothing(disk):
    ours = Tab(disk, "workshop")
    link, before = link_of(ours), dict(disk)
    theirs = opened(disk, link)
    assert before.items() <= disk.items()
    theirs.click("Play", "Remix this game")
    assert "note: Remixed from Dice War, version " in theirs.editor.text
    assert sum(key.startswith("thunderpig:game:") for key in disk) == 2


def test_swapped_seats_allow_only_play_and_critique_until_the_device_is_handed_back(disk):
    tab = Tab(disk, "workshop")
    tab.click("Swap seats")
    for address in ("workshop", "saves", "guide", ""):
        tab.go(address)
        assert tab.reloaded().text("h1") == "Dice War"
    tab.click("Play", "Roll", "Remix this game")
    give_a_verdict(tab)
    tab.click("Hand back")
    assert "Why this name?" in tab.text("#critiques")
    assert tab.editor.text == example("dice-war")


def test_the_playtest_comes_only_after_a_whole_verdict_and_a_draft_survives_a_reload(disk):
    tab = opened(disk, link_of(Tab(Disk(), "workshop")))
    tab.click("Play", "Critique")
    tab.act("finish", **REMARKS, risk="2")
    assert tab.text(".error") == "Rate certainty, uncertainty, clear rules and fun first."
    tab = tab.reloaded()
    assert (tab.text("[name=change]"), tab.all("#report")) == ("Add a choice", [])
    tab.act("finish", **REMARKS, **RATINGS)
    tab.wait(1)
    assert "Nobody ever has a choice" in tab.text("#report")


def test_a_match_is_shared_without_names_unless_asked(sit):
    tab = sit(steps=[[4], "hold"], title="Ada beats Bo", bots=[None, "random"], teacher="Ms Day")
    tab.click("Share")
    shared = things_in(tab.all("#shared-Link")[0]["value"])[0].record
    assert (shared.players, shared.extras) == (["Player 1", "Player 2"], {"bots": [None, "random"]})
    tab.act("share-match", "on")
    tab.click("Copy")
    assert things_in(tab.clipboard)[0].record.players == ["Ada", "Bo"]


@pytest.mark.parametrize(
    ("home", "first"),
    [
        ("https://school.example/", "Link"),
        ("http://192.168.1.5:8000/", "Link"),
        ("http://localhost:8000/", "Code"),
        ("http://127.0.0.1:8000/", "Code"),
        ("file:///E:/thunderpig.html", "Code"),
    ],
)
def test_an_address_that_is_no_use_to_others_comes_after_the_code_and_the_file(sit, home, first):
    tab = sit()
    tab.hosted_at = home
    tab.click("Share")
    assert (tab.all(".way b")[0].get_text(), len(tab.all(".qr"))) == (first, 1)


def test_a_restore_merges_without_loss_and_erasing_spares_other_sites(disk):
    disk |= {
        MATCH + "a": record(steps=[[4]]),
        MATCH + "b": record(steps=[[2]]),
        MATCH + "c": "damaged",
    }
    tab = Tab(disk, "guide")
    tab.click("Back up everything")
    [backup] = tab.downloads.values()
    other = Disk(
        {MATCH + "a": record(steps=[[4], "hold"]), MATCH + "b": record(steps=[[6]]), "blog": "x"}
    )
    kept, tab = dict(other), Tab(other, "guide")
    for answer in ("Restore", "OK"):
        tab.upload(backup=backup)
        tab.click(answer)
        assert kept.items() <= other.items()
        assert sorted(other.values()) == sorted([*kept.values(), record(steps=[[2]]), "damaged"])
    assert tab.text("#device label").startswith("4 matches: 1 KB")
    tab.click("Erase everything", "Erase it all")
    assert other == {"blog": "x"}


def test_a_restore_keeps_both_drafts_and_one_copy_of_a_given_game(disk):
    link, other = link_of(Tab(Disk(), "workshop")), Disk()
    for device, words in ((other, "Theirs"), (disk, "Ours")):
        tab = opened(device, link)
        tab.click("Play", "Critique")
        tab.act("change-critique", **REMARKS | {"liked": words})
    form = tab.address()
    (guide := Tab(other, "guide")).click("Back up everything")
    (restoring := Tab(disk, "guide")).upload(
        backup=next(iter(guide.downloads.values())).replace('played\\": true', 'played\\": false')
    )
    restoring.click("Restore")
    assert (Tab(disk, form).text("[name=liked]"), sum(":given:" in key for key in disk)) == (
        "Ours",
        1,
    )
    tab.go(form.rpartition("/")[0])
    drafts = [Tab(disk, each["href"][2:]).text("[name=liked]") for each in tab.all(".door")]
    assert sorted(drafts) == ["Ours", "Theirs"]


def test_a_backup_from_version_1_opens_whole(disk):
    tab, backup = Tab(disk, "open"), (FIXTURES / "backup-v1.json").read_text(encoding="utf-8")
    tab.upload(backup=backup)
    tab.click("Restore")
    assert {key.removeprefix("thunderpig:"): value for key, value in disk.items()} == json.loads(
        backup
    )["items"]
    tab.go("lesson")
    assert (tab.text("#step-title"), len(tab.all("#groups bdi"))) == ("Swap games", 4)
    tab.go("gallery")
    assert "What if we tie?" in tab.text(".exhibit")
    tab.go("saves")
    assert "Pig · 4 – 0" in tab.text("#saves")
