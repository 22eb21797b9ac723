import pytest

from tests.browser.hosting import LAUNCH, Host
from tests.browser.visitor import Visitor
from thunderpig.site.build import site_files


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    return browser_type_launch_args | LAUNCH


@pytest.fixture(scope="session")
def browser_context_args(browser_context_args):
    return browser_context_args | {"viewport": {"width": 1366, "height": 768}, "has_touch": True}


@pytest.fixture(scope="session")
def site():
    return site_files()


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.stop()


@pytest.fixture
def visitor(page, host):
    """Whatever else a test checks, the page has no errors and asks nobody else for anything."""
    visitor = Visitor(page, host.url)
    yield visitor
    assert visitor.faults == []
    assert [
        url for url in visitor.requests if not url.startswith((visitor.url, "blob:", "data:"))
    ] == []
