"""What a wandering text starts from: a board or none, dice, and names of every kind."""

from collections import defaultdict
from typing import NamedTuple

from tests.release.walk import Vocabulary

_TRACK = ("area home of player 1 is 2", "area home of player 2 is 3 to 4", "area star is 5, 7")
_GRID = ("area home of player 1 is a1", "area home of player 2 is d3 to d4", "area star is b2, a3")
_PICTURE_KEY = (
    "key:",
    "    1 is the home of player 1",
    "    2 is the home of player 2",
    "    * is a star",
)
_BOARDS = (
    ("track of 16 squares", *_TRACK),
    ("track of 12 squares", *_TRACK, "ladder from 2 to 6", "snake from 9 to 4"),
    ("loop of 12 squares", *_TRACK),
    ("track:", "    S . 1 2 * . * . . . . .", *_PICTURE_KEY, "    S is the start"),
    ("loop:", "    1 . * .", "    . - - .", "    . - - *", "    . . . 2", *_PICTURE_KEY),
    ("grid of 4 by 4", *_GRID, "tokens start in your home"),
    ("grid of 4 by 4", *_GRID, "route is a1 to a4 to d4 to d1"),
    (
        "board:",
        *("    . . . 2", "    * . . .", "    . * - .", "    1 . . ."),
        *_PICTURE_KEY,
        "route of player 1 is a1 to a4 to d4 to d1 to a1",
        "route of player 2 is d4 to d1 to a1 to a4",
    ),
)
# Names that are keywords too, which must go on meaning what the text made them mean.
_KEYWORDS = (
    "total", "number", "dice", "die", "face", "round", "rounds", "choice", "pair", "double", "half",
    "item", "points", "times", "rest", "out", "even", "highest", "more", "left", "back", "move",
    "keep", "take", "say", "square", "landing", "distance", "path", "start", "end", "it", "one",
    "options", "nothing", "player", "turn", "b2", "очки", "me", "step",
)  # fmt: skip
# For each kind: a shared name, one that each player has, and what they may start as.
_NAMES = {
    "number": ("pot", "lives", ("3", "the roll", "the highest die", "0 - 2")),
    "list": ("hand", "cards", ("1, 2, 2, 5", "nothing", "the numbers from 1 to 4", "the roll, 3")),
    "player": ("boss", "friend", ("you", "the player on your left")),
    "players": ("crowd", "foes", ("everyone", "the other players")),
}
_WORD_NAMES = {
    "word": ("mood", "side", ('"red"', '"blue"')),
    "face": ("sign", "badge", ("the commonest in the roll", "item 1 in the roll")),
}
_BOARD_NAMES = {
    "square": ("spot", "base", ("the square of {square}", "the square of a new token")),
    "squares": ("zone", "land", ("the star", "your home", "the squares next to {square}")),
    "token": ("pawn", "hero", ("a new token", "your token on the board")),
    "tokens": ("army", "troops", ("your tokens", "all tokens on the board")),
}


class Frame(NamedTuple):
    headings: list
    opening: list  # of a turn
    rolls: list
    shown: list  # values that are worth saying
    vocabulary: Vocabulary
    players: int


def frame(source):
    board = source.choice(_BOARDS) if source.random() < 0.55 else ()
    has_words = source.random() < 0.35
    is_grid = bool(board) and board[0].startswith(("grid", "board"))
    squares = ["a1", "a2", "a3", "b2", "c3", "d4", "d1"] if is_grid else ["1", "3", "5", "8"]
    players = source.choice((1, 2, 2, 2) if board else (1, 2, 2, 3, 4))
    most = 2 if board else source.choice((players, 4))
    headings = [f"for 1 to {most} players", "setting goal is 4", *board]
    rolls = ["roll 1 die", "roll 2 dice", "roll 3 d3", "roll 5 d4"]
    opening = []
    names = defaultdict(list, number=["goal"], each=["score"])
    phrases = defaultdict(list, number=["1", "2", "3"], list=["the roll"] * 3, player=["you"])
    phrases["list"] += ["the kept dice", "everyone's score"]
    kinds = dict(_NAMES)
    dice = ["odd"] if source.random() < 0.3 else []
    headings += [f"die {name} has faces -1, 0, 3, 3" for name in dice]
    if has_words:
        headings.append('die coin has faces "red", "blue", 1, 2')
        dice.append("coin")
        rolls += ["roll 1 coin die", "roll 3 coin dice", "roll 2 dice and 1 coin"]
        kinds |= _WORD_NAMES
    opening.append(source.choice(rolls))
    if board:
        kinds |= _BOARD_NAMES
        _set_out_tokens(source, squares, headings, opening)
        names["area"] += ["home", "star"]
        names["token"] += ["token"] * 2
        names["square"] += ["landing", "origin", "square", "it"]
        names["squares"] += ["home", "star", "path", "supply", "finish", "start", "board", "end"]
        names["number"].append("distance")
        names["each"] += ["home", "supply", "finish", "route"]
        phrases["square"] += [*squares[:4], "the landing", "the star", "your home", "the board"]
        phrases["square"] += ["your supply", "their finish", "the start", "the finish"]
        phrases["squares"] += ["the star", "rival home", "the path", "your route"]
        phrases["token"] += ["the token", "your token", "your tokens", "your front token", "you"]
        phrases["tokens"] += ["your tokens", "rival tokens", "your supply"]
    if players > 1 and source.random() < 0.6:
        opening.append("choose another player")
    if source.random() < 0.5:
        opening.append(source.choice(("choose a die from the roll", "choose a number from 1 to 3")))

    shown = []
    keywords = source.sample(_KEYWORDS, 2 * len(kinds))
    for kind, (shared, own, values) in kinds.items():
        for usual, owner in ((shared, ""), (own, "your ")):
            if source.random() > (0.45 if owner else 0.75):
                continue
            name = keywords.pop() if source.random() < 0.12 else usual
            value = source.choice(values).format(square=source.choice(squares))
            is_everyones = owner and source.random() < 0.7
            setter = "everyone's " if is_everyones else owner
            opening.append(f"set {setter}{name} to {value}")
            names["each" if owner else kind].append(name)
            phrases[kind].append(owner + name)
            shown.append(owner + name)
    crowds = ("everyone's", "anyone's", "nobody's", "the others'", "the other players'")
    phrases["crowd"] += [f"{crowd} {name}" for crowd in crowds for name in names["each"][-3:]]
    phrases["players"] += ["everyone", "the other players"]
    words = ['"red"', '"blue"', '"Red"'] if has_words else ['"Go"']
    on_a_grid = squares if is_grid else ["3", "6"]
    vocabulary = Vocabulary(dict(names), dict(phrases), words, dice, on_a_grid, bool(board))
    return Frame(headings, opening, rolls, shown, vocabulary, players)


def _set_out_tokens(source, squares, headings, opening):
    supplies = ("each player has 3 tokens", "setting tokens is 4", "each player has a token")
    headings.append(source.choice(supplies))
    first_moves = (
        f"move a new token to {source.choice(squares)}",
        "choose a token to move by the highest die",
        "choose where to move a new token by 2",
        f"put a new token on {source.choice(squares)}",
    )
    for move in source.sample(first_moves, 2):
        opening += [move, "if you cannot: go on"]
    if source.random() < 0.4:
        opening += ["choose a token", "if you cannot: go on"]
