"""Writes out every step of a match. It uses only the public API, so any version can run it."""

import json
import traceback
from itertools import count, groupby
from pathlib import Path
from random import Random

from thunderpig import Choice, Match, Over, Roll, ThunderpigError, compile_rules, throw
from thunderpig.bots.roster import bots_for

NAMES = ("Ada", "Bo", "Cy", "Di", "Ed", *(f"Pupil {number}" for number in range(6, 41)))
STEP = "  > "


def playthrough(text, players, seed, *, options=None, steps=None, most_steps=2000):
    """Takes `steps` if they are given, and otherwise steps at random from `seed`.

    `players` gives way to the nearest count that the text allows. The text that comes back ends in
    `over`, `unfinished`, `mistake` (met in play), `refused` or `crash`.
    """
    source = Random(seed)
    stored = iter(steps or ())

    def next_step(prompt):
        if steps is not None:
            return next(stored, None)
        return throw(prompt, source) if isinstance(prompt, Roll) else source.choice(prompt.options)

    lines = []
    try:
        for line in _played(compile_rules(text), players, options or {}, next_step, most_steps):
            lines.append(line)
    except ThunderpigError as error:
        lines += _objection(error)
    except Exception as error:  # noqa: BLE001 - a crash is one of the things compared
        where = traceback.extract_tb(error.__traceback__)[-1]
        lines.append(f"crash: {type(error).__name__} in {Path(where.filename).name}, {where.name}")
        lines.append(f"  {ascii(error)[:200]}")
    return "".join(f"{line}\n" for line in lines)


def steps_in(written):
    """The steps that a playthrough took."""
    lines = (line for line in written.split("\n") if line.startswith(STEP))
    return [json.JSONDecoder().raw_decode(line.removeprefix(STEP))[0] for line in lines]


def _played(rules, players, options, next_step, most_steps):
    counts = rules.player_counts
    game = rules(min(counts, key=lambda each: abs(each - players)), **options)
    leader = "lowest" if game.low_score_leads else "highest"
    yield f"game {_json(game.title)} for {counts[0]} to {counts[-1]}; {leader} score leads"
    for each in game.settings:
        yield f"setting {each.name} is {game.options[each.name]}: {each.wanted}"
    strategies = [bot for bot in bots_for(game) if bot.name not in ("random", "expert")]
    match = Match(game, NAMES[: game.players])
    yield f"start with {_scores(match)}"
    for number in count(1):
        prompt = match.prompt
        if isinstance(prompt, Over):
            yield f"over: winners {list(prompt.winners)}. {prompt.reason}"
            return
        yield f"{number}. seat {prompt.seat} {_asked(prompt)}"
        for bot in strategies if isinstance(prompt, Choice) else ():
            yield f"  strategy {_json(bot.name)} {_pick(bot, match)}"
        if number > most_steps or (step := next_step(prompt)) is None:
            yield "unfinished"
            return
        try:
            match.play(step)
        except Exception:
            yield f"{STEP}{_json(step)}"  # so that the step which failed can be taken again
            raise
        yield f"{STEP}{_json(step)} {_scores(match)}"
        yield f"  {match.narrate(match.moves[-1])}".rstrip()


def _asked(prompt):
    if isinstance(prompt, Choice):
        return f"chooses a {prompt.kind} from {_json(prompt.options)}"
    groups = (f"{len(list(alike))} {_die(die)}" for die, alike in groupby(prompt.dice))
    return f"rolls {' and '.join(groups)}"


def _die(faces):
    return f"d{len(faces)}" if faces == tuple(range(1, len(faces) + 1)) else _json(faces)


def _scores(match):
    scores, standings = match.game.scores(match.state), match.game.standings(match.state)
    if standings == scores:
        return f"scores {list(scores)}"
    return f"scores {list(scores)} standings {list(standings)}"


def _pick(bot, match):
    try:
        return f"picks {_json(bot.choose(match.game, match.state, Random(0)))}"
    except ThunderpigError as error:
        return f"meets a mistake on line {getattr(error, 'line', '?')}"


def _objection(error):
    if mistakes := getattr(error, "mistakes", None):
        lines = [each.line for each in mistakes]
        return [f"refused: lines {lines}", *(f"  {each.line}: {each.message}" for each in mistakes)]
    if hasattr(error, "line"):
        return [f"mistake: line {error.line}", f"  {error.message}"]
    return [f"mistake: {type(error).__name__}", f"  {error}"]


def _json(value):
    return json.dumps(value, ensure_ascii=False)
