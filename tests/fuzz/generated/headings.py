"""The headings that are not about the board. Each function gives lines, and tells the reading."""

from .dice import OWN_DICE
from .instructions import put
from .phrases import Phrase
from .tokens import finish, found


def players(scope, count):
    """Also gives whether the text is only ever played alone."""
    # A board's homes and routes are made for just this many.
    if scope.has("board") or scope.chance(0.4):
        return [f"for {count} player{'s' if count > 1 else ''}"], count == 1
    ranges = [f"for {count} to 5 players", f"for {count} or {count + 1} players"]
    ranges += ["for 1 or more players", *([""] if count > 1 else [])]
    return [scope.source.choice(ranges)], False


def looks(scope):
    lines = [
        "game [Big Six|The Long Road|Кости]",
        "note: [any words, even: roll 2 dice|have fun]",
        "[colour|color] is [blue|red|teal]",
        "emblem is [crown|star|moon]",
        "# for the reader only",
    ]
    return [scope.worded(line) for line in lines if scope.chance(0.3)]


def own_dice(scope):
    def face(each):
        return f'"{each}"' if isinstance(each, str) else str(each)

    used = {kind for kind in scope.draft.dice if kind in OWN_DICE}
    used |= {"coin"} if scope.has("words") else set()
    return [f"die {name} has faces {', '.join(map(face, OWN_DICE[name]))}" for name in sorted(used)]


def goal_setting(scope, reading, options):
    if not scope.chance(0.5):
        return []
    limits = scope.worded("[|, from 2 to 50| from -4 to 20 in steps of 2]")
    if scope.chance(0.4):
        options["goal"] = 4
    scope.draft.facts.add("goal")
    reading.starting.append(Phrase("", lambda t: put(t, ["goal"], options.get("goal", 6))))
    return [f"setting goal is 6{limits}"]


def starting_values(scope, reading):
    def tables(name):
        return lambda t, *values: put(t, [name], values[0])

    def everyones(name):
        return lambda t, value: put(t, [(name, seat) for seat in t.seats], value)

    lives = "[{pips}|goal]" if scope.has("goal") else "{pips}"
    lives = scope.worded(lives)
    headings = [
        scope.filled("pot starts at {digit}", tables("pot")),
        scope.filled("bet starts at {digit}", tables("bet")),
        scope.filled("кон starts at -{pips}", lambda t, n: put(t, ["кон"], -n)),
        scope.filled("fuel starts at {digit}", tables("fuel")),
        scope.filled(
            "hand starts as {pips}, {digit}", lambda t, *two: put(t, ["hand"], sorted(two))
        ),
        scope.filled("your gems start at {digit}", everyones("gems")),
        scope.filled("your cards start as nothing", lambda t: everyones("cards")(t, [])),
        scope.filled(
            f"[each player|everyone] starts with {lives} lives",
            lambda t, *count: everyones("lives")(t, count[0] if count else t.names["goal"]),
        ),
    ]
    if scope.has("words"):
        headings.append(scope.filled("mood starts as {word}", tables("mood")))
    if scope.has("scoring") and scope.chance(0.2):
        headings.append(scope.filled("each player starts with {pips} points", everyones("score")))
    reading.starting += headings
    return [heading.words for heading in headings]


def rounds(scope, reading, count):
    reading.rounds = count
    ways = f"[play {count} rounds|game lasts {count} rounds|setting rounds is {count}]"
    return [scope.worded(ways)]


def ways_to_win(scope, reading):
    if scope.has("scoring") and scope.chance(0.2):
        reading.best = min
        return ["lowest score wins"]
    lines = ["highest score wins"] if scope.has("scoring") and scope.chance(0.1) else []
    if scope.has("scoring") and scope.chance(0.6):
        return lines
    goal = _goal(scope)
    scope.draft.facts.add("can_win")
    reading.first_there = goal.read
    return [*lines, scope.worded("first [to|player to reach] ") + goal.words + " wins"]


def _goal(scope):
    def first_on(t, squares):
        return [seat for seat in t.seats if found(t, [seat], squares)]

    def first_with(t, points):
        leaders = t.best("score", max)
        return leaders if t.names["score", leaders[0]] >= points else []

    if not scope.has("scoring"):
        return Phrase("6", lambda t: first_on(t, range(6, t.board.nowhere)))
    if scope.has("finish") and scope.chance(0.5):
        return Phrase("the finish", lambda t: first_on(t, finish(t)))
    if scope.has("board") and scope.chance(0.4):
        return Phrase("a star", lambda t: first_on(t, t.board.stars))
    if scope.has("goal") and scope.chance(0.5):
        return Phrase("goal", lambda t: first_with(t, t.names["goal"]))
    return Phrase(scope.worded("25[| points]"), lambda t: first_with(t, 25))
