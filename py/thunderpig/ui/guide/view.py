"""Pages of docs/, which the build has turned into HTML."""

import htpy as h
from htpy import Node
from markupsafe import Markup

from thunderpig.core.files import packaged
from thunderpig.ui.widgets.buttons import remembered


@remembered
def guide(name: str) -> Node:
    return h.article(".guide.paper")[Markup(packaged(f"ui/guide/{name}.html"))]
