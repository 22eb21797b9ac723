from tests.matches import record
from tests.ui.test_old_matches import RACE


def test_a_match_that_no_longer_replays_plays_on_as_a_new_one(visitor):
    match = {"game": "rules", "steps": [[2], [17], [4]], "rules": RACE, "bots": [None, "random"]}
    page = visitor.sit(**match).reload().page
    visitor.sees("#notice", "stops before step 2 of 3")
    assert visitor.axe_findings() == []
    visitor.load_dice(5)
    visitor.click("Go on")
    visitor.sees(".seats > li:last-child .score", "5")
    assert visitor.steps() == [[2], [5]]
    assert page.evaluate("localStorage['thunderpig:match:000']") == record(**match)
