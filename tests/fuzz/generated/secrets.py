"""Makes up texts with secret picks and secret dice, in English, each with its own reading."""

from collections import Counter
from textwrap import indent

from .phrases import Phrase, in_order
from .reading import Reading
from .text import Generated

HANDS = ("Rock", "Paper", "Scissors")
BEATEN_BY = {"Rock": "Scissors", "Paper": "Rock", "Scissors": "Paper"}
HIDING = ("secretly {}", "{} in secret", "{} and keeps it secret")
# Each looks at what its seat may not know.
PEEKING = {
    "number": "if the next player's pick is 1: pick 2\nif the previous player's pick is 2: pick 3",
    "hand": "if the next player's hand is rock: pick paper\npick scissors",
    "dice": "if the number of 1s in everyone's dice is at least 2: pick 2\npick 1",
    "guess": "pick the code",
}


def _gain(t, seats, points):
    for seat in seats:
        t.names["score", seat] += points


def _alone(seats):
    return seats if len(seats) == 1 else []


def _with(values, wanted):
    return [seat for seat, value in values.items() if value == wanted]


def _ask(t, seats, options):
    was, answers = t.me, {}
    for t.me in seats:
        answers[t.me] = t.ask({str(each): each for each in options})
    t.me = was
    return answers


def _all_pick(source, name, words, options):
    def read(t):
        t.names[name] = _ask(t, t.everyone, options)

    hiding = source.choice((*HIDING, "{} at the same time"))
    return Phrase(f"{source.choice(['everyone', 'each player'])} {hiding.format(words)}", read)


def _prize(source, name, winners):
    """`winners` has who each wording means, given everyone's secret by seat."""
    who, points = source.choice(sorted(winners)), source.randint(1, 4)
    words = f"{who} {source.choice(['gets', 'scores'])} {points} points"
    return Phrase(words, lambda t: _gain(t, winners[who](t.names[name]), points))


def _unique(picks):
    return [each for each, count in Counter(picks.values()).items() if count == 1]


def _numbers(source):
    most = source.randint(3, 4)
    winners = {
        "whoever picked highest": lambda picks: _alone(_with(picks, max(picks.values()))),
        "whoever picked lowest": lambda picks: _alone(_with(picks, min(picks.values()))),
        "the lowest unique number": lambda picks: _with(picks, min(_unique(picks), default=0)),
        "anyone who picked 2": lambda picks: _with(picks, 2),
        "if the picks match, everyone": lambda picks: picks if len({*picks.values()}) == 1 else [],
    }
    picking = _all_pick(source, "pick", f"picks a number from 1 to {most}", range(1, most + 1))
    showing = [Phrase("show the picks", lambda t: None)] * (source.random() < 0.3)
    return [picking, *showing, *(_prize(source, "pick", winners) for _ in range(2))]


def _hands(source):
    def best(picks):
        beaten = {seat: [*picks.values()].count(BEATEN_BY[picks[seat]]) for seat in picks}
        return _alone(_with(beaten, max(beaten.values())))

    winners = {
        "the winner": best,
        "anyone whose hand is paper": lambda picks: _with(picks, "Paper"),
    }
    rules = ", ".join(f"{one} beats {other}".lower() for one, other in BEATEN_BY.items())
    picking = _all_pick(source, "hand", "picks a hand: rock, paper or scissors", HANDS)
    return [picking, Phrase(rules, lambda t: None), _prize(source, "hand", winners)]


def _dice(source):
    count, face = source.randint(1, 2), source.randint(1, 3)

    def read(t):
        was, faces = t.me, []
        for seat in t.everyone:
            t.me = seat
            faces += [thrown for thrown, _ in t.throw([(1, 2, 3)] * count)]
        t.me = was
        _gain(t, _with(_ask(t, t.everyone, range(3)), faces.count(face)), 2)

    words = f"""everyone {source.choice(HIDING).format(f"rolls {count} dice with 3 sides")}
everyone picks a bet from 0 to 2 in the open
{source.choice(["show everyone's dice", "everyone shows their dice"])}
anyone whose bet is the number of {face}s in everyone's dice gets 2 points"""
    return [Phrase(words, read)]


def _guessing(source):
    def read(t):
        code = _ask(t, [t.me], (1, 2, 3))[t.me]
        _gain(t, _with(_ask(t, t.others, (1, 2, 3)), code), 3)

    words = f"""{source.choice(["secretly pick a", "think of a", "pick a secret"])} code from 1 to 3
everyone else guesses {source.choice(["it", "a number from 1 to 3"])}
anyone who guessed right gets 3 points"""
    return [Phrase(words, read)]


PARTS = {"number": _numbers, "hand": _hands, "dice": _dice, "guess": _guessing}


def with_secrets(source):
    players, kinds = source.choice([2, 2, 3, 4]), source.sample(sorted(PARTS), source.randint(1, 2))
    reading = Reading(players, set(), None, rounds=source.randint(1, 3))
    is_a_turn = "guess" in kinds or source.random() < 0.3
    body = in_order(*(line for kind in kinds for line in PARTS[kind](source)))
    reading.sections["turn" if is_a_turn else "round"] = body
    text = f"""for {players} players
play {reading.rounds} rounds
{"on your turn" if is_a_turn else "each round"}:
{indent(body.words, "    ")}
strategy "Peek":
{indent(PEEKING[kinds[0]], "    ")}
"""
    return Generated(text, players, {}, reading.after)
