"""Each way of speaking about teams does what teams.txt says, and so does the way it is printed."""

from textwrap import indent

import pytest

from tests.lang.english.twins import table
from tests.matches import played
from thunderpig import Choice, Over, compile_rules
from thunderpig.lang.syntax.printer import printed
from thunderpig.lang.syntax.reading import read

_TABLE = """for 4 players
the teams are Red and Blue
each team starts with 2 lives
everyone starts with 0 coins
at the start:
    everyone gets a coin
    Red gets 10 points and 1 life
    Blue gets 7 points
    player 2 gets 1 coin
    player 3 gets 3 coins
    player 4 gets 7 coins
"""
_STOP = '    choose:\n        "Stop": go on\n'
_RED_AND_BLUE = "for 4 players\nthe teams are Red and Blue\n"
_SCORING = """everyone starts with 0 coins
on your turn:
    roll a die
    if you are on team 1: you get 2 points and 1 coin
    otherwise: you get 1 point and 3 coins
after each round:
    if the round is 2: end the game
"""
_RACE = """track of 9 squares
tokens stop at the end
on your turn:
    roll a die
    if you are on team 1: move 1 space
    otherwise: move 2 spaces
"""
AT_FIRST = {"score": "10 7", "lives": "3 2", "coins": "1 2 4 8"}


def text_of(frame, lines):
    lines = lines.replace(" // ", "\n") + "\n"
    match frame:
        case "turn":
            wait = f"after each round:\n    for each player:\n{indent(_STOP, '    ')}"
            return f"{_TABLE}on your turn:\n    roll a die\n{indent(lines, '    ')}{wait}"
        case "round":
            return f"{_TABLE}each round:\n{indent(lines, '    ')}on your turn:\n{_STOP}"
        case "start":
            return f"{_RED_AND_BLUE}{lines}on your turn:\n    roll a die\n    get 1 gold\n"
        case "race":
            return f"{_RED_AND_BLUE}{_RACE}{lines}"
        case "goal":
            return f"{_RED_AND_BLUE}{lines}{_SCORING}"
    return f"{lines}on your turn:\n    roll a die\n"


def seating(rules, _):
    games = [rules(count) for count in rules.player_counts]
    seats = ["".join(str(side + 1) for side in game.side_of) for game in games]
    names = [name for name in games[0].team_names if not name[-1].isdigit()]
    return " ".join([*seats, *(name.replace(" ", "_") for name in names)])


def changes(rules, frame):
    """After Ada's turn, or the round. Any choice takes its first option."""
    match, dice = played(rules()), iter([5] if frame == "turn" else [6, 3, 1, 5])
    while not isinstance(prompt := match.prompt, Over):
        step = prompt.options[0] if isinstance(prompt, Choice) else [next(dice, 0)]
        if step in ("Stop", [0]):
            break
        match.play(step)
    seats, scores = match.game.values(match.state).by_seat, match.game.scores(match.state)
    assert (scores[:2], [each["lives"] for each in seats[:2]]) == (
        scores[2:], [each["lives"] for each in seats[2:]],
    )  # fmt: skip
    now = {
        "score": scores[:2],
        "lives": [each["lives"][0] for each in seats[:2]],
        "coins": [each["coins"][0] for each in seats],
    }
    told = {name: " ".join(map(str, values)) for name, values in now.items()}
    found = [f"{name} {values}" for name, values in told.items() if values != AT_FIRST[name]]
    if isinstance(prompt, Over):
        winners = " ".join(str(seat + 1) for seat in prompt.winners)
        found.append(f"{'won' if prompt.is_win else 'drawn'} {winners}")
    return ", ".join(found)


def gold(rules, _):
    match = played(rules(), [1])  # Ada gets 1, which is Cleo's too
    _, blue, red, _ = (each["gold"][0] for each in match.game.values(match.state).by_seat)
    return f"{red - 1} {blue}"


def ending(rules, _):
    match = played(rules())
    while not isinstance(result := match.prompt, Over):
        match.play([result.dice[0][0]])
    return f"{' '.join(str(seat + 1) for seat in result.winners)}, {len(match.steps)}"


OBSERVERS = {
    "seating": seating,
    "turn": changes,
    "round": changes,
    "start": gold,
    "goal": ending,
    "race": ending,
}
ROWS = [
    (frame, line.removesuffix(" =>"), *rest, "")[:3] for frame, line, *rest in table("teams.txt")
]


def every_team_text():
    return [text_of(frame, line) for frame, line, _ in ROWS]


@pytest.mark.parametrize(("frame", "line", "expected"), ROWS, ids=[row[1][-70:] for row in ROWS])
def test_a_line_about_teams_does_what_it_says(frame, line, expected):
    text = text_of(frame, line)
    assert OBSERVERS[frame](compile_rules(text), frame) == expected
    again = printed(read(text, []))
    assert OBSERVERS[frame](compile_rules(again), frame) == expected, again
