"""Turns evidence into sentences. An alarm needs three standard errors, so that noise raises none."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import mean, median
from typing import NamedTuple

from thunderpig.analysis.margins import share_interval
from thunderpig.analysis.playtest.evidence import Evidence
from thunderpig.analysis.playtest.watching import MOMENTS, SECONDS_A_STEP, Watched
from thunderpig.core.game import AnyGame
from thunderpig.core.words import counted, listed, ordinal

CERTAINTY, UNCERTAINTY, RISK = "Certainty", "Uncertainty", "Risk"
_SURE = 3.0
_LESSON_MINUTES, _LONG_WAIT_MINUTES = 45, 10
_UNFAIR, _MANY_DRAWS, _RUNAWAY = 0.6, 0.25, 0.9
_ENOUGH_OFFERS = 60
_NOT_YET = "Not enough games yet."


class Bars(NamedTuple):
    across: str
    up: str
    values: Sequence[tuple[str, float]]


class Finding(NamedTuple):
    heading: str
    measure: str
    says: str
    try_this: str
    bars: Bars | None = None
    is_alarm: bool = False
    lines: Sequence[int] = ()


def findings(evidence: Evidence) -> list[Finding]:
    games = evidence.games
    ended = [game for game in games if game.winners is not None]
    found = [_ending(games, ended)]
    if ended:
        found += [_length(ended), _skill(evidence)]
        if len(evidence.game.sides) > 1:
            found += [_seats(ended, evidence.game), _draws(ended), *_leads(ended)]
    found += _choices(evidence)
    if ended:
        found.append(_swings(ended, evidence.spectator.swing_unit))
        if any(game.steps_out for game in ended):
            found.append(_waiting(ended))
    return found


def minutes(steps: float) -> float:
    return steps * SECONDS_A_STEP / 60


def comebacks(games: Sequence[Watched], moment: float = 0.5) -> tuple[int, int]:
    """Of the won games that had a leader at that moment: how many someone else won, and how many in all."""
    place = MOMENTS.index(moment)
    led = [game for game in games if game.winners and game.leaders[place] is not None]
    return sum(game.leaders[place] not in (game.winners or ()) for game in led), len(led)


def _of_100(hits: float, tries: int) -> str:
    share = round(100 * hits / tries)
    return f"about {share} in 100" if 0 < share < 100 else f"{hits:g} of {tries:,}"


def _spread(across: str, values: Sequence[int]) -> Bars:
    low, high = min(values), max(values)
    width = (high - low) // 6 + 1
    counts = Counter(value - (value - low) % width for value in values)

    def label(start: int) -> str:
        return f"{start}–{start + width - 1}" if width > 1 else str(start)

    return Bars(
        across, "games", [(label(n), counts[n] / len(values)) for n in range(low, high + 1, width)]
    )


def _ending(games: Sequence[Watched], ended: Sequence[Watched]) -> Finding:
    stuck = len(games) - len(ended)
    bars = Bars("", "games", [("ended", len(ended) / len(games)), ("did not", stuck / len(games))])
    if not stuck:
        says, advice = (
            f"It ended in all {len(games):,} games.",
            "Could it end sooner, and still be fair?",
        )
    else:
        hours = minutes(max(game.steps for game in games)) / 60
        says = f"It may never end: {_of_100(stuck, len(games))} games ran past {hours:.1f} hours."
        advice = "Add `play 10 rounds` or `first to 20 wins`, or check that someone can win."
    return Finding(
        CERTAINTY, "ending", says, advice, bars, share_interval(stuck, len(games), _SURE).low > 0.01
    )


def _length(ended: Sequence[Watched]) -> Finding:
    turns, time = [game.turns for game in ended], minutes(median(game.steps for game in ended))
    too_long = sum(minutes(game.steps) > _LESSON_MINUTES for game in ended)
    is_long = share_interval(too_long, len(ended), _SURE).low > 0.5
    about = "under a minute" if time < 1 else f"about {counted(round(time), 'minute')}"
    says = f"A usual game takes {counted(round(median(turns)), 'turn')}, or {about}."
    advice = (
        "That is more than a lesson. Lower the goal."
        if is_long
        else "Change the goal or the rounds to suit your time."
    )
    return Finding(CERTAINTY, "length", says, advice, _spread("turns", turns), is_long)


def _skill(evidence: Evidence) -> Finding:
    shares, sides = evidence.expert_shares, len(evidence.game.sides)
    if not any(game.choices for game in evidence.games):
        says = "Skill never beats luck here, since nobody has a choice to make."
        return Finding(
            CERTAINTY, "skill", says, "Let players decide how many dice to roll, or when to stop."
        )
    if sides > 1:
        by_luck = mean(bool(game.winners) for game in evidence.games) / sides
    else:
        by_luck = mean(bool(game.winners) for game in evidence.games)
        if by_luck in (0, 1):
            says = "Playing alone at random always ends the same way, so wins cannot show skill."
            return Finding(
                CERTAINTY, "skill", says, "Set the table up for two players, and test again."
            )
    low, high = share_interval(sum(shares), len(shares), _SURE)
    if low <= by_luck and high - low > 0.2:
        says = f"Does skill beat luck? {_NOT_YET} The expert has played {len(shares)}."
        return Finding(CERTAINTY, "skill", says, "Play it yourselves, and see who wins.")
    bars = Bars("", "wins", [("expert", mean(shares)), ("by luck", by_luck)])
    experts = "a team of experts" if evidence.game.teams else "an expert"
    won = f"{experts} won {_of_100(sum(shares), len(shares))} games against random play"
    won += f", where luck alone wins about {round(100 * by_luck)}"
    if low > by_luck:
        return Finding(
            CERTAINTY,
            "skill",
            f"Skill counts: {won}.",
            "Can a beginner still win now and then?",
            bars,
        )
    if evidence.game.has_secrets:
        says = "Does skill beat luck? Bots cannot tell here: they never bluff, or read a face."
        return Finding(CERTAINTY, "skill", says, "Play it yourselves. Can you guess each other?")
    advice = "Make the choices matter more: raise their stakes."
    return Finding(CERTAINTY, "skill", f"Skill makes little difference: {won}.", advice, bars)


def _seats(ended: Sequence[Watched], game: AnyGame) -> Finding:
    """In a game of teams, it is the teams that are compared."""
    sides, what = range(len(game.sides)), "team" if game.teams else "seat"
    names = game.team_names or [ordinal(seat + 1) for seat in sides]
    wins = [sum(each.winners == (side,) for each in ended) for side in sides]
    best, worst = wins.index(max(wins)), wins.index(min(wins))
    bars = Bars(what, "wins", [(names[side], wins[side] / len(ended)) for side in sides])
    # The best and the worst of many seats are further apart by luck alone.
    z, between = _SURE + math.log(len(sides) / 2) / 2, wins[best] + wins[worst]
    if share_interval(wins[best], between, z).low <= 0.5:
        says = f"No {what} stands out, in {len(ended):,} games."
        return Finding(UNCERTAINTY, "seats", says, "Does that hold with more players?", bars)
    being = "team" if game.teams else "going"
    says = (
        f"{being.title()} {names[best]} wins {_of_100(wins[best], len(ended))} games, "
        f"and {being} {names[worst]} wins {_of_100(wins[worst], len(ended))}."
    )
    advice = f"Give everyone the same number of turns, or give the weaker {what} a head start."
    if len(game.sides[best]) > len(game.sides[worst]):
        advice = "It has more players. Make the teams equal, or give the smaller one a head start."
    return Finding(UNCERTAINTY, "seats", says, advice, bars, wins[best] / between > _UNFAIR)


def _draws(ended: Sequence[Watched]) -> Finding:
    draws = sum(len(game.winners or ()) != 1 for game in ended)
    bars = Bars("", "games", [("one winner", 1 - draws / len(ended)), ("draw", draws / len(ended))])
    is_common = share_interval(draws, len(ended), _SURE).low > _MANY_DRAWS
    says = (
        f"There was no single winner in {_of_100(draws, len(ended))} games."
        if draws
        else "No game was a draw."
    )
    advice = "Add a tie-break under `at the end:`." if draws else "Would a shared win ever be fun?"
    return Finding(UNCERTAINTY, "draws", says, advice, bars, is_common)


def _leads(ended: Sequence[Watched]) -> Iterator[Finding]:
    turned, led = comebacks(ended)
    if not led:
        says = "Halfway through, the scores never showed who was winning."
        yield Finding(UNCERTAINTY, "comebacks", says, "Would players like to see who is ahead?")
        return
    changes = [game.lead_changes for game in ended]
    says = (
        f"The lead changes hands about {counted(round(10 * mean(changes)), 'time')} in 10 games. "
        f"Someone comes back from behind at halfway in {_of_100(turned, led)} games."
    )
    advice = "For more comebacks, raise the stakes late in the game."
    yield Finding(UNCERTAINTY, "comebacks", says, advice, _spread("changes of lead", changes))

    counts = {moment: comebacks(ended, moment) for moment in MOMENTS[::2]}
    holds = [
        (f"{moment:.0%}", 1 - lost / games) for moment, (lost, games) in counts.items() if games
    ]
    lost, games = comebacks(ended, 0.3)
    is_runaway = share_interval(games - lost, games, _SURE).low > _RUNAWAY
    clear_from = median(game.clear_from for game in ended)
    says = f"The winner is usually ahead for the last {1 - clear_from:.0%} of the game."
    if is_runaway:
        says = f"The leader runs away with it: an early leader won {_of_100(games - lost, games)} games."
    advice = (
        "Help whoever is behind, not whoever is ahead."
        if is_runaway
        else "The shorter that is, the more exciting the finish."
    )
    yield Finding(
        UNCERTAINTY,
        "runaway",
        says,
        advice,
        Bars("how far into the game", "leader wins", holds),
        is_runaway,
    )


def _choices(evidence: Evidence) -> Iterator[Finding]:
    counts, studied = [game.choices for game in evidence.games], evidence.studied
    if not any(counts):
        says = "Nobody ever has a choice, so nobody can take a risk."
        yield Finding(
            RISK,
            "choices",
            says,
            "Add a `choose:`, with one safe option and one risky one.",
            None,
            True,
        )
        return
    says = f"A usual game has {counted(round(median(counts)), 'choice')}."
    yield Finding(
        RISK, "choices", says, "A few hard choices beat many easy ones.", _spread("choices", counts)
    )
    if not studied:
        return
    kinds = Counter(each.kind for each in studied)
    names = {"gamble": "gamble", "easy": "clear best", "fake": "no difference"}
    bars = Bars("", "choices", [(names[kind], kinds[kind] / len(studied)) for kind in names])  # type: ignore[index]
    by_line = Counter(each.line for each in studied)
    fakes = Counter(each.line for each in studied if each.kind == "fake")
    fake_lines = [line for line, count in fakes.items() if count == by_line[line] >= 3]
    says = (
        f"Of {len(studied)} choices that were tried every way, {kinds['gamble']} were real gambles."
    )
    advice = "In a gamble, each option is sometimes the one that you wish you had picked."
    if fake_lines:
        says, advice = (
            "A choice makes no difference: every option does the same.",
            "Make its options do different things.",
        )
    yield Finding(
        RISK, "gambles", says, advice, bars, bool(fake_lines), [line for line in fake_lines if line]
    )
    yield from _options(evidence, fake_lines)


def _options(evidence: Evidence, fake_lines: Sequence[int]) -> Iterator[Finding]:
    offered, picked = evidence.spectator.offered, evidence.spectator.picked
    known = [
        key
        for key, count in offered.most_common()
        if count >= _ENOUGH_OFFERS and key[0] not in fake_lines
    ]
    known = [key for key in known if not key[1].startswith("seat ")]
    if not known:
        if not evidence.is_complete:
            yield Finding(
                RISK, "options", f"Is any option always best? {_NOT_YET}", "Which would you pick?"
            )
        return
    bars = Bars(
        "option",
        "expert picks it",
        [(key[1][:10], picked[key] / offered[key]) for key in known[:6]],
    )
    always = [key for key in known if picked[key] == offered[key]]
    never = [key for key in known if not picked[key]]
    says, advice = "Each option is sometimes the best.", "Can you explain when?"
    if always:
        labels = listed(f"“{label}”" for _, label in always[:3])
        says = f"The expert picked {labels} every time that it could."
        advice = "Give it a cost or a danger."
    elif never:
        says, advice = (
            f"The expert never picked {listed((f'“{label}”' for _, label in never[:4]), 'or')}.",
            "Give it a bigger reward.",
        )
    lines = sorted({line for line, _ in always or never if line})
    yield Finding(RISK, "options", says, advice, bars, bool(always), lines)


def _swings(ended: Sequence[Watched], unit: str) -> Finding:
    swings = [game.biggest_swing for game in ended]
    usual = counted(round(median(swings)), unit)
    says = f"A game's biggest swing is usually {usual}. The biggest of all was {max(swings):,}."
    return Finding(
        RISK, "swings", says, "Rare big swings make good stories.", _spread(f"{unit}s", swings)
    )


def _waiting(ended: Sequence[Watched]) -> Finding:
    waits = [round(minutes(game.steps_out)) for game in ended]
    long_waits = sum(wait > _LONG_WAIT_MINUTES for wait in waits)
    is_long = share_interval(long_waits, len(waits), _SURE).low > 0.5
    says = f"The first player out usually waits about {counted(round(median(waits)), 'minute')}."
    return Finding(
        RISK,
        "waiting",
        says,
        "Give those who are out something to do.",
        _spread("minutes", waits),
        is_long,
    )
