"""An exception is written after its rule, but must be asked about first.

you score the roll
if it is a 4 you get nothing      (or `you get 10 points instead`)
"""

from thunderpig.lang.mistakes import Spot
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.english.talk import SCORE, YOU, ZERO, Lines

_CHANGES = (tree.Gain, tree.Lose, tree.Add, tree.Take, tree.Move)


def _scores(phrase: tree.Phrase) -> bool:
    match phrase:
        case tree.Gain(who, _, None):
            return who == YOU
        case tree.Add(_, place):
            return place == tree.Owned(YOU, SCORE)
    return False


def in_place_of_the_last(row: Lines, above: list[tree.Line], *, is_said: bool) -> Lines:
    """If the row is an exception to the line above, that is taken out of `above`, to be its `otherwise`."""
    exception, rule = row[0], above[-1].phrase if above else None
    is_an_if = isinstance(exception.phrase, tree.If) and len(row) == 1
    if is_said and not (is_an_if and isinstance(rule, _CHANGES)):
        raise exception.mistake("Instead of what? Write the `if` first, and then `otherwise`.")
    gives_nothing = is_an_if and any(each.phrase == tree.Gain(YOU, ZERO) for each in exception.body)
    if not (is_said or (gives_nothing and rule and _scores(rule))):
        return row
    at = Spot(above[-1].number, 0)
    return (exception, tree.Line(tree.Otherwise(at=at), (above.pop(),), at=at))
