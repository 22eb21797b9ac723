import itertools

import pytest

from tests.codes import OPEN, game, links_of
from thunderpig.formats.code_parts import Jigsaw, parts_of
from thunderpig.formats.incoming import things_in


def test_a_short_code_is_left_whole():
    assert parts_of("A" * 1000) == ["A" * 1000]


@pytest.mark.parametrize(("letters", "count"), [(1001, 2), (1200, 2), (1201, 3), (18000, 30)])
def test_a_long_code_is_shared_out_evenly(letters, count):
    shares = [part.rpartition("-")[2] for part in parts_of("A" * letters)]
    assert len(shares) == count
    assert sum(map(len, shares)) == letters
    assert max(map(len, shares)) - min(map(len, shares)) <= 1


def test_past_thirty_parts_there_are_none():
    assert parts_of("A" * 18001) == []


def test_parts_written_out_by_hand_are_read():
    jigsaw = Jigsaw()
    [whole] = jigsaw.add("TPIG-3-OF-3-0A1B2C3D-EF TPIG-1-OF-3-0A1B2C3D-AB TPIG-4-OF-3-0A1B2C3D-ZZ")
    assert jigsaw.missing(whole) == [2]
    jigsaw.add(f"{OPEN}TPIG-2-OF-3-0A1B2C3D-CD")
    assert jigsaw.code(whole) == "ABCDEF"


def test_two_games_parts_never_mix_in_whatever_order_they_are_pasted():
    hop, skip = game("Hop", padding=900), game("Skip", padding=900)
    links = links_of(hop) + links_of(skip)
    assert len(links) == 4
    for order in itertools.permutations(links):
        assert {each.text for each in things_in("\n".join(order))} == {hop.text, skip.text}


def test_a_missing_part_is_named_and_spoils_no_other_link():
    small = game("Skip")
    problem, arrived = things_in(
        " ".join(links_of(game("Hop", padding=1400))[1:] + links_of(small))
    )
    assert "comes as 3 QR codes, and only 2 came here. Press Scan" in str(problem)
    assert arrived.text == small.text


def test_a_part_that_was_changed_is_refused():
    first, second = links_of(game("Hop", padding=900))
    [problem] = things_in(f"{first} {second[:-9]}{second[-9:][::-1]}")
    assert "changed or cut" in str(problem)
