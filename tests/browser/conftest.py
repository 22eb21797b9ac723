import pytest

from tests.browser.camera import camera_flags
from tests.browser.hosting import LAUNCH, Host
from tests.browser.visitor import Visitor
from thunderpig.site.build import site_files


@pytest.fixture(scope="session")
def film(tmp_path_factory):
    """The file that the browser's camera plays."""
    return tmp_path_factory.mktemp("camera") / "film.mjpeg"


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, film):
    # A test is over before optimising Python's WebAssembly could pay for itself.
    quick_start = "--js-flags=--no-wasm-dynamic-tiering --no-wasm-tier-up"
    flags = [*LAUNCH["args"], quick_start, *camera_flags(film)]
    return browser_type_launch_args | LAUNCH | {"args": flags}


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    laptop = {"viewport": {"width": 1366, "height": 768}, "has_touch": True}
    # Keeping a copy of the site takes time, so only the tests of that allow it.
    return browser_context_args | laptop | {"service_workers": "block"}


@pytest.fixture(scope="session")
def site():
    return site_files()


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture(scope="session")
def usb_stick(site, tmp_path_factory):
    """The one-file edition, alone in a folder."""
    path = tmp_path_factory.mktemp("usb") / "Class 7é #1" / "thunderpig.html"
    path.parent.mkdir()
    path.write_bytes(site["thunderpig.html"])
    return path


@pytest.fixture
def visitor(request, page, host, usb_stick):
    """Whatever else a test checks, the page has no errors and asks nobody else for anything."""
    urls = {
        "hosted": host.url,
        "one file": usb_stick.as_uri(),
        "plain http": host.url.replace("127.0.0.1", "classroom.test"),
    }
    visitor = Visitor(page, urls[getattr(request, "param", "hosted")])
    yield visitor
    assert visitor.faults == []
    ours = (visitor.url, "blob:", "data:")
    assert [url for url in visitor.requests if not url.startswith(ours)] == []
