"""What the rest of the app can learn of a text, and of a moment in its game."""

import pytest

from tests.lang.texts import first_wording, play, turn
from thunderpig import compile_rules
from thunderpig.examples import NAMES, example
from thunderpig.lang.design import Question, Seat, SitOrStand
from thunderpig.lang.text import board_in, picture_lines, title_in

MARKET = """game Market Day
note: Buy low.
colour is teal
emblem is anchor
setting goal is 30
die coin has faces "heads", "tails"
each player starts with 3 lives
first to goal wins
pot starts at 0
on your turn:
    roll 3 dice
    keep the highest die
    # a comment is not played
    note: Sell high.
    choose target from the other players
    choose at least 1 tiles from the roll
    do pay

rule pay:
    add tiles + the kept dice + the round to pot
    take 1 from target's lives
    you score pot + your lives + the roll

strategy "Shy":
    pick 1
"""
RACE = """each player has 2 tokens
track:
    . . . . . . . .
ladder from 3 to 7
on your turn:
    roll 1 die
    choose a token to move by the roll
    if you cannot: end the turn
    choose a square
"""


def test_a_design_has_the_words_and_the_look_of_its_text():
    design = compile_rules(MARKET).design
    assert (design.text, design.title) == (MARKET, "Market Day")
    assert list(design.notes) == ["Buy low.", "Sell high."]
    assert (design.colour, design.emblem) == ("teal", "anchor")


def test_a_text_with_no_headings_has_the_usual_look():
    design = compile_rules(turn("roll 1 die")).design
    assert (design.title, design.colour, design.emblem) == ("My game", "purple", "dice")
    assert not any([design.notes, design.setting_lines, design.dice, design.board])
    assert not design.keeps_score
    assert not design.can_go_out


def test_a_design_has_what_its_text_names_and_where():
    design = compile_rules(MARKET).design
    assert (design.setting_lines, design.dice) == ({"goal": 5}, {"coin": ("heads", "tails")})
    assert set(design.names) == {"score", "goal", "coin", "lives", "target", "tiles", "pot"}
    assert design.lines_of_play == {11, 12, 15, 16, 17, 20, 21, 22}
    assert design.keeps_score


def test_a_title_and_a_board_can_be_read_from_a_text_with_mistakes():
    text = f"game Up We Go\n{RACE}    juggle\n"
    assert (title_in(text), list(picture_lines(text))) == ("Up We Go", [4])
    assert board_in(text).names == compile_rules(RACE).design.board.names
    assert board_in(MARKET) is None


STEPS = ([2, 6, 5], "seat 1", "5", "done", [1, 1, 3], "seat 0")


def asked(method, count):
    match = play(MARKET, *STEPS[:count])
    return getattr(match.game, method)(match.state)


def test_a_game_knows_the_line_that_it_is_playing():
    assert [asked("line", count) for count in range(5)] == [11, 15, 16, 16, 11]


def test_a_game_knows_what_a_choice_is_about():
    assert [asked("question", count) for count in (1, 2, 3)] == [
        Question("target", can_be_done=False),
        Question("tiles", can_be_done=False),
        Question("tiles", can_be_done=True),
    ]


def test_a_game_shows_its_dice_and_named_values():
    picking, later = asked("values", 3), asked("values", 6)
    assert (picking.round, picking.roll, picking.kept, picking.picked) == (1, (2, 5), (6,), (5,))
    assert later.shared == {"pot": (5 + 6 + 1,), "target": (Seat(0),)}
    assert later.by_seat == [{"lives": (3,)}, {"lives": (2,)}]


def test_a_game_counts_the_tokens_on_each_square():
    match = play(RACE, [3])
    board = match.game.design.board
    match.play(match.prompt.options[0])
    counts = match.game.counts(match.state)
    placed = {divmod(token, board.stride): count for token, count in enumerate(counts) if count}
    assert placed == {(0, 0): 1, (0, 7): 1, (1, 0): 2}  # the supply is square 0


def test_a_game_shows_the_move_that_an_option_would_make():
    match = play(RACE, [3])
    [option] = match.prompt.options
    hop = match.game.move_offered(match.state, option)
    assert (hop.square, hop.end, hop.distance) == (3, 7, 3)
    match.play(option)
    assert match.game.move_offered(match.state, "5") is None


STAY = '                    "Stand": go on\n'
RENAMED = {
    "pot": "bank", "place": "pose", '"standing"': '"up"', '"sitting"': '"down"',
    '"Stand"': '"Risk it"', '"Sit"': '"Cash in"',
}  # fmt: skip


def edited(name, changes):
    text = first_wording(name)
    for old, new in changes.items():
        assert old in text
        text = text.replace(old, new)
    return text


def shape_of(text):
    return compile_rules(text).design.sit_or_stand


@pytest.fixture(params=["class-pig", "skunk"])
def name(request):
    return request.param


def test_only_two_examples_are_for_a_whole_class():
    shapes = {name: shape for name in NAMES if (shape := shape_of(example(name)))}
    usual = SitOrStand("Stand", "Sit", "pot", "place", "standing")
    assert shapes == {"class-pig": usual, "skunk": usual}


def test_a_whole_class_game_may_have_any_names_and_labels(name):
    assert shape_of(edited(name, RENAMED)) == SitOrStand("Risk it", "Cash in", "bank", "pose", "up")


def test_a_whole_class_game_may_offer_sitting_first(name):
    assert shape_of(edited(name, {STAY: ""}) + STAY) == shape_of(example(name))


LOOK_ALIKES = {
    "staying has a price": {'"Stand": go on': '"Stand": you lose 1 point'},
    "a third option": {STAY: STAY + STAY.replace("Stand", "Kneel")},
    "staying is not always offered": {'"Stand":': '"Stand" if pot is less than 20:'},
    "another choice": {"add the roll to pot": "for each player: choose pot from 1 to 6"},
    "sitting banks nothing": {"add pot to your score": "go on"},
    "sitting banks a fixed sum": {"add pot to your score": "you score 5"},
    "sitting costs the pot": {"add pot to your score": "take pot from your score"},
    "someone else banks": {"add pot to your score": "the next player scores pot"},
    "sitting is standing": {'your place to "sitting"': 'your place to "standing"'},
    "everyone sits at once": {'set your place to "sitting"': 'set everyone\'s place to "sitting"'},
    "nobody sits down": {'set your place to "sitting"': "go on"},
    "sitting empties the pot": {'"Sit":': '"Sit":\n                        set pot to 0'},
    "those who sit are asked": {
        'if your place is "standing":\n': 'if your place is not "sitting":\n'
    },
    "each has their own throws": {"each round:": "on your turn:"},
}


@pytest.mark.parametrize("case", LOOK_ALIKES)
def test_a_game_that_only_looks_like_one_is_not_for_a_whole_class(name, case):
    assert shape_of(edited(name, LOOK_ALIKES[case])) is None


def test_in_a_game_won_by_coins_the_coins_are_the_score_and_the_log_says_so():
    text = "everyone has 5 coins\nfirst to 9 coins wins\non your turn:\n  roll a die\n  get that many coins"
    game = compile_rules(text)()
    start = game.start()
    after = game.apply(start, (1,))
    assert game.scores(after) == (6, 5)
    told = game.narrate(start, (1,), after, ["Ada", "Bo"])
    assert told == "Ada rolled 1. Ada gained 1 coin, making 6."
