"""Boards. Every expected square was counted by hand."""

import json
from itertools import pairwise

import pytest

from tests.cli.command import thunderpig
from tests.lang.texts import play, turn
from thunderpig import compile_rules
from thunderpig.lang.mistakes import BadRules, Mistake

TRACK, GRID = "track of 10 squares\n", "grid of 4 by 4\n"
MOVE = "roll 1 die\nmove your token by the roll\nif you cannot: go on"
CHOOSE = "roll 1 die\nchoose a token to move by the roll\nif you cannot: go on"


def where(match, seat=0):
    board = match.game.design.board
    counts = match.game.counts(match.state)[seat * board.stride :]
    return [name for name, count in zip(board.names, counts, strict=False) for _ in range(count)]


def alone(headings, lines, *steps):
    return play(turn(lines, f"for 1 player\n{headings}"), *steps)


def board_of(text):
    return compile_rules(turn("roll 1 die", text)).design.board


@pytest.mark.parametrize(
    ("headings", "faces", "square"),
    [
        (TRACK, [6, 4], "10"),
        (TRACK, [6, 6], "6"),
        (TRACK + "tokens stop at the end", [6, 6], "10"),
        (TRACK + "tokens bounce back", [6, 6], "8"),
        (TRACK + "tokens bear off", [6, 6], "finish"),
        (TRACK + "tokens bear off exactly", [6, 6], "6"),
        (TRACK + "tokens bear off exactly", [6, 5, 1], "finish"),
        (TRACK + "tokens bear off exactly\ntokens bounce back", [6, 6], "10"),
        ("loop of 10 squares", [6, 6, 6], "8"),
        (TRACK + "ladder from 2 to 7\nsnake from 7 to 1", [2], "7"),
        (TRACK + "tokens enter with a 6", [3, 6, 2], "3"),
        (TRACK + "tokens start on 3", [2], "5"),
        ("track:\n  S . . . # a comment\nkey:\n  # and another\n  S is the start", [2], "3"),
        ("loop of 8 squares\ntokens bear off", [6, 6], "finish"),
        (TRACK + "you need a 6 to start", [3, 6], "1"),
        (TRACK + "area wall is 5\nyou cannot land on a wall", [3, 2], "3"),
        (TRACK + "route is 10 to 1", [3], "8"),
        ("loop of 10 squares\nroute is 8 to 7", [5], "2"),
        (GRID + "route is a1 to a4 to d4, b1", [6, 2], "b1"),
        (GRID + "route is a1 to a2 to b2 to b1 to a1", [6], "a2"),
        (TRACK + "area wall is 5\nyou cannot pass a square if it is a wall", [3, 3, 2], "5"),
        (TRACK + "area wall is 5\nyou cannot land on a square if it is a wall", [3, 2, 3], "6"),
    ],
)
def test_a_move_along_a_route_ends_where_the_headings_say(headings, faces, square):
    assert where(alone(headings, MOVE, *([face] for face in faces))) == [square]


@pytest.mark.parametrize(
    ("line", "square"),
    [
        ("move your token up 2", "b4"),
        ("move your token 1 square left", "a2"),
        ("move your token down the roll", "b1"),
        ("move your token to d4", "d4"),
        ("send your token to 2 right of b2", "d2"),
        ("put your token on c1", "c1"),
        ("bear off your token", "finish"),
        ("move your token right 1\nsend the token back", "b2"),
    ],
)
def test_a_token_on_a_grid_goes_where_it_is_told(line, square):
    assert where(alone(GRID + "tokens start on b2", f"roll 1 die\n{line}", [1])) == [square]


@pytest.mark.parametrize(
    ("way", "squares"),
    [
        ("by the roll", "a2 b1 b3 c2"),
        ("by the roll diagonally", "a1 a3 c1 c3"),
        ("by 2 in any direction", "b4 d2 d4"),
        ("by one of (1, 2) up", "b3 b4"),
        ("by 1 where the row of the landing is 2", "a2 c2"),
    ],
)
def test_the_landings_on_offer(way, squares):
    match = alone(
        GRID + "tokens start on b2", f"roll 1 die\nchoose where to move your token {way}", [1]
    )
    assert (match.prompt.kind, match.prompt.options) == ("square", tuple(squares.split()))


@pytest.mark.parametrize("goal", ["the finish", "the end", "10", "9", "the flag"])
def test_first_to_a_square_wins_a_race(goal):
    text = turn(MOVE, f"{TRACK}area flag is 10\nfirst to {goal} wins")
    assert play(text, [6], [5], [1]).summary()["over"] is False
    assert play(text, [6], [5], [1], [5]).summary()["winners"] == [1]


def test_a_token_that_starts_on_the_board_never_falls_off_its_start():
    assert where(alone(TRACK + "tokens start on 2", "roll 1 die\nmove your token back 5", [1])) == [
        "1"
    ]


@pytest.mark.parametrize(
    "question", ["the square is mud", "the roll has mud", "(the path, the landing) has 2"]
)
def test_natural_questions_about_a_landing(question):
    match = alone(TRACK + "area mud is 3", f"{MOVE}\nif {question}: you score 1", [3])
    assert match.summary()["scores"] == [1]


def test_tokens_stack_and_two_of_them_can_block():
    block = "each player has 2 tokens\nyou cannot land on a square if it has 2 rival tokens"
    steps = [3], "supply", [1], "supply", [3], "supply", [2]
    match = play(turn(CHOOSE, TRACK + block), *steps)
    assert (where(match), match.prompt.options) == (["3", "3"], ("supply",))


def test_a_rival_is_sent_back_or_captured_but_never_from_the_finish():
    bump = turn(MOVE + "\nsend back rival tokens on the landing", TRACK + "tokens bear off")
    match = play(bump, [4], [4])
    assert (where(match), where(match, 1)) == (["supply"], ["4"])
    assert (
        match.log()[-1]
        == "Bo rolled 4. Bo brought a token on at 4. Ada's token on 4 was sent back."
    )
    assert where(play(bump, [6], [5], [6], [6])) == ["finish"]
    assert where(play(bump.replace("send back", "capture"), [4], [4])) == []


def test_another_players_token_is_recorded_with_their_seat():
    lines = "choose a token from all tokens on the board\ncapture the token"
    match = play(turn(lines, TRACK + "tokens start on 2"))
    assert match.prompt.options == ("2", "2 seat 1")
    match.play("2 seat 1")
    assert (where(match), where(match, 1)) == (["2"], [])


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("the number of your tokens in mud", 2),
        ("the number of tokens on the board", 3),
        ("your supply", 1),
        ("your front token", 7),
        ("the progress of your tokens", 2 + 3 + 7),
        ("3 ahead of your front token", 10),
        ("the steps between 2 and your front token", 5),
        ("the size of the squares next to mud", 4),
    ],
)
def test_counting_and_measuring(value, expected):
    headings = TRACK + "each player has 4 tokens\narea mud is 2 to 3"
    match = alone(headings, f"put a new token on 2, 3, 7\nyou score {value}\nroll 1 die")
    assert match.summary()["scores"] == [expected]


def test_a_race_is_led_by_whoever_has_come_further():
    match = play(
        turn(CHOOSE, TRACK + "each player has 3 tokens"),
        [3],
        "supply",
        [5],
        "supply",
        [3],
        "supply",
    )
    assert match.game.standings(match.state) == (3 + 3, 5)


def test_a_strategy_can_pick_a_token():
    text = turn(CHOOSE, TRACK + "for 1 player\neach player has 2 tokens")
    match = play(text + 'strategy "Run":\n    pick your front token', [3], "supply", [1])
    assert match.game.strategies["Run"](match.game, match.state, None) == "3"


def test_a_picture_may_have_coordinates_no_spaces_or_its_key_inside_it():
    texts = (
        "board:\n  . #\n  * -\nkey:\n  # is a wall\n  * is player 2's den",
        "board:\n  2 . #\n  1 * -\n    a b\n  # = wall\n  *: den of player 2",
        "Board:\n\t.#\n\t*_\n\n\tkey:\n\t\t# means the wall\n\t\t* is the den of player 2.",
    )
    for board in map(board_of, texts):
        assert board.square_names == ["a1", "a2", "b2"]
        assert board.areas == {"wall": {None: (3,)}, "den": {1: (1,)}}


@pytest.mark.parametrize(
    ("picture", "places", "is_loop"),
    [
        (". . .\n  - - .", [(0, 0), (1, 0), (2, 0), (2, 1)], False),
        (". . .\n  - - S", [(2, 1), (2, 0), (1, 0), (0, 0)], False),
        (". . .\n  . . .", [(0, 1), (1, 1), (2, 1), (2, 0), (1, 0), (0, 0)], False),
        (
            "...\n  .-.\n  ...",
            [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)],
            True,
        ),
    ],
)
def test_a_track_follows_its_picture(picture, places, is_loop):
    board = board_of(f"track:\n  {picture}\nkey:\n  S is the start")
    assert (list(board.places.values()), board.route(0).is_loop) == (places, is_loop)


@pytest.mark.parametrize("shape", ["track", "loop"])
def test_every_length_of_track_is_laid_out_side_by_side_within_12_by_12(shape):
    for length in range(2, 145):
        board = board_of(f"{shape} of {length} squares")
        places = [board.places[square] for square in range(1, length + 1)]
        steps = {abs(x - i) + abs(y - j) for (x, y), (i, j) in pairwise(places)}
        assert (len(board.at), steps) == (length, {1})
        assert max(board.across, board.down) <= 12


@pytest.mark.parametrize(
    ("text", "line", "says"),
    [
        ("board:\n  . . .\n  . .\n  . . .", 3, "This row has 2 marks, and the others have 3"),
        ("board:\n  . . .\n  . X .", 3, "The mark `X` is not in the key"),
        ("board:\n  " + "." * 13, 1, "The limit is 12 by 12"),
        ("track of 145 squares", 1, "from 2 to 144"),
        ("board:\n  " + "=" * 60_000, 2, "longer than 1,000 letters"),
        ("board:", 1, "Draw the board"),
        ("board:\n  . X\nkey:\n  X is a big trap", 4, "one word"),
        ("track:\n  . . .\n  - . -", 1, "cannot follow this track"),
        (TRACK + GRID, 2, "one board"),
        (TRACK + "ladder from 3 to 11", 2, "There is no square 11"),
        (GRID + "route is a1 to b3", 2, "no straight line"),
        (GRID + "route is a1 to a3 to a2", 2, "passes a2 twice"),
        (GRID + "for 3 players\nroute of player 1 is a1 to a3", 2, "Player 2 has no route"),
        ("at the start:\n  for each player: move your token by 2", 2, "This needs a board"),
        (TRACK + "at the start:\n  move forward 2", 3, "nobody's turn"),
        (GRID + "each round:\n  for each player: move your token back 2", 3, "no route"),
        (GRID + "each round:\n  for each player: move your token by 2", 3, "more than one way"),
        (
            TRACK
            + "each player has 2 tokens\neach round:\n  for each player: move your token by 2",
            4,
            "Which one?",
        ),
        (
            GRID + "area lake is a1\neach round:\n  if a2 is a laek: go on",
            4,
            "Did you mean `lake`?",
        ),
    ],
)
def test_a_mistake_in_a_board_is_explained_at_its_line(text, line, says):
    with pytest.raises(BadRules) as bad:
        compile_rules(turn("roll 1 die", text))
    assert (bad.value.mistakes[0].line, says in bad.value.mistakes[0].message) == (line, True)


@pytest.mark.parametrize(
    ("headings", "line", "says"),
    [
        (
            TRACK,
            "move your token by 11",
            "This move from the supply goes off the board. Add `if you cannot:`",
        ),
        (
            GRID + "tokens start on a1",
            "move your token left 1",
            "This move from a1 goes off the board",
        ),
        (GRID, "move your token up 1", "not on the board yet"),
        (TRACK, "choose a token to move by 11", "There is nothing to choose here"),
        (GRID, "choose a square where it has your token", "There is nothing to choose here"),
        (GRID, "repeat: if you can move by 1 in any direction: go on", "100,000 steps"),
        (TRACK, "put 2 new tokens on 1", "This needs 2 tokens, and the supply has 1"),
        (TRACK, "move your token to the roll + 20", "There is no square 21"),
        (
            TRACK + "you cannot land on a square if it is 1",
            "move your token by 1",
            "to 1 is blocked",
        ),
    ],
)
def test_an_impossible_move_is_explained_at_its_line(headings, line, says):
    text = turn(f"roll 1 die\n{line}", headings)
    with pytest.raises(Mistake) as met:
        play(text, [1])
    assert (met.value.line, says in met.value.message) == (len(text.splitlines()), True)


def test_without_a_board_its_words_are_ordinary_names():
    lines = "roll 1 die\nadd the roll to your tokens\nset landing to your tokens"
    lines += "\nset a1 to 2\nyou score landing * a1"
    assert play(turn(lines, "each player starts with 3 tokens\ntrack starts at 1"), [4]).summary()[
        "scores"
    ] == [14, 0]


def test_the_playtest_maps_landings_and_names_squares_never_reached(tmp_path):
    lines = "roll 1 die\nmove your token by 2\nsend back rival tokens on the landing"
    (path := tmp_path / "hop.rules").write_text(turn(lines, "track of 3 squares\nplay 1 round"))
    report = json.loads(thunderpig("playtest", path, "--json", "--games", "20").stdout)
    assert report["traffic"] == {
        "landings": {"2": 2},
        "captures": {"2": 1},
        "never_reached": ["1", "3"],
    }
