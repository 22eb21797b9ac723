import pytest
from hypothesis import settings

from thunderpig.cli.node import node_if_any
from thunderpig.playouts import workers

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture
def node():
    """Play-outs go to Node, as the command's do. Without this, they are all in Python."""
    with node_if_any():
        assert workers.in_use()
        yield
