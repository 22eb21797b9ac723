"""Play-outs in the page's workers."""

from tests.browser.simulating import SIMULATE
from tests.browser.visitor import in_every_way
from tests.lang.texts import game_of
from tests.playouts.side_by_side import outcome
from thunderpig.bots.roster import bot_called
from thunderpig.examples import example


def simulated(visitor, games, looks):
    code = SIMULATE.format(games=games, looks=looks)
    return visitor.page.evaluate("code => thunderpig.python.runPythonAsync(code)", code)


@in_every_way
def test_workers_give_the_tally_that_python_does_and_stop_when_the_work_is_dropped(visitor):
    visitor.open("workshop").when_loaded()
    game = game_of("pig")
    expected = outcome(game, [bot_called(game, "Hold at 20")] * 2, 2500)[2].win
    assert simulated(visitor, 2500, 10_000) == str(expected)
    assert visitor.page.workers

    with visitor.page.workers[0].expect_event("close"):
        assert simulated(visitor, 10**9, 20) is None


def test_the_expert_learns_a_game_in_a_worker_and_plays_it(visitor):
    visitor.sit("rules", rules=example("royal-game-of-ur"), bots=["expert", "expert"]).hurry()
    visitor.page.wait_for_function(
        """() => Object.values(localStorage).some((each) => each.split('"supply"').length > 5)"""
    )
    assert visitor.page.workers
