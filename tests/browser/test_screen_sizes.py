from pprint import pformat

import pytest

from tests.layout import crowded
from tests.layout.sweep import Sweep, sizes

GROUPS = {"classics": crowded.CLASSICS, "designed": crowded.DESIGNED, "rooms": crowded.ROOMS}
PLANTED = {
    "p in #app overlaps p in #app": '<p>Isabella</p><p style="margin-top:-1.2em">Isabelle</p>',
    "p in #app hangs off the side": '<p style="margin-left:-1em">Pot</p>',
    "p in #app is cut": '<p style="width:3em;overflow:hidden;white-space:nowrap">Isabella</p>',
    "b in #app spills out of its box": '<div class="paper" style="width:2em"><b>Chances</b></div>',
    "button in #roll is not in view": '<button id="roll" style="margin-top:330px">Roll</button>',
    "div in #helpers wraps": '<div id="helpers" style="display:block"><p>Add</p><p>Tidy</p></div>',
}


@pytest.fixture
def sweep(page, host):
    return Sweep(page, host)


@pytest.mark.parametrize("group", GROUPS)
def test_every_room_fits_every_screen_with_many_players_and_long_names(sweep, group):
    found = {name: sweep.faults(make().html, sizes(100)) for name, make in GROUPS[group].items()}
    faults = {name: each for name, each in found.items() if each}
    assert not faults, pformat(faults, compact=True)


def test_the_sweep_notices_each_kind_of_fault(sweep):
    for fault, screen in PLANTED.items():
        assert sweep.faults(screen, [(844, 340)]) == {fault: ["844x340"]}


def test_no_page_of_the_printed_gallery_ends_in_a_board(sweep):
    heights = [*range(170, 274, 17)]  # 273 mm is A4. The others move each board up and down
    cut = sweep.boards_cut_on_paper(crowded.gallery().html, heights)
    assert cut == [[False, False]] * len(heights)
