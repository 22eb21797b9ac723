"""What players can choose to risk, and what they can lose."""

from collections.abc import Iterator
from statistics import median

from thunderpig.analysis.margins import share_interval
from thunderpig.analysis.playtest.choices import Studied
from thunderpig.analysis.playtest.evidence import Evidence
from thunderpig.analysis.playtest.findings.finding import (
    RISK,
    Finding,
    Matters,
    Options,
    few,
    scoring,
    spread,
)
from thunderpig.analysis.playtest.outcomes import SURE
from thunderpig.analysis.playtest.watching import minutes
from thunderpig.core.words import counted, listed
from thunderpig.lang.designed import Designed

# What always taking one option must gain in a game, to be called the only one worth taking.
_CLEAR_EDGE = {"exactly": 0.03, "well": 0.08, "at random": 0.08}
_HARDLY_ANY_STAKE, _STANDS_OUT, _MOST_NAMED = 0.01, 0.1, 5
_BIG_SWING, _SMALLEST_SWING, _TURNS_EACH = 0.5, 4, 3
_SOME_WAIT_MINUTES, _LONG_WAIT_MINUTES = 2, 10


def choices(evidence: Evidence) -> Iterator[Finding]:
    if not evidence.has_choices:
        says = "Nobody ever has a choice, so nobody can take a risk, and skill never counts."
        advice = "Add a `choose:`, with one safe option and one risky one."
        lines = evidence.landmarks.turn if evidence.landmarks else ()
        yield Finding(RISK, "choices", Matters.A_GAP, says, lines, advice)
    found = list(_of_each_choice(evidence))
    # A table in which nothing stands out is shown only if there is no other.
    yield from [each for each in found if each.matters is not Matters.BY_THE_WAY] or found[:1]


def _of_each_choice(evidence: Evidence) -> Iterator[Finding]:
    for studied in sorted(evidence.choices, key=lambda each: -each.times * (each.stake or 0)):
        if studied.is_fake:
            says = "This choice makes no difference: every option does the same."
            advice = "Make its options do different things."
            yield Finding(RISK, "gambles", Matters.A_FLAW, says, few([studied.line]), advice)
        elif studied.options or studied.rule:
            matters, says, advice = _verdict(evidence, studied)
            lines, options = few([studied.line]), _options(evidence, studied)
            yield Finding(RISK, "options", matters, says, lines, advice, options=options)


def _verdict(evidence: Evidence, studied: Studied) -> tuple[Matters, str, str]:
    """How much it matters, what to say, and what to try."""
    always, stake = studied.always, studied.stake
    if always and studied.edge * studied.times >= _CLEAR_EDGE[evidence.weighs]:
        says = f"“{always}” is always the best option, so this is no real choice."
        return Matters.A_FLAW, says, f"Give “{always}” a cost or a danger."
    if not studied.is_secret and stake is not None and stake * studied.times < _HARDLY_ANY_STAKE:
        says = "This choice hardly matters: its options come out almost the same."
        return Matters.SOMEWHAT, says, "Make one option safer, and another pay more."
    if _is_guessing(evidence):
        return Matters.BY_THE_WAY, "The expert found no way to choose that beats random play.", ""
    matters, says = _how_to_choose(evidence, studied)
    if not studied.never or len(studied.never) > _MOST_NAMED:
        return matters, says, ""
    never = listed((f"“{each}”" for each in studied.never), "or")
    is_a_number = all(each.isdecimal() for each in studied.never)
    advice = "" if is_a_number else f"Give {never} a bigger reward."
    return matters, f"{says} The expert never picks {never}.", advice


def _is_guessing(evidence: Evidence) -> bool:
    """An expert that has only learnt the game shows its worth by winning."""
    skill = evidence.skill
    if evidence.weighs != "well" or not skill:
        return False
    return share_interval(skill.wins, skill.games, SURE).low <= skill.by_luck


def _how_to_choose(evidence: Evidence, studied: Studied) -> tuple[Matters, str]:
    if rule := studied.rule:
        count = round(100 * rule.agreement)
        how_often = "nearly every time" if count >= 99 else f"about {count} times in 100"
        return Matters.A_LOT, f"{rule.words} That is what the expert does, {how_often}."
    picked = [each for each in studied.options if each.picked]
    if studied.is_secret and len(picked) > 1:
        mix = listed(f"“{each.label}” {each.picked or 0:.0%}" for each in picked)
        return Matters.A_LOT, f"The expert mixes its picks, so that it cannot be guessed: {mix}."
    if studied.is_secret and picked:
        return Matters.A_LOT, f"The expert picks “{picked[0].label}”, whatever the other side does."
    if studied.stake is not None:
        return Matters.SOMEWHAT, "This choice takes thought: no simple rule matches the expert."
    known = sorted((each.worth, each.label) for each in studied.options if each.worth is not None)
    if len(known) > 1 and not evidence.is_score and known[-1][0] - known[-2][0] >= _STANDS_OUT:
        return Matters.SOMEWHAT, f"“{known[-1][1]}” does best, when the rest is played at random."
    return Matters.BY_THE_WAY, "No option stands out, when the rest is played at random."


def _options(evidence: Evidence, studied: Studied) -> Options | None:
    result = "What you go on to score" if evidence.is_score else "How often you go on to win"
    play = "at random" if evidence.weighs == "at random" else "well"
    caption = f"{result}, if the rest is played {play}"
    return Options(caption, evidence.is_score, tuple(studied.options)) if studied.options else None


def swings(evidence: Evidence) -> Iterator[Finding]:
    ended, game = evidence.ended, evidence.game
    if not ended or median(each.changes for each in ended) < _TURNS_EACH * len(game.sides):
        return
    unit = evidence.yardstick.amount or "points"
    if isinstance(game, Designed) and not evidence.yardstick.amount:
        if game.is_race and game.design.keeps_score:  # points and squares do not add up
            return
        unit = "squares" if game.is_race else game.design.scored_in[1]
    sizes = [round(each.biggest_swing) for each in ended]
    swing, highest = round(median(sizes)), round(median(each.highest for each in ended))
    if swing >= max(_SMALLEST_SWING, _BIG_SWING * highest):
        says = (
            f"One step can decide it. The biggest swing is usually {swing:,} {unit}, "
            f"where a whole game comes to about {highest:,}."
        )
        bars = spread(unit, sizes)
        yield Finding(RISK, "swings", Matters.SOMEWHAT, says, scoring(evidence), "", bars)


def waiting(evidence: Evidence) -> Iterator[Finding]:
    waits = [round(minutes(each.steps_out)) for each in evidence.ended]
    if not waits or median(waits) < _SOME_WAIT_MINUTES:
        return
    long_waits = sum(wait > _LONG_WAIT_MINUTES for wait in waits)
    is_long = share_interval(long_waits, len(waits), SURE).low > 0.5
    says = f"The first player out usually waits about {counted(round(median(waits)), 'minute')}."
    yield Finding(
        RISK,
        "waiting",
        Matters.A_FLAW if is_long else Matters.SOMEWHAT,
        says,
        few(evidence.landmarks.going_out) if evidence.landmarks else (),
        "Give those who are out something to do, or a way back in." if is_long else "",
        spread("minutes", waits),
    )
