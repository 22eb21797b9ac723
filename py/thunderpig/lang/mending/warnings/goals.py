"""Games that cannot be won as their headings say, or that never end."""

from collections.abc import Iterator

from thunderpig.lang.mending.warnings.findings import (
    YOU,
    Drop,
    Finding,
    Insert,
    Offer,
    dropping,
    said,
    swapping,
    writing,
)
from thunderpig.lang.mending.warnings.holdings import SCORE
from thunderpig.lang.mending.warnings.leaving import brings_the_end
from thunderpig.lang.mending.warnings.names import counting_at_the_end
from thunderpig.lang.mending.warnings.possible import values_of
from thunderpig.lang.mending.warnings.study import Study
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.tree import Command, Relation, Time

_YOUR_SCORE = tree.Owned(YOU, tree.Name(SCORE))
_MOVES = (
    tree.Move,
    tree.MoveTo,
    tree.ChooseMover,
    tree.ChooseLanding,
    tree.Send,
    tree.Put,
    tree.TakeOff,
    tree.SwapPlaces,
    tree.SwapTokens,
)


def _at_the_end_of_the_turn(study: Study, words: str) -> Insert:
    is_a_turn = study.time_of(study.turn) is Time.ON_YOUR_TURN
    return Insert(study.turn.body[-1], words if is_a_turn else f"for each player: {words}")


def _adding(study: Study, words: str) -> Offer:
    return Offer(f"Add `{words}`", [_at_the_end_of_the_turn(study, words)])


def _starting_score(study: Study) -> int | None:
    start = study.holdings.starts.get(SCORE)
    if start and isinstance(start.place, tree.Owned):  # each team has a start of its own
        return None
    return study.number(start.amount) if start else 0


def _score_to_reach(study: Study) -> tuple[tree.Line, tree.Expression, int] | None:
    """The `first to`, if it is about points."""
    holdings, board = study.holdings, study.outline.board
    keeps_score = (
        study.contents.has(tree.Gain, tree.Lose) or holdings.changes[SCORE] or holdings.looks[SCORE]
    )
    for line, heading in study.every(tree.FirstTo):
        goal = study.number(heading.goal)
        if (
            goal is not None
            and not heading.unit
            and (keeps_score or not (board and board.is_track))
        ):
            return line, heading.goal, goal
    return None


def _best_score(study: Study) -> int | None:
    """No score can pass this during play. None if there may be no limit."""
    best, each_round = _starting_score(study), 0
    if best is None:
        return None
    for change in study.holdings.changes[SCORE]:
        values, time = values_of(study, change.line, change.amount), study.time_of(change.line)
        if time is Time.AT_THE_END:
            continue
        if change.sign < 0 and (values[0] >= 0 if values else True):
            continue
        if not values or change.sign < 0:
            return None
        if change.sign == 0:
            best = max(best, values[-1])
        elif values[-1] > 0:
            is_once = (
                change.place == _YOUR_SCORE and time and not study.is_in(change.line, tree.Loop)
            )
            if not is_once:
                return None
            each_round += values[-1]
    if not each_round:
        return best
    is_fixed = study.outline.rounds and isinstance(study.outline.rounds.count, tree.Number)
    if not (is_fixed and study.rounds) or study.contents.has_order(Command.ANOTHER_TURN):
        return None
    teams = study.outline.teams
    return best + each_round * study.rounds * (teams.biggest if teams else 1)


def goal_out_of_reach(study: Study) -> Iterator[Finding]:
    goals = [found] if (found := _score_to_reach(study)) else []
    for line, test in study.every(tree.If):
        match test.question:
            case tree.Compare(subject, False, Relation.AT_LEAST | Relation.MORE_THAN, other):
                goal = study.number(other)
                if subject == _YOUR_SCORE and goal and isinstance(line.body[-1].phrase, tree.Win):
                    goals += (
                        [(line, other, goal)] if study.time_of(line) is not Time.AT_THE_END else []
                    )
    best = _best_score(study) if goals else None
    for line, value, goal in goals[:1]:
        if best is None or best >= goal:
            continue
        changes = study.holdings.changes[SCORE]
        offers = [
            writing(each.line, tree.Add(each.amount, each.place))
            for each in changes[:3]
            if each.sign == 0 and each.amount != tree.Number(0)
        ]
        if best > (_starting_score(study) or 0):
            message = f"Nobody can reach {goal}, because no score can be more than {best}."
            offers.append(swapping(line, value, tree.Number(best * 2 // 3 or 1)))
        else:
            message = f"Nobody can reach {goal}, because no rule ever makes a score go up."
            offers += [_adding(study, f"set your score to your {it}") for it in _growing(study)]
            offers += [_adding(study, "add the roll to your score"), _adding(study, "you score 1")]
        yield Finding(line.at, "goal-out-of-reach", message, offers)


def _growing(study: Study) -> list[str]:
    """The players' own names that go up."""
    holdings = study.holdings
    names = sorted(holdings.each_has - {SCORE})
    return [name for name in names if any(each.sign > 0 for each in holdings.changes[name])][:2]


def goal_already_reached(study: Study) -> Iterator[Finding]:
    found, start = _score_to_reach(study), _starting_score(study)
    is_dealt = any(
        study.time_of(it.line) is Time.AT_THE_START for it in study.holdings.changes[SCORE]
    )
    if not found or start is None or start < found[2] or (is_dealt and found[2] > 0):
        return
    line, value, goal = found
    words = f"if your score is at most {said(value)}: you win"
    offers = [
        Offer(
            f"Win by getting down to {goal}", [Drop(line), _at_the_end_of_the_turn(study, words)]
        ),
        swapping(line, value, tree.Number(start + 20)),
    ]
    message = f"This means {goal} or more. Everyone starts with that, so the game ends at once."
    yield Finding(line.at, "goal-already-reached", message, offers)


def first_to_is_highest(study: Study) -> Iterator[Finding]:
    if study.outline.ranked_by or not (
        study.outline.lowest_wins and (found := _score_to_reach(study))
    ):
        return
    line, value, goal = found
    ending = Insert(
        study.turn.body[-1], f"if anyone's score is at least {said(value)}: end the game"
    )
    offers = [
        Offer(f"End the game at {goal}, and let the lowest score win", [Drop(line), ending]),
        dropping(study.every(tree.BestWins)[0][0], "Take out `lowest score wins`"),
    ]
    message = f"Whoever gets to {goal} wins, even though the rules say `lowest score wins`."
    yield Finding(line.at, "first-to-is-highest", message, offers)


def tokens_never_move(study: Study) -> Iterator[Finding]:
    if study.outline.board and not study.contents.has(*_MOVES) and not _score_to_reach(study):
        for line in (line for line, heading in study.every(tree.FirstTo) if not heading.unit):
            message = "Nobody can get there, because no rule ever moves a token."
            offer = _adding(study, "move your token by the roll")
            yield Finding(line.at, "tokens-never-move", message, [offer])


def never_ends(study: Study) -> Iterator[Finding]:
    if any(each.then is tree.WhenEmpty.GAME_ENDS for each in study.contents.every(tree.RunsOut)):
        return
    outline = study.outline
    if outline.rounds or study.rounds or outline.first_to or outline.row_plan.brings_the_end:
        return
    if study.contents.has(tree.WinsIf, tree.Catch, tree.EmptyHandWins):
        return
    if not any(brings_the_end(line.phrase) for line in study.lines):
        endings = ["first to the finish wins"] if outline.board else []
        lanes = outline.row_plan.rows.values()
        endings += [
            f"the first {row.name} to {'finish' if row.lengths else 10} wins" for row in lanes
        ]
        endings += ["first to 50 wins"] if study.holdings.changes[SCORE] else []
        offers = [
            Offer(f"Add `{each}`", [Insert(study.turn, each, is_after=False)])
            for each in (*endings, "play 5 rounds")
        ]
        message = "No rule says when this game ends, so it goes on for ever."
        yield Finding(study.turn.at, "never-ends", message, offers)


def nobody_scores(study: Study) -> Iterator[Finding]:
    outline = study.outline
    if (
        not (study.rounds or outline.row_plan.brings_the_end)
        or outline.ranked_by
        or study.holdings.changes[SCORE]
        or outline.can_be_won
        or outline.can_go_out
        or study.contents.has(tree.MostCardsWins)
    ):
        return
    offers = [offer for name in _growing(study) for offer in counting_at_the_end(study, name)]
    offers += [_adding(study, "set your score to your token")] if outline.board else []
    offers += [_adding(study, "add the roll to your score"), _adding(study, "you score 1")]
    message = "The best score wins, but no rule ever changes a score, so every game is a draw."
    yield Finding(study.turn.at, "nobody-scores", message, offers)


CHECKS = (
    goal_already_reached,
    first_to_is_highest,
    goal_out_of_reach,
    tokens_never_move,
    never_ends,
    nobody_scores,
)
