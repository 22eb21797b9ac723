"""The small edits that could tune a text: its own numbers, and some stock remedies.

These only write texts. analysis/tuning/ compiles them, plays them and picks among them.
"""

from thunderpig.lang.dials.dial import Dial, Edit
from thunderpig.lang.dials.numbers import numbers_in
from thunderpig.lang.dials.remedies import Remedies

__all__ = ["Dial", "Edit", "Remedies", "numbers_in"]
