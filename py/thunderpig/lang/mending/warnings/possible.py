"""What the dice, the board and the number of rounds allow a value to be."""

from collections.abc import Sequence

from thunderpig.lang.mending.warnings.findings import THE_ROLL
from thunderpig.lang.mending.warnings.logic import ANY_NUMBER, answer, subject_of, worth_trying
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.mending.warnings.throws import Throw
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Expression, Fact, Quality, Relation


def values_of(study: Study, line: tree.Line, value: Expression) -> Sequence[int] | None:
    """In order, and perhaps with some that cannot come up. None if it may be anything."""
    board, throws = study.outline.board, study.throws_at(line)
    match value:
        case tree.Number(number):
            return [number]
        case tree.Known(Fact.THE_ROLL) if throws:
            totals = [each.totals for each in throws]
            if not totals[1:]:
                return totals[0]
            return range(min(each[0] for each in totals), max(each[-1] for each in totals) + 1)
        case tree.Known(Fact.HIGHEST_DIE | Fact.LOWEST_DIE) if throws:
            dice = [die for each in throws for die in each.dice or [[0]]]
            return range(min(die[0] for die in dice), max(die[-1] for die in dice) + 1)
        case tree.Known(Fact.THE_ROUND) if study.outline.rounds:
            count = study.outline.rounds.count
            return range(count.value + 1) if isinstance(count, tree.Number) else None
        case tree.Tokens(which=tree.Which.ONE, on=None) if (
            board and board.is_track and not board.kinds
        ):
            last = len(board.squares) + board.bears_off
            if study.contents.has(tree.TakeOff):
                last = board.nowhere
            return [each for each in range(last + 1) if each not in study.passed_squares]
    return None


def only_answer(study: Study, line: tree.Line, question: Expression) -> bool | None:
    """The answer to a question that has been spelled out, if it can have no other."""
    if (subject := subject_of(question)) is None:
        return None
    throws = study.throws_at(line) or ()
    answers: set[bool | None] = set()
    if subject == THE_ROLL and isinstance(question, tree.Claim):
        answers = {_about_the_dice(question, each) for each in throws if each.dice}
        answers = {None if it is None else it != question.is_denied for it in answers}
    if answers <= {None}:
        values = values_of(study, line, subject)
        # Of any number, one claim can go either way. Several tokens can be on several squares.
        if values is None and (
            isinstance(question, tree.Claim) or isinstance(subject, tree.Tokens)
        ):
            return None
        answers = {answer(question, it) for it in worth_trying([question], values or ANY_NUMBER)}
    return answers.pop() if len(answers) == 1 else None


def _about_the_dice(claim: tree.Claim, throw: Throw) -> bool | None:
    """Leaving out any `not`."""
    count = len(throw.dice)
    if isinstance(claim, tree.HasQuality) and claim.quality is Quality.ALL_THE_SAME:
        return True if count == 1 else None
    if not (isinstance(claim, tree.Compare) and claim.relation is Relation.HOLDS):
        return None
    match claim.other:
        case tree.Number(face) | tree.Plural(face):
            is_possible = throw.dice_with(face) > 0
        case tree.Several(needed, face):
            is_possible = throw.dice_with(face) >= needed
        case tree.ListOf(faces) if all(isinstance(each, tree.Number) for each in faces):
            is_possible = count >= len(faces)
        case tree.Pair():
            is_possible = count >= 2
        case tree.OfAKind(needed) | tree.Run(tree.Number(needed)):
            is_possible = count >= needed
        case tree.Pairs(pairs):
            is_possible = count >= 2 * pairs
        case tree.FullHouse():
            is_possible = count >= 5
        case _:
            return None
    return None if is_possible else False
