"""How the Scan dialog looks."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NamedTuple

import htpy as h
from htpy import Attribute, Node

from thunderpig.ui.exchange.arrivals import Arrival
from thunderpig.ui.exchange.scanning.haul import News
from thunderpig.ui.shell.frame import Frame, dialog
from thunderpig.ui.widgets.buttons import Press, button, icon
from thunderpig.ui.widgets.fields import file_button

NO_READER = "NoReader"
_INSECURE = "InsecurePage"
_REFUSED = (
    "The camera is not allowed.",
    "Allow it beside the address, at the top of the browser. A school may have switched it off.",
)
_MISSING = ("No camera was found.", "If you have one, plug it in or switch it on.")
_BUSY = ("The camera is busy.", "Close any other app or tab that is using it.")
# By the name of the browser's error, or of one of scanner.js's own.
_FAILURES = {
    "NotAllowedError": _REFUSED,
    "SecurityError": _REFUSED,
    "NotFoundError": _MISSING,
    "OverconstrainedError": _MISSING,
    "NotReadableError": _BUSY,
    "AbortError": _BUSY,
    "Ended": ("The camera has stopped.", "It may have been unplugged, or taken by another app."),
    _INSECURE: (
        "The camera cannot be used at this address.",
        "A browser allows it only where the address starts with https.",
    ),
    NO_READER: ("The code reader did not load.", "Check the network, then reload the page."),
}
_UNKNOWN = ("The camera did not start.", "The browser did not say why.")
_NOT_SAVED = "These are not being saved: this browser's storage is full or blocked."


class Camera(NamedTuple):
    state: Literal["off", "starting", "on", "failed"] = "off"
    id: str = ""  # the browser's, or nothing to let it choose
    other: str = ""  # the id of the next one, if this device has several
    error: str = ""
    tries: int = 0


class Buttons(NamedTuple):
    scan: Callable[[str], Press]
    keep_going: Mapping[str, Attribute] | None  # the switch's attributes, where there is a choice


def scan_dialog(
    camera: Camera,
    news: News | None,
    arrivals: Sequence[Arrival],
    buttons: Buttons,
    *,
    keeps_going: bool,
    is_saving: bool,
) -> Node:
    switch = (
        buttons.keep_going
        and h.label(".switch")[
            h.input(buttons.keep_going, type="checkbox", checked=keeps_going),
            "Scan one group after another",
        ]
    )
    done: Node = button("Done", Frame.close(), look="primary")
    if buttons.keep_going:
        done = h.a(".button.primary", href="#/gallery")["See the gallery"]
    beside = h.div(".beside")[
        _news(news or _advice(camera), len(arrivals)),
        h.p(".error", role="alert")[_NOT_SAVED] if arrivals and not is_saving else None,
        _arrivals(arrivals),
        switch,
        h.div(".actions")[
            file_button("Choose a picture", accept="image/*", symbol="picture"),
            file_button("Choose a file"),
            done if arrivals else None,
        ],
    ]
    return dialog("Scan", h.div("#scan")[_viewfinder(camera, news, buttons), beside], "wide")


def _advice(camera: Camera) -> News:
    if camera.state == "on":
        return News("On their device, press Share. Hold its QR code up to this camera.")
    if camera.state == "starting":
        return News("Starting the camera. If the browser asks, choose Allow.")
    if camera.error == NO_READER:
        return News("You can still choose their file.")
    return News("You can choose a photo or a screenshot of their QR code, or their file.")


def _viewfinder(camera: Camera, news: News | None, buttons: Buttons) -> Node:
    if camera.state == "off":
        start = button("Use the camera", buttons.scan(""), symbol="scan")
        return h.div("#no-camera")[icon("picture"), start]
    if camera.state == "failed":
        what, remedy = _FAILURES.get(camera.error, _UNKNOWN)
        again = None if camera.error == _INSECURE else button("Try again", buttons.scan(""))
        return h.div("#no-camera")[
            icon("no-camera"), h.div(role="alert")[h.h3[what], h.p[remedy]], again
        ]
    # A new id makes a new element, and so starts the camera afresh.
    view = h.camera_view(
        id=f"camera-{camera.tries}",
        data_camera=camera.id,
        role="img",
        aria_label="The camera's view",
    )
    other = button("Other camera", buttons.scan(camera.other), symbol="scan")
    return h.div("#viewfinder", class_=news and news.kind)[view, other if camera.other else None]


def _news(news: News, count: int) -> Node:
    parts = (
        h.li(class_={"read": is_read})[
            number, h.span(".unseen")[" read" if is_read else " to come"]
        ]
        for number, is_read in enumerate(news.parts, 1)
    )
    return h.div("#scan-news", class_=news.kind)[
        # Its id changes with each arrival, so that two in a row are seen to be two.
        h.div(role="status")[h.p(id=f"scanned-{count}")[news.words]],
        h.ol(".parts", aria_label="Its codes")[parts] if news.parts else None,
    ]


def _arrivals(arrivals: Sequence[Arrival]) -> Node:
    if not arrivals:
        return None
    rows = (
        h.li[icon("tick"), h.bdi(translate="no")[each.name[:1].upper() + each.name[1:]]]
        for each in arrivals
    )
    return h.section("#haul", tabindex=0, aria_labelledby="haul-title")[
        h.h3("#haul-title")[f"{len(arrivals)} in the gallery so far"], h.ul[rows]
    ]
