"""An exception is written apart from its rule, but the two are an `if` and its `otherwise`.

you score the roll
if it is a 4 you get nothing      (or `you get 10 points instead`)
"""

from collections.abc import Sequence

from thunderpig.lang.mistakes import Mistake, Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.talk import SCORE, YOU, ZERO, Lines, Talk

_CHANGES = (tree.Gain, tree.Lose, tree.Add, tree.Take, tree.Move)
_GO_ON = tree.Order(tree.Command.GO_ON)
AS_WELL_OR_INSTEAD = "Does this happen as well as what comes before it, or instead?"


def _given(line: tree.Line) -> str | None:
    """What it gives you: the name of a value, or a move."""
    match line.phrase:
        case tree.Gain(who, _, unit) if who == YOU:
            return (unit or SCORE).text
        case tree.Add(_, tree.Owned(who, name)) if who == YOU:
            return name.text
        case tree.Move():
            return "move"
    return None


def _denied(exception: tree.Line, talk: Talk) -> set[str]:
    """What an `if` says that you do not get."""
    if not isinstance(exception.phrase, tree.If):
        return set()
    denied, said = set[str](), talk.sentence
    for line in exception.body:
        if isinstance(line.phrase, tree.Gain) and line.phrase.amount == ZERO:
            denied |= {_given(line) or "", *(talk.names.own if "nothing" in said else ())}
        elif line.phrase == _GO_ON and said & {"move", "stay"}:
            is_about_a_place = any(
                isinstance(each, tree.Tokens) for each in exception.phrase.walk()
            )
            denied |= set() if is_about_a_place else {"move"}
        elif (
            line.phrase == _GO_ON
            and said & {"score", "count", "get", "point", "win"}
            and said & {"not", "no"}
        ):
            denied |= (talk.names.own & said) or {SCORE.text}
    return denied


def cancels(exception: tree.Line, rule: Sequence[tree.Line], talk: Talk) -> bool:
    return bool(rule) and _denied(exception, talk).issuperset(map(_given, rule))


def are_changes(rule: Sequence[tree.Line]) -> bool:
    return bool(rule) and all(isinstance(each.phrase, _CHANGES) for each in rule)


def last_changes(above: Sequence[tree.Line]) -> Lines:
    """Those that the last row ends with."""
    start = len(above)
    while (
        start
        and above[start - 1].number == above[-1].number
        and are_changes(above[start - 1 : start])
    ):
        start -= 1
    return tuple(above[start:])


def _otherwise(rule: Lines) -> tree.Line:
    at = Spot(rule[0].number, 0)
    return tree.Line(tree.Otherwise(at=at), rule, at=at)


def _is_a_rule_with_exceptions(line: tree.Line) -> bool:
    return line.phrase == tree.Otherwise() and line.at.column == 0


def in_place_of_the_last(row: Lines, above: list[tree.Line], talk: Talk, written: str) -> Lines:
    """If the row is an exception to the row above, that is taken out of `above`, to be its `otherwise`."""
    exception, has_others = row[0], bool(above) and _is_a_rule_with_exceptions(above[-1])
    rule = above[-1].body if has_others else last_changes(above)
    question = exception.phrase.question if isinstance(exception.phrase, tree.If) else None
    if not (rule and question and len(row) == 1):
        if talk.is_instead:
            raise exception.mistake("Instead of what? Write the `if` first, and then `otherwise`.")
        return row
    if not (talk.is_instead or cancels(exception, rule, talk)):
        _refuse_if_unclear(exception, rule, talk, written.strip().rstrip(".!"))
        return row
    if has_others:
        asked = tree.Otherwise(question, at=exception.at)
        return (tree.Line(asked, exception.body, exception.is_inline, at=exception.at), above.pop())
    del above[-len(rule) :]
    return (exception, _otherwise(rule))


def _refuse_if_unclear(exception: tree.Line, rule: Lines, talk: Talk, written: str) -> None:
    """After `score the roll`, a 6 that `is worth 10 points` may be worth 16."""
    is_a_price = talk.sentence & {"worth", "count"} and {*map(_given, exception.body)} & {
        *map(_given, rule)
    }
    says_but = talk.words[0].text == "but" and are_changes(exception.body)
    if (is_a_price or says_but) and talk.line == exception.number:
        from thunderpig.lang.syntax.printer import printed_lines

        readings = [f"{written} instead", printed_lines((exception,))]
        raise Mistake(AS_WELL_OR_INSTEAD, exception.at, readings, "two-meanings")


def denials_in(row: Lines, talk: Talk) -> set[str]:
    return _denied(row[-1], talk)


def unless_denied(row: Lines, denied: set[str]) -> Lines:
    """The rule may come second: `if you roll a 1 you do not move`, and then `move that many`."""
    return (_otherwise(row),) if denied.issuperset(map(_given, row)) else row
