"""The dialog that shares a game, a match or a critique."""

import htpy as h
from htpy import Node

from thunderpig.ui.sharing import Package, is_only_here, link_to
from thunderpig.ui.views.frame import link
from thunderpig.ui.views.parts import button, dialog
from thunderpig.ui.views.qr import qr_code


def share_dialog(package: Package, home: str, *, can_swap: bool, copied: str) -> Node:
    is_local, code = is_only_here(home), package.code
    file = h.div(".way")[
        button("Download the file", "download-package", symbol="export"),
        h.small["They open it under Lesson, then Open a link."],
    ]
    ways: list[Node]
    if not code:
        ways = [h.p["This is more than 256 KB, the limit for a link. Send the file."], file]
    elif is_local:
        ways = [
            _field("Code", code, "They paste it under Lesson, then Open a link.", copied),
            file,
            _field("Link", link_to(home, code), "This address works only on this device.", copied),
        ]
    else:
        ways = [
            _field("Link", link_to(home, code), "The whole of it is inside the link.", copied),
            file,
        ]
    qr = qr_code("" if is_local else link_to(home, ""), code) if code else None
    says = "Scan it to copy the code." if is_local else "Scan it to open it."
    return dialog(
        f"Share {package.title}",
        h.div("#share")[
            h.div[
                None if package.has_names is None else _names_switch(package.has_names),
                ways,
                _swap() if can_swap else None,
                h.div(".way")[link(f"paper/{code}", "Rule sheet to print")]
                if package.can_print and code
                else None,
                h.small["It is too long for a QR code."] if code and not qr else None,
            ],
            h.figure[qr, h.figcaption[says]] if qr else None,
        ],
        "widest" if qr else "",
    )


def _field(name: str, value: str, help_text: str, copied: str) -> Node:
    is_copied = copied == name
    return h.div(".way")[
        h.label[h.b[name], h.input(id=f"shared-{name}", type="text", readonly=True, value=value)],
        button(
            "Copied" if is_copied else "Copy",
            "copy",
            name,
            symbol="tick" if is_copied else "",
            look="primary",
            id=f"copy-{name}",
        ),
        h.small[help_text],
    ]


def _names_switch(is_on: bool) -> Node:
    return h.label(".switch")[
        h.input(type="checkbox", checked=is_on, data_change="share-names"),
        "Include the players' names",
    ]


def _swap() -> Node:
    return h.div(".way")[
        button("Swap seats", "swap-seats", symbol="people"),
        h.small["Send nothing. The other group plays and critiques it on this device."],
    ]
