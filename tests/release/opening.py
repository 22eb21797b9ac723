"""Opens links and files, and says what each leads to. It runs inside the release, from sending.py."""

import json
import sys

from tests.ui.tab import Disk, Tab


def page_after(sent):
    tab = Tab(Disk(), "open")
    if "#/open/" in sent:
        tab.go(sent.partition("#/")[2])
    else:
        tab.upload(file=sent)
    read = tab.text("main")
    if tab.all(".label:-soup-contains-own('Play')"):
        tab.click("Play")
    return f"{read} {tab.text('main')}", tab.text(".error, #notice.problem")


if __name__ == "__main__":
    json.dump([page_after(each) for each in json.load(sys.stdin)], sys.stdout)
