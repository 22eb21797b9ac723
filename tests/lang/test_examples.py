import json
import re
from random import Random
from statistics import mean

import pytest

from tests.bots.test_experts import share_won
from tests.checker import check_random_match
from tests.lang.texts import FIRST_NAMES, first_wording, game_of
from tests.matches import FIXTURES, played, random_step
from tests.release.playthrough import playthrough
from thunderpig import Over, Paradise, Pig, Thunderstorm, compile_rules, read_match
from thunderpig.bots.playout import play_out
from thunderpig.bots.roster import bot_called
from thunderpig.core.work import finish
from thunderpig.examples import NAMES, example
from thunderpig.lang.remarks import remarks_on
from thunderpig.site.toolchain import ROOT
from thunderpig.solve.best_play import THOROUGH, solve

ALONE, ONCE = {"players": 1}, {"players": 1, "rounds": 1}
# Little Yacht is now another game, with a score card. Its first text is held by test_playthroughs.py.
REWORDED = [name for name in FIRST_NAMES if name != "little-yacht"]
# Each was worked out apart from this project.
KNOWN = [
    ("dice-war", {}, "score", 8.1136468),
    ("dice-war", {}, "win", 0.5),
    ("pig", {"goal": 10}, "win", 0.7094243226),
    ("thunderstorm", {}, "win", 0.4714876542),
    ("hog", ONCE, "score", 6 * 4 * (5 / 6) ** 6),
    ("going-to-boston", ONCE, "score", 12.9305556),
    ("beat-that", ONCE, "score", 532.875),
    ("drop-dead", ALONE, "score", 16.0646622),
    ("ship-captain-crew", ALONE, "win", 0.5399751),
    ("shut-the-box", ALONE, "win", 466473281 / 6530347008),
    ("tug-of-war", {}, "win", 0.6148082905),
    ("craps", ALONE, "win", 244 / 495),
    ("chuck-a-luck", ONCE, "score", -17 / 216),
    ("higher-or-lower", ALONE, "score", 2731889 / 907200),
    ("lucky-dip", ONCE, "score", 45 / 14),
    ("penalty", {}, "win", 11 / 21),
    ("snakes-and-ladders", ALONE, "rolls", 39.2251223),
]


@pytest.mark.parametrize(("name", "options", "key", "value"), KNOWN)
def test_an_example_gives_its_known_value(name, options, key, value):
    tally = finish(finish(solve(game_of(name, **options), THOROUGH)).tally())
    assert (tally.rolls if key == "rolls" else getattr(tally, key)[0]) == pytest.approx(
        value, abs=1e-7
    )


def test_every_example_is_listed_and_short():
    assert set(NAMES) == {path.stem for path in (ROOT / "py/thunderpig/examples").glob("*.rules")}
    for name in NAMES:
        assert len(example(name).splitlines()) < (60 if game_of(name).design.board else 30)


@pytest.mark.parametrize("name", NAMES)
def test_an_example_keeps_to_the_protocol_with_few_players_and_many(name):
    counts = game_of(name).player_counts
    for players in (counts[0], min(counts[-1], 5)):
        check_random_match(game_of(name, players), players)


@pytest.mark.parametrize("name", NAMES)
def test_an_example_has_no_warning(name):
    assert remarks_on(example(name)) == []


@pytest.mark.parametrize("name", REWORDED)
def test_an_example_plays_step_for_step_as_its_first_wording_does(name):
    """Settings, prompts, options, scores, the log and strategies' picks. Only lines may have moved."""
    for seed, players in enumerate([1, 2, 2, 3, 4, 5, 6, 8]):
        new, old = (
            re.sub(r"on line \d+", "", playthrough(text, players, seed, most_steps=400))
            for text in (example(name), first_wording(name))
        )
        assert re.match("over|unfinished", old.splitlines()[-1])
        assert new.split("\n") == old.split("\n")


@pytest.mark.parametrize("name", REWORDED)
def test_an_example_has_the_table_of_its_first_wording(name):
    new, old = (compile_rules(text).design for text in (example(name), first_wording(name)))
    for part in ("colour", "emblem", "dice", "keeps_score", "can_go_out", "sit_or_stand"):
        assert getattr(new, part) == getattr(old, part)


@pytest.mark.parametrize(("name", "rules"), [("pig", Pig), ("thunderstorm", Thunderstorm)])
def test_a_text_agrees_with_the_built_in_engine_over_1000_matches(name, rules):
    source = Random(1)
    options = {"goal": 30} if rules is Pig else {}
    pairs = [(rules(count, **options), game_of(name, count, **options)) for count in (2, 3, 4)]
    for _ in range(1000):
        built_in, designed = source.choice(pairs)
        one, other = built_in.start(), designed.start()
        while not isinstance(prompt := built_in.prompt(one), Over):
            assert designed.prompt(other).seat == prompt.seat
            step = random_step(prompt, source)
            one, other = (
                built_in.apply(one, step),
                designed.apply(other, step.title() if isinstance(step, str) else step),
            )
        assert (designed.prompt(other).winners, designed.scores(other)) == (
            prompt.winners,
            built_in.scores(one),
        )


def test_paradise_as_a_text_offers_the_same_steps_and_summaries_over_1000_matches():
    source = Random(2)
    pairs = [(Paradise(tokens=n), game_of("paradise", tokens=n)) for n in (2, 10, 24, 24)]
    for _ in range(1000):
        built_in, designed = source.choice(pairs)
        one, other = built_in.start(), designed.start()
        while not isinstance(prompt := built_in.prompt(one), Over):
            assert designed.prompt(other) == prompt
            step = random_step(prompt, source)
            one, other = built_in.apply(one, step), designed.apply(other, step)
            assert designed.scores(other) == built_in.scores(one)
        assert designed.prompt(other).winners == prompt.winners


def test_in_ur_a_rosette_is_safe_and_gives_another_turn():
    four, one = [1, 1, 1, 1], [1, 0, 0, 0]
    match = played(
        game_of("royal-game-of-ur"), four, "supply", four, "a1", [0, 0, 0, 0], four, "supply"
    )
    assert match.log()[3] == "Ada moved from a1 to d2."
    match.play(four)  # Bo's a3 is own, and Ada sits on the rosette at d2
    assert (match.log()[-1], match.prompt.seat) == (
        "Bo rolled 1, 1, 1 and 1. Bo could not move.",
        0,
    )
    match.play(one)
    assert match.prompt.options == ("supply", "d2")


def leads_over_random(game, name, games):
    """In points at the end of each game, with seats alternating."""
    for seed in range(games):
        seat, strategies = seed % 2, [bot_called(game, "random").choose] * 2
        strategies[seat] = bot_called(game, name).choose
        end, _, _ = play_out(game, game.start(), strategies, Random(seed), 5000)
        yield game.scores(end)[seat] - game.scores(end)[1 - seat]


def test_the_expert_plays_a_board_game_well_with_no_help():
    # Its games are slow, and luck often wins most of a few. Luck seldom wins them by much.
    game, games, clear_lead = game_of("paradise"), 6, 3
    by_luck = list(leads_over_random(game, "random", 100 * games))
    runs = [by_luck[n : n + games] for n in range(0, len(by_luck), games)]
    assert sum(mean(run) >= clear_lead for run in runs) <= 2
    leads = list(leads_over_random(game, "expert", games))
    assert mean(leads) >= clear_lead
    assert mean(lead > 0 for lead in leads) >= 0.7


def test_in_skunk_a_1_wipes_the_round_and_two_wipe_the_score_of_those_standing():
    match = played(
        game_of("skunk", rounds=2), [3, 4], "Sit", "Stand", [2, 2], "Sit", [5, 5], "Stand", "Sit"
    )
    assert match.summary()["scores"] == [7, 21]
    match.play([1, 1])
    assert match.summary() == {"over": True, "to_play": None, "winners": [1], "scores": [0, 21]}


def test_in_class_pig_a_1_leaves_nothing_for_those_standing():
    match = played(game_of("class-pig", rounds=1), [4], "Sit", "Stand", [6], "Stand", [1])
    assert (match.summary()["winners"], match.summary()["scores"]) == ([0], [4, 0])


def test_in_two_dice_pig_two_1s_lose_the_whole_score():
    steps = ([3, 4], "Hold", [2, 2], "Hold", [1, 5], [6, 6], "Roll", [1, 1])
    assert played(game_of("two-dice-pig"), *steps).summary()["scores"] == [7, 0]


def test_the_expert_holds_its_own_against_hold_at_20_with_no_help():
    assert share_won(game_of("pig"), "expert", "Hold at 20", 400) >= 0.45


@pytest.mark.parametrize(("name", "count"), [("designed-v1.jsonl", 17), ("boards-v1.jsonl", 6)])
def test_matches_saved_with_version_1_of_the_language_replay_as_they_did(name, count):
    cases = [json.loads(line) for line in (FIXTURES / name).read_text().splitlines()]
    assert len(cases) == count
    for case in cases:
        assert read_match(json.dumps(case["record"])).summary() == case["summary"]
