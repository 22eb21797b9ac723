"""The whole-class screen goes by the shape of a game, not by its words."""

from tests.lang.test_reading_a_game import RENAMED, edited
from tests.matches import record
from tests.ui.tab import MATCH, Tab


def test_a_class_plays_a_game_with_other_names_and_labels(disk, load_dice):
    rules, names = edited("class-pig", RENAMED), ["Ada", "Bo", "Cy"]
    disk[MATCH + "0"] = record(
        "rules", [], names, rules=rules, options={"rounds": 1}, whole_class=[]
    )
    tab = Tab(disk, "together/0")
    load_dice(4, 5, 1)
    for seat in "20":
        tab.click("Roll")
        tab.act("sit", seat)
    tab.click("Roll")
    stay, sit = "Risk it", "Cash in"
    assert disk.steps() == [[4], stay, stay, sit, [5], sit, stay, [1]]
    assert tab.text(".ranking") == "Ada 9 Cy 4 Bo 0"
