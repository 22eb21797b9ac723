"""Latecomers, leavers and wrong taps, when a whole class plays."""

import json
from random import Random

import pytest

from tests.lang.test_reading_a_game import RENAMED, edited
from tests.matches import FIXTURES, record
from tests.ui.tab import MATCH, Tab
from tests.ui.test_in_the_room import scores, tap
from tests.ui.test_register import KEY, tick
from thunderpig import read_match
from thunderpig.formats.classes import Class, read_class


@pytest.fixture
def skunk(disk):
    disk[KEY] = Class("7B", groups=[["Ada", "Cy"], ["Bo"]]).as_json()
    return Tab(disk, "together/skunk")


@pytest.fixture
def play(load_dice):
    def play(tab, *throws):
        """Each is its faces, and then the seats that sit down, as in "34 02"."""
        for faces, _, sitters in (each.partition(" ") for each in throws):
            load_dice(*map(int, faces))
            tab.click("Roll")
            for seat in sitters:
                tab.act("sit", seat)
            if tab.all("#end-round"):
                tab.click("End the round")

    return play


def names(tab):
    return tab.text("#names bdi").split()


def replayed(disk):
    [saved] = disk.records()
    return read_match(json.dumps(saved)).summary()["scores"]


def join(tab, name):
    tab.click("Latecomer?")
    tab.act("let-newcomer-join", latecomer=name)


def test_a_latecomer_joins_with_no_points_and_the_record_is_still_a_plain_match(skunk, disk, play):
    play(skunk, "34 012", "22 0", "15", "66 1")
    join(skunk, "Zed")
    tab = skunk.reloaded()
    assert (names(tab), scores(tab)) == (["Ada", "Bo", "Cy", "Zed"], [11, 19, 7, 0])
    play(tab, "23 3", "12")
    assert scores(tab) == replayed(disk) == [11, 19, 7, 17]
    assert read_class(disk[KEY]).groups == [["Ada", "Cy"], ["Bo", "Zed"]]
    tab.go("together/skunk")
    assert scores(tab) == [11, 19, 7, 17]
    tab.click("New game")
    play(tab, "55 3")
    assert scores(tab) == [0, 0, 0, 10]


def test_a_tab_that_threw_last_follows_another_that_lets_someone_join(skunk, disk, play):
    play(skunk, "34 0", "22")
    join(skunk.reloaded(), "Zed")
    skunk.app.storage_changed()
    assert (names(skunk)[-1], len(disk.records()), skunk.all("#notice")) == ("Zed", 1, [])


def test_the_register_gives_the_players_until_the_first_throw_and_then_offers_them(skunk, play):
    for is_here in (False, True):
        skunk.go("lesson")
        skunk.click("Who is here?")
        tick(skunk, "Bo", is_here=is_here)
        skunk.go("together/skunk")
        assert names(skunk) == ["Ada", "Cy"]
        play(skunk, "34")
    skunk.go("together/skunk")
    skunk.click("Let them join")
    assert (names(skunk), skunk.text("#pot strong")) == (["Ada", "Cy", "Bo"], "14")


def test_someone_is_taken_out_and_can_be_put_back(skunk, disk, play):
    play(skunk, "34 02", "22 1", "15")
    skunk.click("Latecomer?")
    skunk.act("take-out", leaver="Bo")
    assert (names(skunk), replayed(disk)) == (["Ada", "Cy"], [7, 7])
    assert read_class(disk[KEY]).who_is_here(skunk.now()) == ["Ada", "Cy"]
    skunk.click("Put them back")
    assert scores(skunk) == replayed(disk) == [7, 11, 7]
    assert read_class(disk[KEY]).who_is_here(skunk.now()) == ["Ada", "Bo", "Cy"]


@pytest.mark.parametrize(("typed", "says"), [(" ada ", "playing already"), ("", "Type a name")])
def test_a_latecomer_needs_a_name_of_their_own(skunk, typed, says):
    join(skunk, typed)
    assert says in skunk.text("dialog .error")


def test_a_41st_player_is_refused(disk):
    disk[KEY] = Class("Big", groups=[[f"P{n}" for n in range(40)], []]).as_json()
    join(tab := Tab(disk, "together"), "Zed")
    assert "40 players, which is the limit" in tab.text("dialog .error")


def test_matches_in_other_words_take_latecomers_too(disk, play):
    disk[MATCH + "0"] = (FIXTURES / "whole-class-v1.json").read_text()
    rules, steps = edited("class-pig", RENAMED), [[4], "Cash in", "Cash in"]
    disk[MATCH + "1"] = record("rules", steps, rules=rules, whole_class=[])
    play(old := Tab(disk, "together/0"), "13")
    for tab, before in ((old, [0, 11, 7]), (Tab(disk, "together/1"), [4, 4])):
        join(tab, "Zed")
        assert scores(tab.reloaded()) == [*before, 0]
    assert disk.records()[0]["typed"] == [1, 5]  # Zed has no steps in round 1


def test_after_a_1_a_tap_on_a_name_offers_to_put_it_right_either_way(skunk, disk, play):
    play(skunk, "34 0", "15")
    skunk.act("sit", "0")
    skunk.click("Yes, stand them up")
    skunk.act("sit", "1")
    skunk.click("Yes, they sat at 7")
    assert (scores(skunk), skunk.text("#headline")) == ([0, 7, 0], "Round 2 of 5: everyone stands.")
    assert [step for step in disk.steps() if isinstance(step, list)] == [[3, 4], [1, 5]]


def test_two_people_change_places_in_an_earlier_round_and_its_double_1_stays(skunk, disk, play):
    play(skunk, "66 012", "34 01", "11", "22 2")
    assert scores(skunk) == [19, 19, 4]
    skunk.click("Wrong tap?")
    skunk.fill("[name=round]", "2")
    skunk.fill("[name=seat-2-2]", "1")
    skunk.fill("[name=seat-2-1]", "0")
    skunk.click("Put it right")
    assert scores(skunk.reloaded()) == [19, 0, 23]


def test_a_wrong_tap_can_change_who_won(disk, play):
    tab = Tab(disk, "together")
    disk[MATCH + "0"] = (FIXTURES / "whole-class-v1.json").read_text().replace('ds": 2', 'ds": 1')
    tab.go("together/0")
    play(tab, "12")
    tab.click("Wrong tap?")
    tab.fill("[name=seat-1-1]", "0")
    tab.click("Put it right")
    assert tab.text("#headline") == "Cy won!"


def test_a_question_closes_when_another_tab_throws(skunk, play):
    play(skunk, "34 0", "15")
    skunk.act("sit", "0")
    play(skunk.reloaded(), "22")
    skunk.app.storage_changed()
    assert skunk.all("dialog") == []


def test_skunk_says_what_a_double_1_cost(skunk, play):
    play(skunk, "34 0", "22 12", "23 1", "11")
    assert skunk.text("#latest") == (
        "Two 1s! 2 players still stood, and lost the pot of 5. "
        "Their scores went back to 0 too: Ada lost 7 and Cy lost 11."
    )
    assert skunk.reloaded().text("#names .loss") == "lost 7 lost 11"


@pytest.mark.parametrize("seed", range(4))
def test_the_scores_are_those_of_a_tally_on_paper_whoever_comes_and_goes(skunk, disk, seed):
    source, paper, pot = Random(seed), dict.fromkeys(names(skunk), 0), 0
    standing = set(paper)
    skunk.click("Real dice")
    for turn in range(25):
        if skunk.all(".ranking"):
            break
        assert dict(zip(names(skunk), scores(skunk), strict=True)) == paper
        if source.random() < 0.2:
            join(skunk, name := f"L{turn}")
            paper[name] = 0
            standing.add(name)
        tap(skunk, *(faces := source.choices(range(1, 7), [2, 3, 3, 3, 3, 3], k=2)))
        pot += sum(faces)
        if faces == [1, 1]:
            paper |= dict.fromkeys(standing, 0)
        for name in [] if 1 in faces else [n for n in sorted(standing) if source.random() < 0.5]:
            skunk.act("sit", str([*paper].index(name)))
            paper[name] += pot
            standing.remove(name)
        if not standing:
            skunk.click("End the round")
        if 1 in faces or not standing:
            standing, pot = set(paper), 0
    assert replayed(disk) == [*paper.values()]


def test_a_latecomer_sits_out_a_round_that_is_opened_again(skunk, play):
    play(skunk, "34 012")
    join(skunk, "Zed")
    skunk.click("Undo", "Undo")
    assert skunk.text("#names small") == "sat at 7 sat at 7 standing joins later"


def test_a_match_saved_before_there_was_a_register_follows_it_too(skunk, disk):
    [(key, saved)] = ((key, json.loads(disk[key])) for key in disk if key.startswith(MATCH))
    del saved["of_class"]
    disk[key] = json.dumps(saved)
    (lesson := Tab(disk, "lesson")).click("Who is here?")
    tick(lesson, "Bo", is_here=False)
    assert names(Tab(disk, "together/skunk")) == ["Ada", "Cy"]
