"""A person at the page. Tests wait for what this person would see, and never sleep."""

import json
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.matches import record

RIG = Path(__file__).with_name("rig.js")
LANDINGS = ".square:not([aria-disabled])"
# For the main tests, which every way of opening the app must pass.
in_both_editions = pytest.mark.parametrize("visitor", ["hosted", "one file"], indirect=True)
in_every_way = pytest.mark.parametrize(
    "visitor", ["hosted", "one file", "plain http"], indirect=True
)
expect.set_options(timeout=15_000)


class Visitor:
    def __init__(self, page, url):
        self.page, self.url = page, url
        self.faults, self.requests = [], []
        page.add_init_script(path=RIG)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.faults.append(line.text))
        page.on("dialog", lambda dialog: self.faults.append(dialog.message))
        page.on("request", lambda request: self.requests.append(request.url))

    def open(self, address=""):
        self.page.goto(f"{self.url}#/{address}")
        return self.when_ready()

    def go(self, address):
        """Within a page that is open. The app has drawn the room when this returns."""
        self.page.evaluate(
            """(address) => new Promise((opened) => {
                addEventListener("hashchange", opened, { once: true });
                location.hash = `#/${address}`;
            })""",
            address,
        )
        return self.when_loaded()

    def reload(self):
        self.page.reload()
        return self.when_ready()

    def when_ready(self):
        self.page.wait_for_selector("html[data-ready]", state="attached", timeout=60_000)
        return self

    def when_loaded(self):
        """The first room that can read a rules text has to fetch the code for that."""
        self.page.wait_for_selector("#waiting", state="detached")
        return self

    def sit(self, game="pig", steps=(), room=None, **more):
        """Opens a saved match."""
        if not self.page.url.startswith(self.url):
            self.open()
        self.page.evaluate(
            """([game, record]) => new Promise((opened) => {
                const id = String(localStorage.length).padStart(3, "0");
                localStorage.setItem(`thunderpig:match:${id}`, record);
                addEventListener("hashchange", opened, { once: true });
                location.hash = `#/${game}/${id}`;
            })""",
            [room or game, record(game, steps, **more)],
        )
        return self.when_loaded()

    def load_dice(self, *faces):
        self.page.evaluate("faces => loadedDice.push(...faces)", list(faces))

    def hurry(self):
        self.page.evaluate("window.haste = 100")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def click(self, *names):
        for name in names:
            self.button(name).click()

    def write(self, rules):
        """Pastes over all that is in the Workshop's editor."""
        self.page.get_by_role("textbox", name="The rules").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(rules)

    def sees(self, selector, text):
        expect(self.page.locator(selector)).to_contain_text(text)

    def axe_findings(self, *only):
        """With all of axe's rules, those for WCAG 2.2 included, or only some."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(Axe().axe_script)
        options = {"runOnly": only} if only else {"rules": {"target-size": {"enabled": True}}}
        found = self.page.evaluate(
            "async (options) => (await axe.run(options)).violations",
            options | {"resultTypes": ["violations"]},
        )
        return [(each["id"], node["html"][:120]) for each in found for node in each["nodes"][:2]]

    def records(self):
        stored = self.page.evaluate("({ ...localStorage })")
        return [
            json.loads(stored[key]) for key in sorted(stored) if key.startswith("thunderpig:match:")
        ]

    def steps(self):
        return self.records()[-1]["steps"]

    def play_to_the_end(self, press):
        """`press` is given whatever the table offers next."""
        self.hurry()
        offers = f"#again, #hold:not([aria-disabled]), #roll:not([aria-disabled]), {LANDINGS}"
        for turn in range(2000):
            self.page.wait_for_selector(offers)
            if self.page.locator("#again").count():
                return
            offered = self.page.locator(offers)
            press(offered.nth(turn // 3 % offered.count()))
        raise AssertionError("the game did not end")
