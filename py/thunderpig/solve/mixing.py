"""Best play when two sides pick at once. Any fixed pick could be guessed, so each plays a mix."""

from collections.abc import Sequence
from typing import NamedTuple

_NOTHING = 1e-12


class Mixes(NamedTuple):
    value: float
    rows: Sequence[float]  # how often to pick each
    columns: Sequence[float]


def best_mixes(payoffs: Sequence[Sequence[float]]) -> Mixes:
    """One side picks a row and wants the payoff high. The other picks a column and wants it low."""
    worst_by_row = [min(row) for row in payoffs]
    worst_by_column = [max(column) for column in zip(*payoffs, strict=True)]
    low, high = max(worst_by_row), min(worst_by_column)
    if high - low <= _NOTHING:  # neither would gain by knowing the other's pick
        return Mixes(low, _only(worst_by_row, low), _only(worst_by_column, high))
    least, most = min(worst_by_row), max(worst_by_column)
    value, rows, columns = _simplex(
        [[1 + (n - least) / (most - least) for n in r] for r in payoffs]
    )
    return Mixes(least + (value - 1) * (most - least), rows, columns)


def _only(values: Sequence[float], wanted: float) -> list[float]:
    first = values.index(wanted)
    return [float(place == first) for place in range(len(values))]


def _simplex(payoffs: Sequence[Sequence[float]]) -> Mixes:
    """For payoffs above 0. It makes the columns' weights as heavy as they can be while no row pays over 1.

    Those weights are then the columns' mix, and what each row's limit costs is the rows' mix.
    """
    height, width = len(payoffs), len(payoffs[0])
    table = [
        [*row, *(float(place == other) for other in range(height)), 1.0]
        for place, row in enumerate(payoffs)
    ]
    costs = [-1.0] * width + [0.0] * (height + 1)
    basis = list(range(width, width + height))
    # Always taking the first that will do is Bland's rule, which cannot go round in circles.
    while (column := next((n for n, c in enumerate(costs) if c < -_NOTHING), None)) is not None:
        limits = (n for n in range(height) if table[n][column] > _NOTHING)
        place = min(limits, key=lambda n: (round(table[n][-1] / table[n][column], 12), basis[n]))
        pivot = table[place] = [each / table[place][column] for each in table[place]]
        for row in (*table[:place], *table[place + 1 :], costs):
            if factor := row[column]:
                row[:] = [each - factor * other for each, other in zip(row, pivot, strict=True)]
        basis[place] = column
    weights, total = {column: row[-1] for column, row in zip(basis, table, strict=True)}, costs[-1]
    return Mixes(
        1 / total,
        [max(0.0, cost) / total for cost in costs[width:-1]],
        [max(0.0, weights.get(column, 0.0)) / total for column in range(width)],
    )
