"""Takes the pictures in docs/: python3 tests/bench/run.py screenshots"""

from tests.bench.measuring import visit
from tests.matches import NAMES
from thunderpig.site.toolchain import ROOT

PIG = [
    [6],
    "roll",
    [5],
    "roll",
    [6],
    "roll",
    [4],
    "hold",
    [3],
    "roll",
    [6],
    "hold",
    [5],
    "roll",
    [6],
    "roll",
    [2],
]


def main():
    with visit() as visitor:
        page = visitor.open().page
        page.emulate_media(reduced_motion="reduce")

        def keep(name):
            page.mouse.move(0, 0)
            page.screenshot(path=ROOT / f"docs/pictures/{name}.png")

        visitor.sit(steps=PIG, options={"goal": 50})
        keep("pig")
        visitor.go("workshop/remix/snakes-and-ladders").page.wait_for_selector(".cm-line")
        visitor.load_dice(4)
        visitor.click("Roll")
        keep("workshop")
        visitor.go("lesson").click("Set up")
        page.get_by_label("Class list").fill("\n".join(NAMES))
        page.get_by_label("Groups").select_option("4")
        visitor.click("Save", "Swap")
        keep("lesson")


if __name__ == "__main__":
    main()
