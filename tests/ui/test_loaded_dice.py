from random import SystemRandom

from thunderpig.formats.classes import grouped


def test_only_a_throw_uses_up_a_loaded_die(disk, sit, load_dice):
    tab = sit("pig")
    load_dice(5, 4, 3)
    grouped(["Ada", "Bo", "Cy", "Di"], 2, SystemRandom())
    tab.click("Roll", "Roll", "Roll")
    assert [step for step in disk.steps() if step != "roll"] == [[5], [4], [3]]
