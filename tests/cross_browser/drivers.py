"""Starts each browser with a new profile, behind Selenium's one interface."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.hosting import LAUNCH


@contextmanager
def chromium(folder):
    options = webdriver.ChromeOptions()
    options.binary_location = LAUNCH["executable_path"]
    as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
    for argument in ("--headless", f"--user-data-dir={folder}", *LAUNCH["args"], *as_root):
        options.add_argument(argument)
    with webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver"))) as driver:
        yield driver


@contextmanager
def webkit(folder):
    homes = {f"XDG_{kind}_HOME": str(folder) for kind in ("CACHE", "CONFIG", "DATA")}
    env = os.environ | homes | {"GDK_BACKEND": "x11"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
    with webdriver.WebKitGTK(service=service) as driver:
        yield driver


@contextmanager
def firefox(folder):
    # Firefox picks a free port, and cannot look up its maker's servers.
    (folder / "user.js").write_text(
        'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n'
    )
    command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder]
    with (
        (folder / "firefox.log").open("w") as log,
        subprocess.Popen(command, stdout=log, stderr=log) as process,
    ):
        try:
            port = WebDriverWait(folder / "MarionetteActivePort", 60, 0.1, [OSError]).until(
                lambda file: file.read_text(), "Firefox did not start"
            )
            with (
                socket.create_connection(("127.0.0.1", int(port)), timeout=120) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield webdriver.Remote(Marionette(stream), options=webdriver.FirefoxOptions())
        finally:
            process.terminate()


class Marionette:
    """Stands in for geckodriver, which Debian does not package.

    Firefox takes WebDriver's own commands, under other names, as `length:JSON` on a socket.
    """

    def __init__(self, stream):
        self.stream = stream
        self._receive()  # its greeting

    def execute(self, command, parameters):
        name = {
            "newSession": "NewSession",
            "get": "Navigate",
            "refresh": "Refresh",
            "w3cExecuteScript": "ExecuteScript",
            "clickElement": "ElementClick",
            "actions": "PerformActions",
            "getWindowRect": "GetWindowRect",
            "setWindowRect": "SetWindowRect",
            "screenshot": "TakeScreenshot",
        }[command]
        parameters = {"newSession": {}, "screenshot": {"full": False}}.get(command, parameters)
        message = json.dumps([0, 0, f"WebDriver:{name}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._receive()
        if error:
            return {"status": 500, "value": json.dumps({"value": error})}
        return result if "value" in result else {"value": result}

    def _receive(self):
        length = b""
        while (byte := self.stream.read(1)).isdigit():
            length += byte
        if not length:
            raise ConnectionError("Firefox has stopped.")
        return json.loads(self.stream.read(int(length)))


BROWSERS = {"firefox": firefox, "webkit": webkit, "chromium": chromium}
