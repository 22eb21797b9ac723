"""What the device holds: restoring, the list of saves, the bin, making room and reminders."""

import json
import time
from datetime import UTC, datetime

import pytest

from tests.matches import FIXTURES, record
from tests.ui.tab import MATCH, Disk, Tab
from thunderpig import Match, read_match
from thunderpig.formats.classes import Class
from thunderpig.formats.critique import Critique
from thunderpig.formats.edits import Edits
from thunderpig.formats.games import SavedGame, Version, read_game
from thunderpig.formats.saved_critiques import SavedCritique
from thunderpig.formats.writing import version_of
from thunderpig.lang import compiler

OURS = "thunderpig:"
RACE = "game Race\nfirst to 10 wins\non your turn:\n    roll 1 die\n    you score the roll\n"
LONGER = RACE.replace("10", "30")
RELEASED = (FIXTURES / "backup-v1.json").read_text(encoding="utf-8")
DAY = 24 * 60 * 60


def device(items):
    return Disk({OURS + key: value for key, value in items.items()})


def held(disk):
    return {key.removeprefix(OURS): value for key, value in disk.items()}


def kinds(disk, kind):
    return sorted(key for key in held(disk) if key.startswith(f"{kind}:"))


def backup(items):
    return json.dumps({"format": "thunderpig-backup", "version": 1, "items": items})


def game(text=RACE, edits=1, changed="2026-03-01T09:00:00.000+00:00", **more):
    return SavedGame(text, text, changed=changed, edits=Edits((("tab", edits),)), **more).as_json()


def old_game(text, *versions):
    dated = [
        {"text": each, "saved": f"2026-01-0{n}T09:00:00"} for n, each in enumerate(versions, 1)
    ]
    fields = {"text": text, "playable": text, "versions": dated}
    return json.dumps({"format": "thunderpig-game", "version": 1} | fields)


def critique(name, of="", text=RACE):
    return SavedCritique(Critique(version_of(text), "Race", id=name, of=of)).as_json()


def effects(tab):
    rows = tab.all("#restoring div")
    return {row.dt.get_text(): next(row.dd.stripped_strings) for row in rows}


def restore(disk, *backups, room="guide"):
    tab = Tab(disk, room)
    tab.upload(**{f"file{n}": each for n, each in enumerate(backups)})
    tab.click("Restore" if tab.all("#restoring") else "OK")
    return tab


# Restoring


@pytest.mark.parametrize("room", ["guide", "open"])
def test_a_restore_says_what_it_will_do_and_asks(room):
    disk = device(
        {
            "game:behind": game(),
            "game:ahead": game(LONGER, edits=2),
            "match:behind": record(steps=[[4]]),
            "match:parted": record(steps=[[2]]),
        }
    )
    theirs = {
        "game:behind": game(LONGER, edits=2, versions=[Version(RACE, "2026-02-01")]),
        "game:ahead": game(),
        "match:behind": record(steps=[[4], "hold"]),
        "match:parted": record(steps=[[3]]),
        "class:a": Class("7B").as_json(),
    }
    before, tab = dict(disk), Tab(disk, room)
    tab.upload(file=backup(theirs))
    assert effects(tab) == {
        "Add": "1 class",
        "Update": "1 match and 1 game of your own",
        "Keep both": "1 match",
        "Keep": "1 match and 1 game of your own",
    }
    tab.click("Cancel")
    assert disk == before
    tab.upload(file=backup(theirs))
    tab.click("Restore")
    assert [read_game(held(disk)[key]).text for key in kinds(disk, "game")] == [LONGER, LONGER]
    assert [each["steps"] for each in disk.records()] == [[[4], "hold"], [[2]], [[3]]]
    once = dict(disk)
    tab.upload(file=backup(theirs))
    assert (tab.text("dialog h2"), disk) == ("Nothing to restore", once)


def test_a_backup_from_the_release_restores_whole_and_once(disk):
    restore(disk, RELEASED)
    assert held(disk) == json.loads(RELEASED)["items"]
    assert restore(disk, RELEASED).all("#notice") == []
    assert held(disk) == json.loads(RELEASED)["items"]


def test_several_files_make_one_question_and_a_bad_one_is_named(disk):
    tab = Tab(disk, "guide")
    monday = backup({"match:a": record(steps=[[4]]), "match:b": record(steps=[[5]])})
    friday = backup({"match:a": record(steps=[[4], "hold"])})
    tab.upload(monday=monday, notes="hello", friday=friday)
    assert (tab.text("dialog h2"), effects(tab)) == (
        "Restore these 2 backups?",
        {"Add": "2 matches"},
    )
    assert "notes was not restored" in tab.text("#notice")
    tab.click("Restore")
    assert [each["steps"] for each in disk.records()] == [[[4], "hold"], [[5]]]


def test_a_restore_leaves_the_devices_own_game_and_class_open():
    disk = device({"class:z": Class("Mine").as_json(), "game:z": game(LONGER)})
    restore(disk, RELEASED)
    assert Tab(disk, "lesson").text("#classes [selected]") == "Mine"
    assert "current:workshop" not in held(disk)
    disk[OURS + "current:workshop"] = "game:z"
    restore(disk, backup({"game:a": game(), "current:workshop": "game:a"}))
    assert Tab(disk, "workshop").editor.text == LONGER


def test_a_restore_that_cannot_fit_says_so_first():
    disk = device({"match:a": record()})
    before, disk.quota = dict(disk), disk.used + 1000
    tab = Tab(disk, "guide")
    tab.upload(file=RELEASED)
    assert tab.text("dialog h2") == "There is no room for this backup"
    assert (tab.all("[data-do=restore-backups]"), disk) == ([], before)
    tab.click("Make room")
    assert tab.text("h1") == "Make room"


def test_a_restore_that_runs_out_of_room_changes_nothing_and_says_so():
    disk = device({"match:0": record(steps=[[4]])})
    before, tab = dict(disk), Tab(disk, "guide")
    tab.upload(file=RELEASED)
    disk.quota = disk.used + 1500  # enough for some of it
    tab.click("Restore")
    assert tab.text("#notice").startswith("Nothing was restored")
    assert (disk, tab.all("#not-saved")) == (before, [])


def test_a_restore_joins_what_another_tab_wrote_while_it_was_asking(disk):
    tab = Tab(disk, "guide")
    tab.upload(file=backup({"match:a": record(steps=[[4]])}))
    disk[MATCH + "a"] = record(steps=[[4], "hold"])
    tab.click("Restore")
    assert disk.steps() == [[4], "hold"]


@pytest.mark.parametrize(
    ("here", "arriving"),
    [
        ({"match:a": record(steps=[[4]])}, {"match:copy": record(steps=[[4]])}),
        (
            {"match:a": record(steps=[[4]]), "match:copy": record(steps=[[2], "hold"])},
            {"match:a": record(steps=[[2]])},
        ),
        ({"game:a": old_game(RACE)}, {"game:copy": old_game(RACE)}),
        ({"game:a": old_game(LONGER, RACE, LONGER)}, {"game:copy": old_game(RACE, RACE)}),
    ],
    ids=["match", "match played on", "game", "game edited since"],
)
def test_what_is_here_under_another_key_is_not_doubled(here, arriving):
    restore(disk := device(here), backup(arriving))
    assert held(disk) == here


def test_things_that_only_look_alike_are_all_restored():
    here = {"game:a": game(group="Owls"), "match:a": record(steps=[[4], "hold"])}
    arriving = {
        "game:b": game(group="Owls"),
        "game:c": old_game(RACE),
        "match:b": record(steps=[[4]]),
    }
    restore(disk := device(here), backup(arriving))
    assert held(disk) == here | arriving


def test_two_backups_of_a_match_that_parted_add_it_once():
    disk = device({"match:a": record(steps=[[4]])})
    for steps in ([[2]], [[2], "hold"], [[2]]):
        restore(disk, backup({"match:a": record(steps=steps)}))
    assert [each["steps"] for each in disk.records()] == [[[4]], [[2], "hold"]]


def test_a_match_that_is_updated_keeps_its_name():
    disk = device({"match:a": record(steps=[[4]], title="The final")})
    restore(disk, backup({"match:a": record(steps=[[4], "hold"])}))
    assert (disk.steps(), disk.records()[0]["title"]) == ([[4], "hold"], "The final")


# The list of saves


@pytest.fixture
def nothing_runs(monkeypatch):
    def forbid():
        monkeypatch.setattr(compiler, "compile_rules", lambda text: pytest.fail("It compiled"))
        monkeypatch.setattr(Match, "play", lambda *_: pytest.fail("It replayed"))

    return forbid


def test_the_list_shows_and_renames_a_rules_match_without_running_it(
    sit, disk, load_dice, nothing_runs
):
    load_dice(5)
    disk[OURS + "game:a"] = game(group="The Owls")
    sit("rules", [[6], [2]], rules=RACE, of="game:a").click("Roll")
    disk[MATCH + "old"] = record("rules", [[3]], rules=LONGER)
    nothing_runs()
    tab = Tab(disk, "saves")
    assert [" ".join(each.get_text().split()) for each in tab.all("#saves .about p")] == [
        "Race by The Owls · 11 – 2 · Ada won!",
        "Race",
    ]
    tab.act("rename", "match:old")
    tab.act("accept-name", title="The final")
    assert disk.records()[1] == json.loads(
        record("rules", [[3]], rules=LONGER, title="The final", options={})
    )


@pytest.mark.parametrize(
    "wrong",
    [{"after": 2}, {"to_play": 2}, {"winners": [7]}, {"winners": 0}, {"scores": ["<b>"]}],
    ids=str,
)
def test_a_summary_that_cannot_be_true_is_ignored(disk, wrong):
    standing = {"after": 1, "to_play": 1, "winners": [], "scores": [3, 0]}
    disk[MATCH + "0"] = record("rules", [[3]], rules=RACE, standing=standing)
    assert Tab(disk, "saves").text(".about p") == "Race · 3 – 0 · Bo's turn."
    disk[MATCH + "0"] = record("rules", [[3]], rules=RACE, standing=standing | wrong)
    assert Tab(disk, "saves").text(".about p") == "Race"


def test_another_programs_key_of_that_name_is_kept(sit, disk):
    tab = sit(steps=[[4]], standing="second in the league")
    tab.click("Hold", "Saved", "Export")
    [exported] = tab.downloads.values()
    assert json.loads(exported)["standing"] == "second in the league"


def test_a_match_that_was_played_here_is_not_imported_again(sit, disk):
    tab = sit(steps=[[4]])
    tab.click("Hold", "Saved", "Export")
    [exported] = tab.downloads.values()
    assert read_match(disk[MATCH + "0"]).summary() == read_match(exported).summary()
    tab.upload(file=exported, stored=disk[MATCH + "0"])
    assert len(disk.records()) == 1


def test_the_list_reads_only_the_matches_that_it_shows(disk, monkeypatch):
    for n in range(500):
        disk[f"{MATCH}{n}"] = record(title=f"Day {n}", last_played=f"{2000 + n % 7}-01-01")
    disk[MATCH + "77"] = record(title="Latest", last_played="2020-01-01T10:00:00+00:00")
    read, keys = disk.read, set()
    monkeypatch.setattr(disk, "read", lambda key: keys.add(key) or read(key))
    tab = Tab(disk, "saves")
    assert tab.text("#saves li:first-child h2") == "Latest"
    assert sum(key.startswith(MATCH) for key in keys) == len(tab.all("#saves li")) <= 20


def test_an_import_stops_replaying_a_slow_match_and_keeps_all_of_it(disk, monkeypatch):
    played, play, clock = [], Match.play, time.monotonic
    monkeypatch.setattr(Match, "play", lambda match, step: played.append(play(match, step)))
    monkeypatch.setattr(time, "monotonic", lambda: clock() + len(played))  # a second for each step
    slow = record("rules", [[1]] * 18, rules=RACE)
    tab = Tab(disk, "saves")
    tab.upload(slow=slow, again=slow, broken=record("rules", rules=5))
    assert len(played) <= 1
    assert (list(disk.values()), "broken was not imported" in tab.text("#notice")) == ([slow], True)


def test_an_import_with_no_room_says_so(disk):
    disk.is_full, tab = True, Tab(disk, "saves")
    tab.upload(file=record())
    assert tab.text("#notice").startswith("Nothing was imported")


# The bin


def test_a_deleted_match_is_named_in_the_bin_and_comes_back_after_a_reload(disk):
    disk[MATCH + "a"] = text = record(steps=[[4]], title='The "final" \\ é')
    Tab(disk, "saves").click("Delete")
    assert disk.records() == []
    tab = Tab(disk, "saves")
    tab.click("Bin")
    assert tab.text("#bin h2") == 'Pig: The "final" \\ é'
    tab.click("Bring back")
    assert disk == {MATCH + "a": text}


def test_the_bin_asks_before_anything_goes_for_good(disk):
    disk.update({MATCH + name: record(title=name) for name in "abc"})
    tab = Tab(disk, "saves")
    tab.click("Delete", "Delete", "Bin", "Delete for good", "Cancel")
    assert len(kinds(disk, "bin")) == 2
    tab.click("Delete for good", "Delete for good")
    assert len(kinds(disk, "bin")) == 1
    tab.click("Empty the bin")
    Tab(disk, "saves").click("Delete")
    tab.click("Delete for good")
    assert tab.text("#bin h2") == "Pig: a"


def test_erasing_empties_the_bin_and_a_backup_leaves_it_out(disk):
    disk.update({MATCH + "a": record(), "blog": "x"})
    tab = Tab(disk, "saves")
    tab.click("Delete", "Back up or erase", "Back up everything")
    assert [json.loads(each)["items"] for each in tab.downloads.values()] == [{}]
    tab.click("Erase everything", "Erase it all")
    assert disk == {"blog": "x"}


def test_what_has_no_room_to_come_back_stays_in_the_bin(disk):
    disk[MATCH + "a"] = text = record(steps=[[1]] * 500)
    tab = Tab(disk, "saves")
    tab.click("Delete")
    binned, disk.quota = dict(disk), len(MATCH + "a" + text) - 1
    tab.click("Undo")
    assert (disk, "still in the bin" in tab.text("#notice")) == (binned, True)
    disk.quota += 1
    tab.click("Bin", "Bring back")
    assert disk == {MATCH + "a": text}


def test_the_bin_keeps_its_entry_while_the_browser_refuses_every_write(disk):
    disk[MATCH + "a"] = record()
    tab = Tab(disk, "saves")
    tab.click("Delete")
    binned, disk.is_full = dict(disk), True
    tab.click("Undo")
    assert (disk, "still in the bin" in tab.text("#notice")) == (binned, True)


def test_what_cannot_go_in_the_bin_stays_while_the_browser_refuses_every_write(disk):
    disk[MATCH + "a"], disk.is_full = record(), True
    Tab(disk, "saves").click("Delete", "Keep it")
    assert disk == {MATCH + "a": record()}


def test_a_damaged_entry_is_listed_explained_and_can_be_deleted():
    tab = Tab(disk := device({"bin:a": "{"}), "bin")
    tab.click("Bring back")
    assert "damaged" in tab.text("#notice")
    tab.click("Delete for good", "Delete for good")
    assert not disk


# Making room


def test_full_storage_leads_to_deleting_many_and_then_the_waiting_match_is_saved(disk, load_dice):
    load_dice(5)
    for n in range(30):
        disk[f"{MATCH}{n}"] = record(steps=[[1]] * 100, last_played=f"2025-03-{n + 1:02}T12:00:00")
    disk.quota, tab = disk.used, Tab(disk, "pig")
    tab.click("Roll")
    tab.press("#not-saved a")
    tab.act("pick-older", before="2025-03-26")
    size = sum(len(f"{MATCH}{n}" + disk[f"{MATCH}{n}"]) for n in range(25))
    assert tab.text("#picked p") == f"Picked 25 matches: {size // 1024 + 1} KB."
    tab.click("Delete these")
    assert tab.all("#not-saved") == []
    assert sorted(len(each["steps"]) for each in disk.records()) == [1, *[100] * 5]
    assert Tab(disk, "bin").text("#bin h2").startswith("25 matches (Pig: Ada and Bo;")


def test_finished_matches_can_be_picked_and_one_unpicked(disk):
    won = {"options": {"goal": 4}, "steps": [[4]]}
    tab = Tab(disk, "saves")
    tab.upload(a=record(title="A", **won), b=record(title="B", **won), c=record(title="C"))
    tab.click("Make room", "Pick finished")
    tab.press('#things button:-soup-contains("Pig: B")')
    tab.click("Delete these")
    assert sorted(each["title"] for each in disk.records()) == ["B", "C"]


def test_a_picked_match_that_another_tab_plays_on_is_not_deleted(sit, disk):
    table = sit(steps=[[4]])
    tab = Tab(disk, "tidy")
    tab.click("Pick all")
    table.click("Hold")
    tab.click("Delete these")
    assert disk.steps() == [[4], "hold"]


@pytest.fixture
def two_classes():
    return device(
        {
            "class:a": Class("7A").as_json(),
            "class:b": Class("7B").as_json(),
            "game:1": game(classes=["class:a"]),
            "given:1": game(classes=["class:a"]),
            "given:2": game(LONGER, classes=["class:a", "class:b"]),
            "given:3": game(LONGER + "\nnote: ours", classes=["class:a"]),
            "game:4": old_game(RACE),
            "critique:of1": critique("of1", of="1"),
            "critique:of2": critique("of2", of="2"),
            "critique:by-text-of-3": critique("by-text-of-3", text=LONGER + "\nnote: ours"),
            "critique:by-text-of-1-or-4": critique("by-text-of-1-or-4"),
        }
    )


def test_a_class_goes_with_the_games_and_critiques_that_only_it_has(two_classes):
    before, tab = dict(two_classes), Tab(two_classes, "tidy")
    tab.click("Classes")
    tab.act("pick", "class:a")
    assert tab.text("#picked p").startswith(
        "Picked 1 game of your own, 2 games from others, 2 critiques and 1 class"
    )
    tab.click("Delete these")
    left = {"class:b", "given:2", "game:4", "critique:of2", "critique:by-text-of-1-or-4"}
    assert held(two_classes).keys() - kinds(two_classes, "bin") == left
    tab = Tab(two_classes, "bin")
    assert tab.text("#bin h2") == "7A, with 1 game of your own, 2 games from others and 2 critiques"
    tab.click("Bring back")
    assert two_classes == before


@pytest.mark.parametrize(("kind", "name"), [("games", "Solo"), ("classes", "7A")])
def test_a_rows_size_counts_critiques_that_name_the_game_or_its_text(kind, name):
    text = RACE.replace(RACE.partition("\n")[0], "game Solo")
    items = {
        "game:1": game(text, classes=["class:a"]),
        "critique:a": critique("a", of="1") + " " * 10 * 1024,
        "critique:b": critique("b", text=text) + " " * 20 * 1024,
    } | ({"class:a": Class("7A").as_json()} if kind == "classes" else {})
    size = sum(len(f"thunderpig:{key}{value}") for key, value in items.items())
    tab = Tab(device(items | {"critique:c": critique("c", of="2") + " " * 4096}), f"tidy/{kind}")
    assert name in tab.text("#things")
    assert tab.text("#things small:last-child") == f"{size // 1024 + 1} KB"


def test_a_critique_stays_while_either_copy_of_its_game_does(two_classes):
    tab = Tab(two_classes, "tidy/games")
    for key, stays in (("given:1", True), ("game:1", False)):
        tab.act("pick", key)
        tab.click("Delete these")
        assert ("critique:of1" in held(two_classes)) == stays


@pytest.mark.parametrize("kind", ["matches", "games", "critiques", "classes"])
def test_what_cannot_be_read_can_still_be_cleared_out(kind):
    disk = device({f"{each}:0": "{" for each in ("match", "game", "critique", "class")})
    tab = Tab(disk, f"tidy/{kind}")
    assert "cannot be opened" in tab.text("#things")
    tab.act("pick-older", before="2100-01-01")
    assert tab.text("#picked p") == "Nothing is picked."
    tab.click("Pick all", "Delete these")
    assert (len(disk), len(kinds(disk, "bin"))) == (4, 1)


# Keeping work safe


def test_the_meter_counts_other_pages(disk):
    disk.update({"blog": "x" * (300 * 1024 - 4), MATCH + "a": record()})
    tab = Tab(disk, "guide")
    assert tab.text("#device .fullness") == (
        "1 match: 301 KB of about 5 MB. Other pages on this site use 300 KB of it."
    )
    assert int(tab.all("meter")[0]["value"]) == disk.used


def test_persistent_storage_is_asked_for_once_there_is_work_to_keep(disk):
    tab = Tab(disk, "pig")
    tab.click("Roll")
    for room in ("workshop", "lesson", "guide", "workshop"):
        tab.go(room)
    assert disk.times_asked_to_persist == 0
    for text in (RACE, LONGER):
        tab.act("edit", text)
    assert disk.times_asked_to_persist == 1


def test_persistent_storage_is_asked_for_at_the_tenth_match(disk):
    disk.update({f"{MATCH}{n}": record() for n in range(9)})
    Tab(disk, "pig").click("Roll")
    assert disk.times_asked_to_persist == 1


@pytest.mark.parametrize("room", ["lesson", "guide"])
def test_a_teacher_is_reminded_at_most_weekly_and_only_of_new_work(two_classes, room):
    tab = Tab(two_classes, room)

    def is_reminded_after(days):
        tab.wait(days * DAY)
        tab.go(room)
        return bool(tab.all("#back-up-soon"))

    tab.click("Not this week")
    assert [is_reminded_after(days) for days in (0, 6, 2)] == [False, False, True]
    tab.click("Back up now")
    assert (len(tab.downloads), is_reminded_after(30)) == (1, False)
    two_classes[OURS + "given:9"] = game()
    assert is_reminded_after(0)
    day = datetime.fromtimestamp(tab.now() - 30 * DAY, UTC).astimezone()
    assert f"The last backup was on {day.day} {day:%B %Y}." in tab.text("#back-up-soon")


def test_nobody_else_is_reminded(two_classes):
    tab = Tab(two_classes, "lesson")
    assert tab.all("#back-up-soon")
    for label in ("Start", "Next"):
        tab.click(label)
        assert not tab.all("#back-up-soon")
    guide = Tab(two_classes, "guide")
    two_classes[OURS + "swapped"] = "1 x workshop"
    guide.app.storage_changed()
    assert not guide.all("#back-up-soon")
    no_class = device({f"game:{n}": game() for n in range(5)})
    assert not Tab(no_class, "guide").all("#back-up-soon")
