import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.checker import check_random_match
from tests.matches import CASES
from thunderpig import BadSetup, Paradise, Pig, Thunderstorm, read_match
from thunderpig.catalog import GAMES


@pytest.mark.parametrize("rules", GAMES.values())
@settings(max_examples=20)
@given(data=st.data(), seed=st.integers(0, 10**6))
def test_a_random_match_keeps_to_the_protocol(rules, data, seed):
    players = data.draw(st.sampled_from(rules.player_counts))
    options = {each.name: data.draw(st.sampled_from(each.allowed[:60])) for each in rules.settings}
    check_random_match(rules(players, **options), seed)


def test_the_checker_notices_a_state_that_changes_under_it():
    class Forgetful(Pig):
        calls = 0

        def apply(self, state, step):
            self.calls += 1
            return super().apply(state, step)[0], self.calls % 2, 0, False

    with pytest.raises(AssertionError):
        check_random_match(Forgetful(), 1)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["record"]["game"])
def test_a_worked_record_gives_its_summary(case):
    assert read_match(json.dumps(case["record"])).summary() == case["summary"]


@pytest.mark.parametrize(("rules", "most"), [(Pig, 8), (Thunderstorm, 12), (Paradise, 2)])
def test_the_number_of_players_is_capped(rules, most):
    assert rules(most).players == most
    for players in (1, most + 1):
        with pytest.raises(BadSetup, match=f"{most} players, not {players}"):
            rules(players)


@pytest.mark.parametrize(
    ("rules", "name", "default", "good", "bad"),
    [
        (Pig, "goal", 100, (2, 1000), (1, 1001, 50.0, "50", True, None)),
        (Thunderstorm, "dice", 6, (1, 12), (0, 13, True)),
        (Thunderstorm, "lines", 6, (0, 12), (-1, 13, False)),
        (Paradise, "tokens", 24, (2, 24), (0, 3, 26)),
    ],
)
def test_an_option_has_a_default_and_limits(rules, name, default, good, bad):
    assert rules().options[name] == default
    assert [rules(**{name: value}).options[name] for value in good] == list(good)
    for value in bad:
        with pytest.raises(BadSetup, match=f'"{name}" must be .* from {good[0]} to {good[1]}'):
            rules(**{name: value})
