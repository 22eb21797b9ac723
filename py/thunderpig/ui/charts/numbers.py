"""The numbers behind a chart: as a table, and as a file."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from thunderpig.core.words import file_name
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell

if TYPE_CHECKING:  # every table has this part, and few ever show a chart
    from thunderpig.ui.charts.chart import Chart


class ChartNumbers(Part):
    def __init__(self, shell: Shell, charts: "Callable[[], Sequence[Chart]]") -> None:
        """`charts` gives those on the page now."""
        super().__init__(shell)
        self._charts = charts

    @action
    def numbers(self, place: int) -> None:
        from thunderpig.ui.charts.drawing import numbers_dialog

        self._shown = chart = self._charts()[place]
        self.shell.dialog = lambda: numbers_dialog(chart)

    @action
    def download_numbers(self) -> None:
        self.shell.page.download(file_name(self._shown.title, "csv"), self._shown.numbers.as_csv())
