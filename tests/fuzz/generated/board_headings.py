"""Makes up a board, and the headings that describe it."""

from itertools import pairwise

from .board import Board

HOME_MARKS = "PQRT"
# Each picture of a track, as `(column, row)` in the order of its squares.
ROW = [(column, 1) for column in range(1, 9)]
PATH = [(1, 3), (1, 2), (1, 1), (2, 1), (3, 1), (3, 2), (3, 3), (4, 3)]
RING = [(1, 3), (2, 3), (3, 3), (3, 2), (3, 1), (2, 1), (1, 1), (1, 2)]
BLOCK = [(1, 1), (2, 1), (3, 1), (3, 2), (2, 2), (1, 2), (1, 3), (2, 3), (3, 3)]


def board_headings(scope, players):
    """Sets `draft.board`, and the facts about it."""
    lines = _grid(scope, players) if scope.chance(0.45) else _track(scope, players)
    board = scope.draft.board
    lines += [*_links(scope, board), *_supply(scope, board), *_ends(scope, board)]
    lines += [] if board.starts else _beginnings(scope, board, players)
    if board.routes:
        scope.draft.facts.add("route")
    if board.bears_off or (board.routes and not board.is_loop):
        scope.draft.facts.add("finish")
    return [scope.worded(line) for line in lines]


def _track(scope, players):
    cells = scope.source.choice([None, None, None, ROW, PATH, RING, BLOCK])
    word = scope.source.choice(["track", "track", "loop"])
    board = scope.draft.board = Board(len(cells) if cells else scope.source.randint(7, 12))
    board.routes, board.is_loop = [board.squares] * players, word == "loop" or cells is RING
    scope.draft.facts.add("track")
    if not cells:
        return [f"{word} of {board.size}[ squares| spaces|]", *_areas(scope, board, players)]
    if scope.chance(0.4):
        board.starts = [[1]] * players
        cells = cells[::-1] if cells is PATH else cells  # a track is numbered from its start
    return _picture(scope, word, cells, players)


def _grid(scope, players):
    across, is_drawn = scope.source.randint(3, 4), scope.chance(0.5)
    cells = [(column, row) for column in range(1, across + 1) for row in (1, 2, 3)]
    if is_drawn and scope.chance(0.5):
        cells.remove((2, 2))
    board = scope.draft.board = Board(len(cells), cells)
    scope.draft.facts.add("grid")
    if is_drawn:
        lines = _picture(scope, "[board|grid]", cells, players)
    else:
        lines = [f"[grid|board] of {across} [by|x] 3", *_areas(scope, board, players)]
    return lines + (_routes(scope, board, across, players) if scope.chance(0.6) else [])


def _picture(scope, opener, cells, players):
    board = scope.draft.board
    free = scope.source.sample(board.squares[1:], players + 2)
    board.stars, board.homes = sorted(free[:2]), [[square] for square in free[2:]]
    marks = dict.fromkeys(board.stars, "*") | dict(zip(free[2:], HOME_MARKS, strict=False))
    key = ["* is a star"]
    key += [f"{HOME_MARKS[seat]} is the home of player {seat + 1}" for seat in range(players)]
    if board.starts:
        marks[1] = "S"
        key.append("S is the start")
    drawn = {cell: marks.get(square, ".") for square, cell in enumerate(cells, 1)}
    across, up = map(max, zip(*cells, strict=True))
    rows = [
        " ".join(drawn.get((column, row), "-") for column in range(1, across + 1))
        for row in range(up, 0, -1)
    ]
    picture, key = ("\n    ".join(each) for each in ([f"{opener}:", *rows], ["key:", *key]))
    return [f"{picture}\n    {key}"] if scope.chance(0.2) else [picture, key]


def _areas(scope, board, players):
    # On a grid, 1 to 3 is the first column.
    extra = scope.source.randint(4, board.size)
    board.stars = [2, 3, extra]
    lines = [f"area star is {board.name(2)} to {board.name(3)}[,| and] {board.name(extra)}"]
    size = scope.source.randint(1, 2)
    board.homes = [sorted(scope.source.sample(board.squares, size)) for _ in range(players)]
    for seat, home in enumerate(board.homes, 1):
        lines.append(f"area home [of|for] player {seat} is {', '.join(map(board.name, home))}")
    return lines


def _routes(scope, board, across, players):
    corners = [(1, 1), (across, 1), (across, 3), (1, 3)]
    shape = scope.source.choice(["open", "loop", "jump"])
    board.is_loop = shape == "loop"

    def route(turns):
        a, b, c, d = corners[turns:] + corners[:turns]
        runs = {"open": [[a, b, c, d]], "loop": [[a, b, c, d, a]], "jump": [[a, b], [d, c]]}[shape]
        words = ", ".join(" to ".join(board.name(board.at(cell)) for cell in run) for run in runs)
        return words, list(dict.fromkeys(board.at(cell) for run in runs for cell in _walked(run)))

    if scope.chance(0.5):
        words, squares = route(0)
        board.routes = [squares] * players
        return [f"route is {words}"]
    routes = [route(seat) for seat in range(players)]
    board.routes = [squares for _, squares in routes]
    return [f"route of player {seat} is {words}" for seat, (words, _) in enumerate(routes, 1)]


def _walked(corners):
    yield corners[0]
    for (column, row), (to_column, to_row) in pairwise(corners):
        while (column, row) != (to_column, to_row):
            column += (to_column > column) - (to_column < column)
            row += (to_row > row) - (to_row < row)
            yield column, row


def _links(scope, board):
    a, b, c, d = sorted(scope.source.sample(board.squares, 4))
    kinds = [
        ("[ladder|bridge|link]", {a: c}),
        ("[snakes|chutes|slides|tunnels]", {d: b, c: a}),
    ]
    for words, links in kinds:
        if scope.chance(0.4):
            board.links |= links
            ends = (f"{board.name(start)} to {board.name(end)}" for start, end in links.items())
            yield f"{words} from {', '.join(ends)}"


def _supply(scope, board):
    board.tokens_each = count = scope.source.choice([1, 1, 2, 3, 4])
    if count == 1:
        scope.draft.facts.update(["one_token", "tokens_is_a_keyword"])
        return scope.source.choice([[], ["each player has [1 token|tokens]"]])
    if scope.chance(0.3):
        return [f"setting tokens is {count}"]
    scope.draft.facts.add("tokens_is_a_keyword")
    return [f"[each player has|everyone has|each player starts with] {count} tokens"]


def _ends(scope, board):
    rules = [
        ("tokens stop at the [end|edge]", "stop", False),
        ("tokens bounce back[| from the end]", "bounce", False),
        ("tokens bear off", "stop", True),
        ("tokens bear off exactly", "refuse", True),
        ("tokens bear off\ntokens bounce back", "bounce", True),
    ]
    if scope.chance(0.3):
        return []
    words, board.too_far, board.bears_off = scope.source.choice(
        rules if board.routes else rules[:2]
    )
    board.is_loop &= not board.bears_off  # once round
    return [words]


def _beginnings(scope, board, players):
    way = scope.source.choice(["square", "home", "enter", "enter", "supply"])
    if way == "square":
        board.starts = [[1]] * players
        return [f"[tokens start|everyone starts] on {board.name(1)}"]
    if way == "home":
        board.starts = board.homes
        return ["tokens start in your home"]
    lines = []
    if way == "enter" and len(board.homes[0]) == 1 and scope.chance(0.6):
        board.entries = [square for [square] in board.homes]
        lines.append("tokens enter from your home")
    if way == "enter" and scope.chance(0.6):
        board.entry_throws = (1, 2)
        lines.append("[tokens enter with a 1 or 2|you need a 1 or 2 to start]")
    return lines


def ban(scope):
    is_passing = scope.chance(0.35)
    verb = scope.worded("you [cannot|can't] ") + ("pass" if is_passing else "land on")
    if scope.chance(0.3):
        rule = scope.filled(f"{verb} {{area}}", lambda t, squares: t.names["it"] in squares)
    else:
        rule = scope.having("it").filled(f"{verb} a square if {{board question!}}")
    scope.draft.board.bans.append((is_passing, rule.read))
    return rule.words
