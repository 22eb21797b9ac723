"""All that the app needs from a browser. `browser.py` provides it; tests provide a stand-in."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, Protocol, TypeAlias

from thunderpig.ui.storage.store import Storage

Sound: TypeAlias = Literal["dice", "tap", "gain", "loss", "thunder", "win"]


class Upload(NamedTuple):
    name: str
    data: bytes | None  # None if the file could not be read


class Edition(NamedTuple):
    """How this copy of the app reached the browser."""

    offline: Literal["unavailable", "preparing", "ready", "one file"] = "unavailable"
    has_update: bool = False
    licences: str = "licences.txt"  # their address


class Editor(NamedTuple):
    """What the Workshop's editor should show."""

    game: str  # another game gets an editor of its own, which cannot undo into this one
    text: str
    mistakes: Sequence[tuple[int, int, str]]  # line, column and message
    warnings: Sequence[tuple[int, int, str]]
    lit: int  # the line being played, or 0
    causes: Sequence[int]  # the lines behind the step that was picked in the log
    drawn: Sequence[int]  # the lines of a board's picture
    names: Sequence[str]
    keywords: Sequence[str]
    phrases: Sequence[str]  # to suggest at the start of a line
    fragments: Sequence[str]  # and further along it
    go_to: int | None  # a line to put the cursor on
    takes_the_keys: bool  # a button has just changed the text, so typing and Undo come back here


class Page(Protocol):
    @property
    def storage(self) -> Storage: ...

    def edition(self) -> Edition: ...

    def has_library(self, name: str) -> bool:
        """Whether the code in that archive can be imported yet."""

    def fetch_library(self, name: str, then: Callable[[], None]) -> None:
        """Calls back when it has arrived, or has failed to."""

    def load_scanner(self, failed: Callable[[], None]) -> None:
        """Fetch the script that brings a `<camera-view>` to life."""

    def read_pictures(
        self,
        pictures: Sequence[bytes],
        then: Callable[[Sequence[Sequence[str] | None] | None], None],
    ) -> None:
        """Calls back with the QR codes' texts in each, or None for one that cannot be opened.

        If the reader itself does not load, the whole answer is None.
        """

    def restart(self) -> None:
        """Reload, into the newer version if one is waiting."""

    def draw(self, html: str, title: str) -> None:
        """Make the page look like `html`."""

    def edit(self, editor: Editor) -> None: ...

    def dress(self, theme: str, pace: str) -> None:
        """Apply the preferences that CSS looks after."""

    def announce(self, text: str) -> None:
        """Have a screen reader say `text`, once."""

    def focus(self, selector: str, *, within: str | None = None) -> None:
        """Move the keyboard's focus, unless the player has taken it out of `within`."""

    def address(self) -> str:
        """What follows `#/`."""

    def home(self) -> str:
        """What comes before `#/`."""

    def replace_address(self, address: str) -> None:
        """Change the address without navigating."""

    def push_address(self, address: str) -> None:
        """The same, but Back returns to the one before."""

    def now(self) -> float:
        """Seconds, by the clock."""

    def after(self, seconds: float, callback: Callable[[], None]) -> Callable[[], None]:
        """Call back later. Returns a function that cancels the call."""

    def download(self, name: str, text: str) -> None: ...

    def copy(self, selector: str) -> bool:
        """Select a field's text, and put it on the clipboard if the browser allows."""

    def print(self) -> None: ...

    def play(self, sound: Sound) -> None: ...
