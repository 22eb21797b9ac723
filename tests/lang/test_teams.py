"""Games for teams, from their mistakes to their odds. english/teams.txt has the wordings."""

import json
from random import Random

import pytest

from tests.fuzz.agreement import valid_texts
from tests.fuzz.generated.teams import with_teams
from tests.lang.texts import game_of, play, turn
from tests.matches import FIXTURES, played
from thunderpig import compile_rules, read_match
from thunderpig.analysis.review import review
from thunderpig.bots.roster import bot_called
from thunderpig.core.errors import BadSetup
from thunderpig.core.work import finish
from thunderpig.lang.read_back import read_back
from thunderpig.lang.remarks import fixes_for, mistakes_in, remarks_on
from thunderpig.solve.best_play import THOROUGH, solve

TWO = "play in two teams\nfirst team to 9 wins"
SCORING = "roll a die\nscore what you rolled"


def tally_of(game):
    return finish(finish(solve(game, THOROUGH)).tally())


def test_a_teams_win_is_not_a_draw_and_equal_teams_do_draw():
    text = turn(SCORING, "play in two teams\nplay 1 round")
    assert play(text, [1], [2], [3], [1]).summary() == {
        "over": True, "to_play": None, "winners": [0, 2], "scores": [4, 3, 4, 3], "draw": False,
    }  # fmt: skip
    drawn = play(text, [1], [2], [3], [2]).summary()
    assert (drawn["winners"], drawn["draw"]) == ([0, 1, 2, 3], True)


def test_the_log_tells_of_a_team_once():
    text = turn(f"{SCORING}\nif you roll a 1, your team is out", "the teams are Red and Blue")
    assert play(text, [4], [1]).log() == [
        "Ada rolled 4. Red gained 4 points, making 4.",
        "Bo rolled 1. Blue gained 1 point, making 1. Blue went out.",
    ]
    assert play(turn("roll a die\nsay the other team", TWO), [1]).log() == ["Ada rolled 1. Team 2."]


def test_a_player_who_is_out_still_wins_with_their_team():
    text = turn(f"{SCORING}\nif you roll a 1, you are out", TWO)
    match = play(text, [1], [2], [6], [2], [2], [2])
    assert ([move.seat for move in match.moves], match.prompt.winners) == (
        [0, 1, 2, 3, 1, 2],
        (0, 2),
    )


def test_in_a_game_won_by_coins_the_score_is_the_teams_total():
    text = turn(
        "roll a die\nget that many coins",
        "two teams\neveryone starts with 1 coins\nfirst team to 9 coins wins",
    )
    assert play(text, [3]).summary()["scores"] == [5, 2, 5, 2]


def test_a_partners_token_is_not_a_rival_token():
    lines = "roll a die\nmove that many spaces\nsend back the rival tokens on the landing"
    text = turn(lines, "two teams\ntrack of 20 squares\nfirst team to the finish wins")
    told = play(text, [2], [3], [2], [2]).log()
    assert ["sent back" in each for each in told] == [False, False, False, True]


def test_a_team_misses_just_one_turn():
    text = turn("roll a die\nif you roll a 6, the other team misses a turn", TWO)
    assert [move.seat for move in play(text, [6], [1], [1], [1], [1]).moves] == [0, 2, 3, 0, 1]


def test_together_you_all_win_or_nobody_does():
    """Two throws make 10 or more in 6 ways of 36."""
    game = compile_rules(turn(SCORING, "you all work together\nplay 1 round\nfirst to 10 wins"))(2)
    tally = tally_of(game)
    assert (tally.win, tally.draw) == (pytest.approx([1 / 6, 1 / 6]), 0)
    assert played(game, [1], [1]).summary()["winners"] == []


@pytest.mark.parametrize(
    ("heading", "players", "words"),
    [("two teams", 5, "is for 4, 6 or 8 players, not 5"), ("2 v 2", 2, "is for 4 players, not 2")],
)
def test_a_number_of_players_that_does_not_fit_is_refused(heading, players, words):
    with pytest.raises(BadSetup, match=words):
        compile_rules(turn(SCORING, heading))(players)


@pytest.mark.parametrize(
    ("headings", "line", "words", "mended"),
    [
        ("", "your team gets 2 points", "no teams yet", "play in two teams"),
        ("for 2 players\nfirst team to 9 wins", "", "no teams yet", "for 4 players\nplay in two teams"),
        ("for 5 players\ntwo teams", "", "need 4, 6, 8 or more players", "for 4 players"),
        ("players 1 and 3 are a team", "", "Player 2 is on no team", "everyone else is a team"),
        ("game Derby\nRed vs Blue", "", "I don't know", "the teams are Red and Blue"),
        ("two teams\neveryone starts with 0 gold", "your team gets 2 gold",
         "their own `gold`", "teammates share their gold"),
        ("two teams", "your taem gets 2 points", "lost", "your team gets 2 points"),
        ("players 1 and 3 against 2 and 3", "", "Player 3 is there twice", None),
        ("the teams are Red and Red", "", "there twice", None),
        ("two teams", "the green team gets 2 points", "Pick Team 1 or Team 2", None),
        ("three teams\nthe teams are Red and Blue", "", "for 3 teams, but the rules list 2", None),
        ("teams of 3\nplayers 1 and 3 against 2 and 4", "", "teams are of 3", None),
        ("you all work together", "the other team gets 2 points", "no other", None),
        ("two teams\ntrack of 9 squares\neach team has 1 token", "", "Tokens belong to players", None),
        ("30 teams", "", "The limit is 40", None),
        ("21 teams of 1", "", "The limit is 20", None),
        (f'the teams are "{"x" * 31}" and Blue', "", "30 letters", None),
    ],
)  # fmt: skip
def test_a_mistake_says_what_to_do(headings, line, words, mended):
    text = turn(f"{SCORING}\n{line}", headings)
    remark = remarks_on(text)[0]
    assert (remark.level, words in remark.message) == ("mistake", True), remark
    if mended:
        fixed = fixes_for(text, remark)[0].text
        assert (mended in fixed, list(mistakes_in(fixed))) == (True, [])


def test_the_highest_roll_of_a_team_has_two_meanings():
    text = f"{TWO}\neach round:\n    everyone rolls a die\n    the team with the highest roll gets a point\n"
    [remark] = remarks_on(text)
    plays = [play(fix.text, [6], [4], [1], [4]) for fix in fixes_for(text, remark)]
    assert [each.summary()["scores"][:2] for each in plays] == [[0, 1], [1, 0]]


def test_a_text_without_teams_means_what_it_did():
    lines = "roll a die\nthe other team gets 2 points\nadd 1 to your partner\nscore your partner"
    match = play(turn(lines, "everyone has a partner"), [1], players=3)
    assert (match.game.teams, match.summary()["scores"]) == ((), [2, 2, 0])
    assert "draw" not in match.summary()


def test_a_line_is_read_back_with_what_it_leaves_unsaid():
    text = turn("roll a die\nthe other team loses", "split into 2 equal teams")
    assert read_back(text, 1).startswith("`play in 2 teams`\nThe teams sit alternately.")
    assert read_back(text, 4).startswith("`the other team is out`\nAll of its players are out.")


def test_tug_of_war_counts_a_win_for_both_partners():
    tally = tally_of(game_of("tug-of-war"))
    assert tally.win == pytest.approx([0.6148082905, 0.3851917095] * 2, abs=1e-9)
    assert tally.draw == 0
    assert set(range(2, 26)) <= set(game_of("tug-of-war").settings[0].allowed)


@pytest.mark.parametrize("rounds", [1, 400], ids=["solved", "too big to solve"])
def test_the_expert_plays_for_its_team(rounds):
    """Its partner gains more than it could itself."""
    lines = 'choose:\n    "Keep": you get 1 coin\n    "Give": your partner gets 3 coins\n'
    lines += "roll a d2\nget that many coins"
    top = f"two teams\nplay {rounds} rounds\neveryone starts with 0 coins\nthe team with the most coins wins"
    game = compile_rules(turn(lines, top))()
    assert bot_called(game).choose(game, game.start(), Random(1)) == "Give"


def test_the_review_counts_a_partners_slip_as_your_own():
    """Cleo needs 1, which a pull is sure to bring, and she heaves."""
    match = played(game_of("tug-of-war", goal=7), "Heave", [3, 3], "Pull", [1], "Heave", [4, 4])
    found = finish(review(match))
    assert found.split(0) == found.split(2)
    assert found.split(0).own_choices < 0
    assert found.split(0).result == 1


def test_stored_matches_replay_as_they_did():
    [case] = map(json.loads, (FIXTURES / "teams-v1.jsonl").read_text().splitlines())
    assert read_match(json.dumps(case["record"])).summary() == case["summary"]


@pytest.mark.parametrize("seed", range(80))
def test_a_made_up_game_plays_as_its_independent_reading_does(seed):
    assert valid_texts(Random(seed), with_teams) is False  # its odds are not tried


def test_the_log_tells_of_what_a_team_shares():
    text = turn(
        "roll a die\nthe other team loses that many lives", f"{TWO}\nteams start with 9 lives"
    )
    assert play(text, [1], [2]).log() == [
        "Ada rolled 1. Team 2 lost 1 life, making 8.",
        "Bo rolled 2. Team 1 lost 2 lives, making 7.",
    ]
