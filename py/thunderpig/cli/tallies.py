"""A tally, for scripts and for people."""

from collections.abc import Sequence

from thunderpig.analysis.margins import Interval, share_interval
from thunderpig.analysis.odds import Odds
from thunderpig.core.game import AnyGame
from thunderpig.core.words import counted


def as_json(odds: Odds) -> dict[str, object]:
    tally, sample = odds.tally, odds.sample
    answer = {key: value for key, value in tally._asdict().items() if value is not None}
    answer["exact"] = sample is None
    if sample:
        intervals: dict[str, object] = {
            "win": [share_interval(wins, sample.games) for wins in sample.wins],
            "draw": share_interval(sample.draws, sample.games),
        }
        if rolls := sample.rolls.interval():
            intervals |= {"score": [mean.interval() for mean in sample.scores], "rolls": rolls}
        answer |= {"games": sample.games, "unfinished": sample.unfinished, "intervals": intervals}
    return answer


def as_table(game: AnyGame, odds: Odds, how: str) -> str:
    tally, sample = odds.tally, odds.sample

    def share(value: float) -> str:
        return _figure(
            value, ".2%", share_interval(value * sample.games, sample.games) if sample else None
        )

    rows = [("team (seats)" if game.teams else "seat", "wins", "mean score")]
    for place, side in enumerate(game.sides):
        seat, seats = side[0], ", ".join(map(str, side))
        interval = sample.scores[seat].interval() if sample else None
        rows.append(
            (
                f"{game.team_names[place]} ({seats})" if game.teams else seats,
                share(tally.win[seat]),
                _figure(tally.score[seat], ".2f", interval) if tally.score else "-",
            )
        )
    options = "".join(f", {name} {value}" for name, value in game.options.items())
    lines = [
        f"{game.title}, {counted(game.players, 'player')}{options}",
        how,
        "",
        *aligned(rows),
        "",
    ]
    lines.append(f"Draws: {share(tally.draw)}")
    if tally.rolls is not None:
        interval = sample.rolls.interval() if sample else None
        lines.append(f"Throws in a game: {_figure(tally.rolls, '.2f', interval)}")
    if sample:
        games = counted(sample.games, "game")
        lines.append(f"{games}, {sample.unfinished:,} unfinished. Brackets hold 95% intervals.")
    return "\n".join(lines)


def _figure(value: float, style: str, interval: Interval | None) -> str:
    return f"{value:{style}}" + (
        f" ({interval.low:{style}} to {interval.high:{style}})" if interval else ""
    )


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
