"""A person at the page, with a real pointer and real keys. Tests wait for what this person sees."""

import json

from selenium.common import TimeoutException, WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.matches import record

LANDINGS = ".square:not([aria-disabled])"


class Player:
    def __init__(self, driver, url):
        self.driver, self.url, self.faults = driver, url, []
        self.run = driver.execute_script

    def until(self, happens, what, seconds=15):
        # The driver refuses while the page reloads, or while a control is redrawn or covered.
        wait = WebDriverWait(self, seconds, 0.05, [WebDriverException])
        try:
            return wait.until(lambda _: happens())
        except TimeoutException as error:
            page = " ".join(self.run("return document.body.innerText").split())
            raise AssertionError(f"Waited in vain for {what}. The page says:\n{page}") from error

    def waits_for(self, condition, seconds=15):
        self.until(lambda: self.run(f"return {condition}"), condition, seconds)

    def open(self, address=""):
        return self.visit(f"{self.url}#/{address}")

    def visit(self, url):
        self.leave()
        self.driver.get(url)
        return self.when_ready()

    def reload(self):
        self.note_faults()
        # Firefox's driver would refresh as Shift+Reload does, past the service worker.
        self.run("document.documentElement.removeAttribute('data-ready'); location.reload()")
        return self.when_ready()

    def leave(self):
        self.note_faults()
        self.driver.get("about:blank")

    def note_faults(self):
        self.faults += self.run("return window.faults?.splice(0) ?? []")

    def when_ready(self):
        self.waits_for("document.documentElement.hasAttribute('data-ready')", seconds=90)
        return self

    def resize(self, width, height):
        """Of the page, without the browser's own bars."""
        bars = self.run("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.driver.set_window_size(width + bars[0], height + bars[1])
        self.waits_for(f"innerWidth === {width} && innerHeight === {height}")

    def all(self, selector):
        return self.run("return shown(arguments[0])", selector)

    def find(self, selector):
        return self.until(lambda: self.all(selector), selector)[0]

    def texts(self, selector):
        return self.run("return shown(arguments[0]).map(wordsOf)", selector)

    def sees(self, selector, text):
        self.until(lambda: text in " ".join(self.texts(selector)), f"{text!r} in {selector}")

    def click(self, *names):
        for name in names:
            self._press("return control(arguments[0])", name)

    def press(self, selector):
        self._press("return shown(arguments[0])[0]", selector)

    def _press(self, finder, wanted):
        def pressed():
            if element := self.run(finder, wanted):
                element.click()
            return element

        self.until(pressed, wanted)

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(
            Keys.CONTROL
        ).perform()

    def fill(self, name, text):
        self.click(name)
        self.retype(text)

    def retype(self, text):
        self.control("a")
        self.type(text)

    def load_dice(self, *faces):
        self.run("loadedDice.push(...arguments)", *faces)

    def sit(self, rules, steps=(), **more):
        """Opens a saved match of a designed game."""
        saved = record("rules", steps, rules=rules, **more)
        self.open().run("localStorage.setItem('thunderpig:match:0', arguments[0])", saved)
        self.run("location.hash = '#/rules/0'")
        return self

    def record(self):
        """The latest saved match."""
        stored = self.run("return { ...localStorage }")
        return json.loads(stored[max(key for key in stored if key.startswith("thunderpig:match:"))])

    def play_to_the_end(self):
        self.run("window.haste = 100")
        offers = f"#hold:not([aria-disabled]), #roll:not([aria-disabled]), {LANDINGS}"

        def pressed_or_over(turn):
            if self.all("#again"):
                return "over"
            if offered := self.all(offers):
                offered[turn // 3 % len(offered)].click()
            return offered

        for turn in range(1000):
            if self.until(lambda turn=turn: pressed_or_over(turn), "a move") == "over":
                return
        raise AssertionError("The game did not end.")
