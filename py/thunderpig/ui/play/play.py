"""Everything that goes with a table, for a room that has one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from thunderpig.ui.charts.numbers import ChartNumbers
from thunderpig.ui.play.live_match import LiveMatch
from thunderpig.ui.play.new_matches import NewMatches
from thunderpig.ui.play.reading import Reading
from thunderpig.ui.play.real_dice import RealDice
from thunderpig.ui.play.review import Reviewer
from thunderpig.ui.play.scene import Scene
from thunderpig.ui.play.set_up import SetUp
from thunderpig.ui.play.table import Table
from thunderpig.ui.play.tabletop import Tabletop
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.shell.shell import Shell

if TYPE_CHECKING:
    from thunderpig.ui.charts.chart import Chart


class Play(Part):
    def __init__(self, shell: Shell, tabletop: Tabletop[Any], live: LiveMatch) -> None:
        super().__init__(shell)
        self.tabletop, self.table = tabletop, Table(shell, tabletop, live)
        self.matches = NewMatches(self.table, luck_orders_seats=tabletop.luck_orders_seats)
        self.set_up = SetUp(self.matches)
        self._real_dice, self._reviewer = RealDice(self.table), Reviewer(self.table)
        playing = (self.table, self.matches, self.set_up, self._real_dice)
        looking = (self._reviewer, Reading(self.table, tabletop), ChartNumbers(shell, self._charts))
        self.parts = (*playing, *looking)

    def scene(self) -> Scene[Any]:
        return self._reviewer.added_to(self._real_dice.added_to(self.table.scene()))

    def _charts(self) -> "Sequence[Chart]":
        from thunderpig.ui.play.review_panel import review_chart

        review = self.scene().review
        if review and review.result and review.result.chances:
            return [review_chart(self.table.match, review.result)]
        return self.tabletop.charts(self.table.match)
