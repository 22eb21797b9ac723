"""The dialog that shares a game, a match or a critique."""

import htpy as h
from htpy import Node

from thunderpig.ui.sharing.package import Package, is_only_here, link_to
from thunderpig.ui.sharing.slides import Slides
from thunderpig.ui.shell.actions import action
from thunderpig.ui.shell.frame import dialog
from thunderpig.ui.shell.parts import Part
from thunderpig.ui.widgets.buttons import button, link


class Sharing(Part):
    def offer(self, package: Package, *, before: Node = None, after: Node = None) -> None:
        """`before` and `after` go around the ways to send it."""
        self._package, self._copied, home = package, "", self.shell.page.home()
        address = "" if is_only_here(home) else link_to(home, "")
        slides = Slides(self.shell, address, package.code, lambda: self.shell.dialog is view)

        def view() -> Node:
            return _dialog(package, home, self._copied, slides.view(), before, after)

        self.shell.dialog, self.parts = view, (slides,)

    @action
    def copy(self, field: str) -> None:
        page = self.shell.page
        self._copied = field if page.copy(f"#shared-{field}") else ""
        page.announce("Copied." if self._copied else "It is selected. Now copy it.")

    @action
    def download_package(self) -> None:
        self.shell.page.download(self._package.file_name, self._package.file_text)


def _dialog(package: Package, home: str, copied: str, qr: Node, before: Node, after: Node) -> Node:
    is_local, code, address = is_only_here(home), package.code, link_to(home, package.code)
    file = h.div(".way")[
        button("Download the file", Sharing.download_package(), symbol="export"),
        h.small["They open it under Lesson, then Open a link."],
    ]
    ways: list[Node]
    if not code:
        ways = [h.p["This is more than 256 KB, the limit for a link. Send the file."], file]
    elif is_local:
        ways = [
            _field("Code", code, "They paste it under Lesson, then Open a link.", copied),
            file,
            _field("Link", address, "This address works only on this device.", copied),
        ]
    else:
        ways = [_field("Link", address, "The whole of it is inside the link.", copied), file]
    to_print = h.div(".way")[link(f"paper/{code}", "Rule sheet to print")]
    words = h.div[
        [before, ways, after],
        to_print if package.can_print and code else None,
        h.small["It is too long for QR codes."] if code and not qr else None,
    ]
    return dialog(package.heading, h.div("#share")[words, qr], "widest" if qr else "")


def _field(name: str, value: str, help_text: str, copied: str) -> Node:
    is_copied = copied == name
    return h.div(".way")[
        h.label[h.b[name], h.input(id=f"shared-{name}", type="text", readonly=True, value=value)],
        button(
            "Copied" if is_copied else "Copy",
            Sharing.copy(name),
            symbol="tick" if is_copied else "",
            look="primary",
            id=f"copy-{name}",
        ),
        h.small[help_text],
    ]
