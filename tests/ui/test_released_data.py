"""All that the first release stored or shared opens whole, and so does each format since.

The release itself made the fixtures of version 1: tests/release/two_lessons.py says what is in them.
"""

import json
from itertools import count

import pytest

from tests.matches import FIXTURES
from tests.ui.tab import Disk, Tab
from thunderpig.formats.critique import SCALES
from thunderpig.ui.storage.store import PREFIX


def fixture(name):
    return (FIXTURES / name).read_text(encoding="utf-8")


MID_SWAP = json.loads(fixture("device-v1.json"))
STORED = {key: value for key, value in MID_SWAP.items() if key != PREFIX + "swapped"}
WEEK_LATER, SHARED = fixture("device-v1-week-later.json"), json.loads(fixture("shared-v1.json"))
REMARKS = {
    "Drachenhöhle": ("It is <b>quick</b>.", "More dragons 🐉", "What if we tie?", "Why 25?"),
    "Swapped Sprint": ("Foxes", "Over in a flash.", "Use two dice.", "Who starts?"),
    "Søren's Sprint": ("Badgers", "Nice name.", "Let us steal.", "Is 15 enough?"),
    "Île au trésor": ("Herons", "A real map.", "Say how to dig.", "Can three play?"),
    "Half Judged": ("Wrens", "So far we like the", "Perhaps fewer", "Why sevent"),
    "Lost Game": ("Moles", "Short.", "Send it!", "Only 19?"),
}
UNJUDGED = ("Goat Race", "Teacher's Trot", "Twins", "Twins", "Slip", "Under Way", "Never Played")


def released(kind):
    """By id, as plain JSON, so that none of today's readers says what to expect."""
    start = f"{PREFIX}{kind}:"
    return {k.removeprefix(start): json.loads(v) for k, v in STORED.items() if k.startswith(start)}


def id_of(kind, words):
    [found] = [name for name, data in released(kind).items() if words in str(data.values())]
    return found


def shows(tab, selector, *texts):
    assert not tab.all("#notice.problem"), tab.text("#notice")
    assert [text for text in texts if text not in tab.text(selector)] == []


def exhibits(tab):
    tab.go("gallery/all")
    tab.wait(1)
    return sorted((each.h2.bdi.get_text(), each.get_text(" ")) for each in tab.all(".exhibit"))


def gallery_is_whole(tab):
    shown = exhibits(tab)
    assert [title for title, _ in shown] == sorted((*REMARKS, *UNJUDGED))
    for title, words in shown:
        assert [words.count(each) for each in REMARKS.get(title, ())[1:]] in ([], [1, 1, 1])


@pytest.fixture(params=["free", "full"])
def tab(request):
    disk = Disk(STORED)
    disk.is_full = request.param == "full"
    return Tab(disk, "")


def test_the_gallery_has_each_game_and_each_remark_once(tab):
    gallery_is_whole(tab)


def test_each_own_game_opens_with_its_text_and_its_versions(tab):
    games = released("game")
    assert len(games) == 9
    for name, game in games.items():
        tab.go(f"workshop/{name}")
        if game["text"].startswith("Name:"):
            goal = game["text"].partition("Goal: ")[2].partition("\n")[0]
            assert (tab.address(), tab.text("[name=Goal]")) == (f"sheet/{name}", goal)
        else:
            assert tab.editor.text == game["text"]
            tab.click("My games")
            assert len(tab.all("#versions li")) == len(game["versions"])
            assert len(tab.all("#my-games li")) == len(games)


def test_each_match_resumes_and_keeps_its_steps(tab):
    tab.go("saves")
    shows(tab, "#saves", "Zoë’s <final> 🐷")
    addresses = [each["href"][2:] for each in tab.all("#saves a")]
    matches = released("match")
    assert sorted(each.partition("/")[2] for each in addresses) == sorted(matches)
    for address in addresses:
        was = matches[name := address.partition("/")[2]]
        tab.go(address)
        shows(tab, "main", *was["players"])
        assert [move.step for move in tab.app.room.play.table.match.moves] == [
            tuple(step) if isinstance(step, list) else step for step in was["steps"]
        ]
        assert json.loads(tab.storage[f"{PREFIX}match:{name}"])["steps"] == was["steps"]


def test_each_class_has_its_groups_its_step_and_its_starter(tab):
    tab.go("workshop/start")
    assert tab.editor.text.startswith("game Teacher's Trot\nfirst to 18 wins")
    tab.go("lesson")
    tab.act("step", "swap")
    shows(tab, "#groups", "Ólafur", "Priya", "محمد", "Kai")
    tab.act("pick-class", f"class:{id_of('class', '7B')}")
    shows(tab, "#groups", "Ada", "Zoë", "李明", "Seán O'Brien", "Bo")
    assert tab.theme == "dark"


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("pig", "李明"),
        ("thunderstorm", "Dizzy rolled"),
        ("paradise", "Gobble brought a token on"),
        ("workshop", "Under Way"),
        ("sheet", "Find the gold"),
        ("sheet/critiques", "A real map."),
        ("game/{given}", "first to 15 wins"),
        ("gallery/{given}", "Let us steal."),
        ("gallery/{first_version}", "What if we tie?"),
        ("critique/{given}", "Badgers"),
        ("critique/{given}/{critique}", "Is 15 enough?"),
        ("critique/{draft}", "So far we like the"),
        ("paper/{code}", "first to 21 wins"),
    ],
)
def test_an_address_from_the_release_leads_to_the_same_work(tab, address, words):
    names = {
        "given": id_of("given", "Søren"),
        "critique": id_of("critique", "Badgers"),
        "draft": id_of("draft", "Wrens"),
        "first_version": released("critique")[id_of("critique", "Les Élans")]["game"],
        "code": SHARED["game"]["link"].rpartition("/")[2],
    }
    tab.go(address.format(**names))
    shows(tab, "main", words)


def test_a_given_game_goes_on_with_its_match(tab):
    tab.go(f"game/{id_of('given', 'Søren')}")
    tab.click("Play")
    assert tab.address() == f"rules/{id_of('match', 'Søren')}"


def test_the_guests_of_a_swap_under_way_do_not_get_the_designers_match():
    tab, theirs = Tab(Disk(MID_SWAP), ""), f"{PREFIX}match:{id_of('match', 'Under Way')}"
    tab.click("Play", "Roll")
    assert "Ólafur" not in tab.text("main")
    assert tab.storage[theirs] == STORED[theirs]
    tab.click("Critique")
    tab.act("finish", **dict.fromkeys(SCALES, "3"), by="Guests", liked="Long and tense.")
    tab.click("Hand back")
    shows(tab, "#critiques", "Long and tense.")


class Filling(Disk):
    """It is full from one write on."""

    def __init__(self, items, writes):
        super().__init__(items)
        self.writes_left = writes

    def write(self, key, value):
        if self.writes_left == 0:
            self.quota = self.used
        self.writes_left -= 1
        super().write(key, value)


def go_on_with_the_draft(tab):
    tab.go(f"critique/{id_of('draft', 'Wrens')}")
    tab.act("change-critique", fun="5")


def revise_a_game(tab):
    tab.go(f"workshop/{id_of('game', 'Drachenhöhle')}")
    tab.act("name-group", "Dragons")
    tab.click("Roll")


def play_a_given_game(tab):
    tab.go(f"game/{id_of('given', 'Søren')}")
    tab.click("Play", "Roll")


def correct_a_critique(tab):
    tab.go(f"critique/{id_of('given', 'Søren')}/{id_of('critique', 'Badgers')}/correct")
    tab.act("finish", fun="2")


def change_a_class(tab):
    tab.go("lesson")
    tab.act("minutes", "1")


def delete_and_bring_back(tab):
    tab.go(f"gallery/{id_of('given', 'Søren')}")
    tab.click("Remove")
    tab.go("bin")
    while tab.all("#bin li"):
        tab.click("Bring back")
        tab.storage.quota = None  # someone makes room, and tries again


@pytest.mark.parametrize(
    "use",
    [
        go_on_with_the_draft,
        revise_a_game,
        play_a_given_game,
        correct_a_critique,
        change_a_class,
        delete_and_bring_back,
    ],
)
def test_running_out_of_room_at_any_write_loses_nothing(use):
    """Things take today's form when they are first changed."""
    for writes in count():
        use(Tab(disk := Filling(STORED, writes), ""))
        gallery_is_whole(Tab(Disk(disk), ""))
        for kind in ("game", "given", "match", "class"):
            for name, was in released(kind).items():
                now = json.loads(disk[f"{PREFIX}{kind}:{name}"])
                for field in was.keys() & {"text", "playable", "name", "groups", "players"}:
                    assert now[field] == was[field]
                for field in was.keys() & {"versions", "steps"}:
                    assert now[field][: len(was[field])] == was[field]
        if disk.writes_left >= 0:
            break
    assert writes > 0
    assert disk != STORED or use is delete_and_bring_back


def restored(disk):
    tab = Tab(disk, "guide")
    tab.upload(backup=WEEK_LATER)
    if tab.all("dialog .label:-soup-contains-own('Restore')"):  # unless it has nothing, or no room
        tab.click("Restore")
    return tab


@pytest.mark.parametrize("use", [None, revise_a_game, go_on_with_the_draft, play_a_given_game])
def test_a_backup_from_a_week_later_brings_the_weeks_work_and_doubles_nothing(use):
    tab = Tab(disk := Disk(STORED), "")
    if use:
        use(tab)
    shown = exhibits(tab := restored(disk))
    assert [title for title, _ in shown] == sorted((*REMARKS, *UNJUDGED, "Week Two"))
    assert "first to 35 wins" in dict(shown)["Drachenhöhle"]
    assert "We like the ending." in dict(shown)["Half Judged"]
    tab.go(f"lesson/{id_of('class', '7B')}")
    shows(tab, "#groups", "Nguyễn", "Seán O'Brien")
    tab.go("saves")
    assert tab.text("#saves").count("<final>") == 1
    once = dict(disk)
    assert restored(disk).storage == once


def test_a_restore_that_runs_out_of_room_changes_nothing():
    for writes in count():
        disk = Disk(STORED)
        disk.quota = disk.used + 250 * writes
        restored(disk)
        if "Week Two" in str(disk):
            break
        assert disk == STORED
    assert writes > 1


@pytest.mark.parametrize("way", ["link", "file"])
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("game", ["Crème Brûlée", "first to 21 wins"]),
        ("sheet", ["Piñata", "Break it", "Hit it that many times."]),
        ("critique", ["Les Élans", "Très bien 👍", "Add a <twist>.", "Why 21?"]),
        ("match", ["Zoë rolled", "李明 rolled"]),
    ],
)
def test_what_the_release_shared_opens(tab, way, name, words):
    tab.go(SHARED[name]["link"].partition("#/")[2] if way == "link" else "open")
    if way == "file":
        tab.upload(**{SHARED[name]["name"]: SHARED[name]["file"]})
    if name == "match":
        tab.click("Play")
    shows(tab, "main", *words)


# The formats that came after the release

GAME_ID = json.loads(fixture("critique-v2.json"))["of"]
CRITIQUE_KEY = f"{PREFIX}critique:{json.loads(fixture('critique-v2.json'))['id']}"


def is_creme_brulee(tab):
    tab.go(f"workshop/{GAME_ID}")
    assert tab.editor.text.startswith("game Crème Brûlée\nfirst to 21 wins\n")
    assert tab.all(".whose input")[0]["value"] == "Les Élans"
    shows(tab, "#play-pane", "Zoë", "李明")
    tab.click("My games")
    shows(tab, "#versions", "Version 2", "New: first to 21 wins")


def test_a_stored_game_and_critique_of_version_2_open(disk):
    disk[f"{PREFIX}game:{GAME_ID}"] = fixture("game-v2.json")
    disk[CRITIQUE_KEY] = fixture("critique-v2.json")
    is_creme_brulee(tab := Tab(disk, ""))
    tab.go(f"workshop/{GAME_ID}/critiques")
    shows(tab, "#critiques", "Owls", "Uncertainty 5", "Très bien 👍", "Add a <twist>.", "Why 21?")


def test_an_entry_in_the_bin_comes_back(disk):
    disk[f"{PREFIX}bin:0"] = fixture("deleted-v1.json")
    shows(tab := Tab(disk, "bin"), "#bin", "Crème Brûlée, by Les Élans")
    tab.click("Bring back")
    is_creme_brulee(tab)


def test_a_stamped_file_is_its_groups_game(disk):
    disk[CRITIQUE_KEY] = fixture("critique-v2.json")
    (tab := Tab(disk, "open")).upload(file=fixture("stamped-v1.rules"))
    assert tab.address() == f"game/{GAME_ID}"
    shows(tab, "main", "By Les Élans", "first to 21 wins", "Read its critiques")
    assert "Thunderpig game" not in tab.text("main")
