"""Chances, in words for a reader of 11."""

import math

_FRIENDLY = (2, 3, 4, 5, 6, 8, 10)
_CLOSE_ENOUGH = 0.015
_RARE = 0.07


def in_words(chance: float) -> str:
    """`about 1 in 3`."""
    if not 1e-6 < chance < 1 - 1e-6:
        return _extreme(chance)
    if chance < _RARE:
        return f"about 1 in {_round_number(1 / chance):,}"
    if chance > 1 - _RARE:
        out_of = _round_number(1 / (1 - chance))
        return f"about {out_of - 1:,} in {out_of:,}"
    for out_of in _FRIENDLY:
        if abs(round(chance * out_of) / out_of - chance) <= _CLOSE_ENOUGH:
            return f"about {round(chance * out_of)} in {out_of}"
    return in_hundred(chance)


def in_hundred(chance: float) -> str:
    """For chances that are to be compared. It reads well after "wins"."""
    if chance in (0, 1):
        return f"{round(chance * 100)} in 100"
    is_rare = 1e-6 < chance < 0.01 or 0.99 < chance < 1 - 1e-6
    return in_words(chance) if is_rare else f"about {round(chance * 100)} in 100"


def times_in(share: float) -> str:
    """How often to do something: `about 2 times in 7`."""
    for out_of in (*range(2, 13), 20, 100):
        times = round(share * out_of)
        if 0 < times < out_of and abs(times / out_of - share) <= _CLOSE_ENOUGH:
            return f"about {times} {'time' if times == 1 else 'times'} in {out_of}"
    return "hardly ever" if share < 0.5 else "nearly always"


def as_figure(chance: float, is_exact: bool = True) -> str:
    """Rounding never turns a small chance into none, or a large one into a certainty."""
    places = 2 if is_exact else 0
    least = 10.0 ** -(places + 2)
    if 0 < chance < least:
        return f"under {least:.{places}%}"
    if 1 - least < chance < 1:
        return f"over {1 - least:.{places}%}"
    return f"{chance:.2%}" if is_exact else f"roughly {chance:.0%}"


def _extreme(chance: float) -> str:
    if chance < 0.5:
        return "under 1 in a million" if chance > 0 else "none"
    return "all but certain" if chance < 1 else "certain"


def _round_number(number: float) -> int:
    """To two figures."""
    return int(round(number, min(0, 1 - math.floor(math.log10(number)))))
