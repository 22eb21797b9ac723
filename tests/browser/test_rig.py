"""What the other tests take on trust."""

from tests.browser.visitor import in_both_editions

SHUFFLE = "import random; random.SystemRandom().shuffle(list(range(30)))"


@in_both_editions
def test_only_a_throw_uses_up_a_loaded_die(visitor):
    visitor.open("pig").load_dice(5)
    visitor.page.evaluate("code => thunderpig.python.runPython(code)", SHUFFLE)
    assert visitor.page.evaluate("loadedDice") == [5]
    visitor.click("Roll")
    assert visitor.page.evaluate("loadedDice") == []
    assert visitor.steps()[-1] == [5]
