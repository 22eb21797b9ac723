"""What players can count on: that the game ends, how long it takes, and that skill pays."""

from collections.abc import Iterator, Sequence
from statistics import median

from thunderpig.analysis.margins import Interval, share_interval
from thunderpig.analysis.playtest.evidence import Evidence
from thunderpig.analysis.playtest.findings.finding import (
    CERTAINTY,
    Bars,
    Finding,
    Matters,
    choosing,
    endings,
    in_100,
    plainly,
    spread,
)
from thunderpig.analysis.playtest.outcomes import SURE, Outcomes
from thunderpig.analysis.playtest.watching import Watched, minutes, most_steps
from thunderpig.core.words import counted
from thunderpig.lang.designed import Designed

_OFTEN_STUCK, _EXPERTS_OFTEN_STUCK, _OFTEN_EARLY = 0.01, 0.1, 1 / 3
_LESSON_MINUTES, _LONG_MINUTES, _FEWEST_GAMES = 45, 20, 8
_LITTLE_SKILL, _TOO_WIDE = 0.1, 0.2
_MOST_UNPLAYED = 20


def ending(evidence: Evidence) -> Iterator[Finding]:
    plain, good = evidence.plain, evidence.good
    hours = f"{minutes(most_steps(evidence.game)) / 60:.1f} hours"

    def finding(matters: Matters, says: str, advice: str = "") -> Finding:
        return Finding(CERTAINTY, "ending", matters, says, endings(evidence), advice)

    stuck = f"{in_100(plain.unfinished)} ran past {hours}"
    advice = "Add `play 10 rounds` or `first to 20 wins`, or check that someone can win."
    if plain.interval(plain.unfinished).low > _OFTEN_STUCK:
        if good and good.interval(good.unfinished).high < _EXPERTS_OFTEN_STUCK:
            says = f"Only good players are sure to finish. {plainly(evidence)}, {stuck}."
            yield finding(Matters.A_LOT, says)
        else:
            yield finding(Matters.BROKEN, f"It may never end: {stuck}.", advice)
    elif good and good.interval(good.unfinished).low > _EXPERTS_OFTEN_STUCK:
        says = f"Good players can make it last for ever. They do in {in_100(good.unfinished)}."
        yield finding(Matters.A_FLAW, says, "Add `play 10 rounds`, or make waiting cost something.")
    elif plain.unfinished >= _OFTEN_STUCK / 10:
        yield finding(Matters.SOMEWHAT, f"It can drag on: {stuck}.")


def early_end(evidence: Evidence) -> Iterator[Finding]:
    ended = evidence.ended
    # In some games one player throws for all, so not everyone need ever take a step.
    everyone = max((each.players for each in evidence.games), default=0)
    early = sum(each.players < everyone for each in ended)
    if everyone == 1 and len(wins := evidence.plain.wins) > 1 and wins[0] == 1:
        early = len(ended)
    if share_interval(early, len(ended), SURE).low > _OFTEN_EARLY:
        says = f"It is over before everyone has had a turn, in {in_100(early / len(ended))}."
        advice = "Make it harder to win, so that one turn is not enough."
        yield Finding(CERTAINTY, "early", Matters.BROKEN, says, endings(evidence), advice)


def length(evidence: Evidence) -> Iterator[Finding]:
    if not (ended := evidence.ended):
        return
    turns, time = [each.turns for each in ended], _usual_minutes(ended)
    has_turns = median(turns) > 1
    says = f"A usual game takes {_about(time)}."
    if has_turns:
        says = f"A usual game takes {counted(round(median(turns)), 'turn')}, or {_about(time)}."
    good = [each for each in evidence.good_games if each.winners is not None]
    if len(good) >= _FEWEST_GAMES:
        ended, plain_time, time = good, time, _usual_minutes(good)
        if abs(time - plain_time) >= max(1, plain_time / 4):
            says = f"{says} With good play, it takes {_about(time)}."
    too_long = sum(minutes(each.steps) > _LESSON_MINUTES for each in ended)
    matters, advice = Matters.A_LOT if time > _LONG_MINUTES else Matters.SOMEWHAT, ""
    if share_interval(too_long, len(ended), SURE).low > 0.5:
        matters, advice = Matters.A_FLAW, "That is more than a lesson. Bring the end nearer."
    bars = spread("turns", turns) if has_turns else None
    yield Finding(CERTAINTY, "length", matters, says, endings(evidence), advice, bars)


def _usual_minutes(games: Sequence[Watched]) -> float:
    return minutes(median(each.steps for each in games))


def _about(time: float) -> str:
    return "under a minute" if time < 1 else f"about {counted(round(time), 'minute')}"


def skill(evidence: Evidence) -> Iterator[Finding]:
    if found := evidence.skill:
        share, won = found.wins / found.games, share_interval(found.wins, found.games, SURE)
        experts = "A team of experts" if evidence.game.teams else "An expert"
        figures = (
            f"{experts} beats random play in {in_100(share)}, "
            f"where luck alone wins {round(100 * found.by_luck)}."
        )
        yield from _skill(evidence, share, found.by_luck, won, figures)
    elif len(evidence.game.sides) == 1 and evidence.good:
        yield from _alone(evidence, evidence.good)


def _alone(evidence: Evidence, good: Outcomes) -> Iterator[Finding]:
    plain, plain_play = evidence.plain, plainly(evidence)
    [expert], [by_luck] = good.wins, plain.wins
    if not (by_luck in (0, 1) and abs(expert - by_luck) < 1e-6):
        figures = f"Good play wins {in_100(expert)}. {plain_play}, it is {in_100(by_luck)}."
        yield from _skill(evidence, expert, by_luck, good.interval(expert), figures)
    elif good.score is not None and plain.score is not None:
        says = f"Good play scores about {good.score:.1f}. {plain_play}, it is {plain.score:.1f}."
        yield Finding(CERTAINTY, "skill", Matters.SOMEWHAT, says, choosing(evidence))


def _skill(
    evidence: Evidence, expert: float, by_luck: float, won: Interval, figures: str
) -> Iterator[Finding]:
    bars = Bars("", "wins", (("expert", expert), ("by luck", by_luck)))
    is_much = expert - by_luck > _LITTLE_SKILL * by_luck
    if won.low > by_luck and is_much:
        says = f"Skill counts. {figures}"
        yield Finding(CERTAINTY, "skill", Matters.SOMEWHAT, says, choosing(evidence), "", bars)
    elif won.high - won.low <= _TOO_WIDE and not is_much and not evidence.game.has_secrets:
        says, advice = f"Skill makes little difference. {figures}", "Put more at stake in a choice."
        yield Finding(CERTAINTY, "skill", Matters.A_LOT, says, choosing(evidence), advice, bars)


def unplayed_lines(evidence: Evidence) -> list[int]:
    if not (evidence.is_complete and isinstance(game := evidence.game, Designed)):
        return []
    good = evidence.good_spectator.lines_played if evidence.good_spectator else set()
    return sorted(game.design.lines_of_play - evidence.spectator.lines_played - good)


def never_ran(evidence: Evidence) -> Iterator[Finding]:
    if lines := unplayed_lines(evidence):
        games = counted(len(evidence.games) + len(evidence.good_games), "game")
        says = f"{counted(len(lines), 'line')} never ran, in {games}."
        advice = "Check that it can happen. If it can, it is very rare."
        shown = tuple(lines[:_MOST_UNPLAYED])
        yield Finding(CERTAINTY, "never-ran", Matters.A_LOT, says, shown, advice)
