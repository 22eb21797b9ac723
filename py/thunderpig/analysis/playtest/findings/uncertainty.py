"""How long the result stays open, and how often there is none."""

from collections.abc import Iterator, Sequence
from statistics import fmean, median

from thunderpig.analysis.margins import share_interval
from thunderpig.analysis.playtest.evidence import Evidence
from thunderpig.analysis.playtest.findings.finding import (
    UNCERTAINTY,
    Bars,
    Finding,
    Matters,
    few,
    in_100,
    plainly,
    scoring,
)
from thunderpig.analysis.playtest.outcomes import SURE
from thunderpig.analysis.playtest.watching import MOMENTS, Watched, comebacks
from thunderpig.core.words import counted

_SOME_DRAWS, _MANY_DRAWS = 0.05, 0.25
_EARLY, _RUNAWAY, _FEW_COMEBACKS = 0.3, 0.9, 0.1


def draws(evidence: Evidence) -> Iterator[Finding]:
    if len(evidence.game.sides) == 1:
        return
    plays = {plainly(evidence): evidence.plain}
    if evidence.good and evidence.good.games != 0:
        plays["With good play"] = evidence.good
    surely = {play: each.interval(each.undecided).low for play, each in plays.items()}
    play = max(surely, key=surely.__getitem__)
    if surely[play] < _SOME_DRAWS:
        return
    outcomes, lines = plays[play], few(evidence.landmarks.draws) if evidence.landmarks else ()
    is_shared = outcomes.draws >= outcomes.undecided / 2
    says = f"There is no single winner in {in_100(outcomes.undecided)}."
    if evidence.has_choices:
        says = f"{play}, there is no single winner in {in_100(outcomes.undecided)}."
    if surely[play] <= _MANY_DRAWS:
        yield Finding(UNCERTAINTY, "draws", Matters.BY_THE_WAY, says, lines)
        return
    advice = "Add a tie-break under `at the end:`." if is_shared else "Make it easier to win."
    yield Finding(UNCERTAINTY, "draws", Matters.A_FLAW, says, lines, advice)


def leads(evidence: Evidence) -> Iterator[Finding]:
    ended, sides = evidence.ended, len(evidence.game.sides)
    if sides == 1 or not ended or not _held(ended, 0.5)[1]:
        return
    # With one go each, whoever has yet to play only seems to be behind.
    if max(median(each.turns for each in ended), median(each.changes for each in ended)) <= sides:
        return
    counts = {moment: _held(ended, moment) for moment in MOMENTS}
    holds = tuple((f"{moment:.0%}", won / led) for moment, (won, led) in counts.items() if led)
    bars, lines = Bars("how far into the game", "leader wins", holds), scoring(evidence)
    on = f" on {amount.replace('_', ' ')}" if (amount := evidence.yardstick.amount) else ""
    won, led = counts[_EARLY]
    if 2 * led >= len(ended) and share_interval(won, led, SURE).low > _RUNAWAY:
        says = f"The leader runs away with it: whoever leads{on} early wins {in_100(won / led)}."
        advice = "Help whoever is behind, not whoever is ahead."
        yield Finding(UNCERTAINTY, "runaway", Matters.A_FLAW, says, lines, advice, bars)
        return
    share, changes = comebacks(ended) / len(ended), fmean(each.lead_changes for each in ended)
    times = f"{counted(round(10 * changes), 'time')} in 10 games"
    if changes >= 1:
        times = "once a game" if changes < 1.5 else f"{round(changes)} times a game"
    says = (
        f"Someone who is behind{on} at halfway comes back to win in {in_100(share)}. "
        f"The lead changes hands about {times}."
    )
    is_rare = share_interval(comebacks(ended), len(ended), SURE).high < _FEW_COMEBACKS
    matters = Matters.A_LOT if is_rare else Matters.SOMEWHAT
    advice = "For more comebacks, raise the stakes late in the game." if is_rare else ""
    yield Finding(UNCERTAINTY, "comebacks", matters, says, lines, advice, bars)


def _held(games: Sequence[Watched], moment: float) -> tuple[int, int]:
    """Of the won games with one leader at that moment: how many that side won, and how many in all."""
    place = MOMENTS.index(moment)
    led = [(each.leaders[place], each.winners) for each in games if each.winners]
    kept = [ahead[0] in winners for ahead, winners in led if len(ahead) == 1]
    return sum(kept), len(kept)
