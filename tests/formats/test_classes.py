from random import Random

import pytest

from thunderpig.formats.classes import grouped, plays_the_game_of, regrouped


def test_a_changed_list_leaves_everyone_else_in_their_group():
    groups = regrouped(
        [["Ada", "Bo"], ["Cy", "Di"]], ["Adah", "Bo", "Cy", "Di", "Ed"], 2, Random(1)
    )
    assert ("Bo" in groups[0], {"Cy", "Di"} <= {*groups[1]}, sum(map(len, groups))) == (
        True,
        True,
        5,
    )


@pytest.mark.parametrize("count", range(2, 12))
def test_groups_are_even_and_each_game_is_played_by_one_other_group(count):
    names = [f"P{n}" for n in range(29)]
    groups = grouped(names, count, Random(count))
    assert sorted(name for group in groups for name in group) == sorted(names)
    assert max(map(len, groups)) - min(map(len, groups)) <= 1
    played = [plays_the_game_of(group, count) for group in range(count)]
    assert sorted(played) == list(range(count))
    assert all(game != group for group, game in enumerate(played))
