from collections import Counter
from random import Random

import pytest

from tests.matches import played
from thunderpig import BadSetup, Choice, Game, IllegalStep, Match, Over, Pig, Roll, throw


class Sitters(Game):
    """Everyone sits down, in any order. Then a coin and a die are thrown together."""

    name, title, player_counts = "sitters", "Sitters", range(1, 5)

    def start(self):
        return frozenset(range(self.players))

    def prompt(self, state):
        if state is None:
            return Over((), "Done.")
        first, *others = [Choice(seat, (f"seat {seat}",), "player") for seat in sorted(state)] or [
            None
        ]
        if first is None:
            return Roll(0, (("heads", "tails"), (1, 1, 2)))
        return Choice(first.seat, first.options, "player", tuple(others))

    def apply(self, state, step):
        return state - {int(step[-1])} if state else None

    def scores(self, state):
        return (0,) * self.players


def test_a_choice_may_be_open_to_several_seats_in_any_order():
    match = played(Sitters(3), "seat 2", "seat 0")
    assert [move.seat for move in match.moves] == [2, 0]
    assert match.log() == ["Cleo chose seat 2.", "Ada chose seat 0."]
    with pytest.raises(IllegalStep):
        match.play("seat 2")


def test_dice_may_differ_and_have_words_for_faces():
    assert played(Sitters(1), "seat 0", ["tails", 2]).summary()["over"]
    with pytest.raises(IllegalStep, match="no face 2"):
        played(Sitters(1), "seat 0", [2, "tails"])


def test_a_repeated_face_is_that_much_more_likely():
    source = Random(1)
    counts = Counter(throw(Roll(0, ((1, 1, 2),)), source) for _ in range(3000))
    assert counts[(1,)] == pytest.approx(2000, abs=100)  # four standard deviations


def test_an_earlier_match_is_its_own():
    match = played(Pig(), [4], "hold", [5])
    earlier = match.until(1)
    earlier.play("roll")
    assert (earlier.steps, match.steps) == ([(4,), "roll"], [(4,), "hold", (5,)])


def test_there_is_one_name_for_each_player():
    with pytest.raises(BadSetup, match="needs 3 names"):
        Match(Pig(3), ["Ada", "Bo"])
