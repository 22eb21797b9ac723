"""Makes up valid rules texts, each with a plain Python reading that shares no code with ours.

`phrases` says how a form pairs words with their meaning, and the modules that have `FORMS` list
them. `text` puts a whole text together, and `reading` plays it on a `table`.
"""

from .text import Generated, generated

__all__ = ["Generated", "generated"]
