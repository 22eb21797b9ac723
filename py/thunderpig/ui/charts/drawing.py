"""Draws charts. The marks are a few SVG paths that stretch; the words are HTML, and stay readable."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from fractions import Fraction

import htpy as h
from htpy import Node
from markupsafe import Markup, escape

from thunderpig.ui.charts.chart import EXACT, Cell, Chart, HeatMap, Plot, Series
from thunderpig.ui.charts.numbers import ChartNumbers
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.widgets.buttons import button, remembered

_MOST_LABELS = 12
_MOST_CELLS_WITH_FIGURES = 144
_LINE_DASHES = ("", "7 5", "2 5", "12 4 2 4")


def figure(chart: Chart, index: int, overlay: Node = None) -> Node:
    """`index` is its place among the charts that the room's `ChartNumbers` is given."""
    up, marks, across, key = _plot(chart) if isinstance(chart, Plot) else _heat_map(chart)
    return h.figure(class_=["chart", "plotted" if isinstance(chart, Plot) else "heat"])[
        h.figcaption[
            h.h3[chart.title],
            h.span(class_=["basis", {"exact": chart.basis == EXACT}])[chart.basis],
        ],
        h.div(".frame")[
            h.span(".up-name")[chart.up],
            h.div(".up", aria_hidden="true")[up],
            h.div(".marks")[marks, overlay],
            h.div(".across", aria_hidden="true")[across],
            h.span(".across-name")[chart.across],
        ],
        h.footer[
            h.ul(".key")[key], button("See the numbers", ChartNumbers.numbers(index), look="link")
        ],
    ]


def numbers_dialog(chart: Chart) -> Node:
    headings, rows = chart.numbers
    # A table can have thousands of cells, which are too many to build one element at a time.
    body = "".join(
        f"<tr>{''.join(f'<td>{escape(_shown(cell))}</td>' for cell in row)}</tr>" for row in rows
    )
    download = button("Download CSV", ChartNumbers.download_numbers(), symbol="export")
    table = h.table("#numbers.figures")[
        h.thead[h.tr[(h.th[each] for each in headings)]], h.tbody[Markup(body)]
    ]
    return dialog(chart.title, [h.footer[h.p[chart.basis], download], table], "wide")


def _shown(cell: Cell) -> str:
    if isinstance(cell, str | Fraction):
        return str(cell)
    return f"{cell:,}" if isinstance(cell, int) else f"{cell:.4g}"


def _plot(plot: Plot) -> tuple[Node, Node, Node, Node]:
    highs = [value for each in plot.series for value in each.values]
    highs += [margin.high for each in plot.series for margin in each.margins]
    ticks = _ticks(min(0, *highs), plot.top or max(highs))
    low, high = ticks[0], ticks[-1]
    is_line = plot.series[0].mark == "line"
    # A line runs from its first label to its last, where a bar has a whole unit to itself.
    width = max(1, len(plot.labels) - 1 if is_line else len(plot.labels))

    def heights(values: Sequence[float]) -> list[float]:
        return [round(100 * (high - value) / (high - low), 2) for value in values]

    bars = [each for each in plot.series if each.mark == "bars"]
    paths: list[Node] = [h.path(".grid", d="".join(f"M0 {y}H{width}" for y in heights(ticks)))]
    for n, each in enumerate(plot.series):
        ys = heights(each.values)
        if each.mark == "bars":
            size = 0.8 / len(bars)
            lefts = [round(x + 0.1 + size * bars.index(each), 3) for x in range(len(ys))]
            [floor] = heights([0])
            shape = "".join(
                f"M{x} {floor}V{y}h{size:.3f}V{floor}z" for x, y in zip(lefts, ys, strict=True)
            )
        elif each.mark == "steps":
            shape = "M0 100" + "".join(f"V{y}h1" for y in ys) + "V100"
        else:
            shape = "M" + "L".join(f"{x} {y}" for x, y in enumerate(ys))
        paths.append(_mark(each, n, shape))
        if each.margins:
            spans = zip(lefts, map(heights, each.margins), strict=True)
            whiskers = "".join(f"M{x + size / 2:.3f} {a}V{b}" for x, (a, b) in spans)
            paths.append(h.path(".margin", d=whiskers))
    scale = [f"{tick * 100:g}%" if plot.is_share else f"{tick:g}" for tick in ticks]
    up = _up_labels(*reversed(scale))
    across = _across_labels(width, 0 if is_line else 0.5, *_thinned(plot.labels))
    return up, _canvas(plot.title, width, 100, paths), across, list(_key(plot.series))


def _mark(series: Series, place: int, shape: str) -> Node:
    dashes = _LINE_DASHES[place % len(_LINE_DASHES)] if series.mark == "line" else ""
    return h.path(
        class_=series.mark, d=shape, data_seat=series.seat, stroke_dasharray=dashes or None
    )


def _key(series: Sequence[Series]) -> Iterator[Node]:
    sample = h.svg(viewBox="0 0 24 12", aria_hidden="true")
    for n, each in enumerate(series if len(series) > 1 else ()):
        shape = "M2 1h20v10H2z" if each.mark == "bars" else "M0 6H24"
        yield h.li[sample[_mark(each, n, shape)], each.name]
    if any(each.margins for each in series):
        yield h.li[
            sample[h.path(".margin", d="M12 0V12")], "where the truth very likely lies (95%)"
        ]


def _heat_map(heat: HeatMap) -> tuple[Node, Node, Node, Node]:
    floors, width, height = [least for least, _ in heat.bands], len(heat.columns), len(heat.rows)
    shapes: list[list[str]] = [[] for _ in floors]
    figures = []
    for y, row in enumerate(heat.cells):
        for x, value in enumerate(row):
            band = max(0, bisect_right(floors, value) - 1)
            shapes[band].append(f"M{x} {y}h1v1h-1z")
            if width * height <= _MOST_CELLS_WITH_FIGURES:
                figures.append(_cell_figure(band, f"{value:.0%}"))
    paths = [h.path(data_shade=band, d="".join(shape)) for band, shape in enumerate(shapes)]
    grid = h.div(".cells", style=f"--across:{width}", aria_hidden="true")[figures]
    # Rows are labelled from the bottom, where the axis starts.
    up = [
        h.span(style=f"bottom:{(n + 0.5) / height:.2%}")[label]
        for n, label in _thinned(heat.rows[::-1])
    ]
    key = [h.li[h.span(data_shade=band), name] for band, (_, name) in enumerate(heat.bands)]
    marks = [_canvas(heat.title, width, height, paths), grid if figures else None]
    return up, marks, _across_labels(width, 0.5, *_thinned(heat.columns)), key


@remembered
def _cell_figure(band: int, text: str) -> Node:
    return h.span(data_shade=band)[text]


def _canvas(title: str, width: int, height: int, paths: Sequence[Node]) -> Node:
    about = f"Chart: {title}. Its numbers are one button away."
    return h.svg(
        viewBox=f"0 0 {width} {height}", preserveAspectRatio="none", role="img", aria_label=about
    )[paths]


@remembered
def _up_labels(*labels: str) -> Node:
    gaps = len(labels) - 1
    return [h.span(style=f"bottom:{1 - n / gaps:.2%}")[each] for n, each in enumerate(labels)]


@remembered
def _across_labels(width: int, offset: float, *labels: tuple[int, str]) -> Node:
    return [h.span(style=f"left:{(n + offset) / width:.2%}")[label] for n, label in labels]


def _thinned(labels: Sequence[str]) -> list[tuple[int, str]]:
    every = 1 if len(labels) <= _MOST_LABELS else int(_round_step(len(labels) / 8))
    return list(enumerate(labels))[::every]


def _ticks(low: float, high: float) -> list[float]:
    step = _round_step((high - low or 1) / 5)
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [round(n * step, 12) for n in range(first, max(first + 1, last) + 1)]


def _round_step(rough: float) -> float:
    power = 10.0 ** math.floor(math.log10(rough))
    return next(each * power for each in (1, 2, 5, 10) if each * power >= rough * (1 - 1e-9))
