"""What each box scores, in the writer's own words, for a card to show."""

import re

from thunderpig.core.game import Face
from thunderpig.lang.check.rows.plan import RowPlan
from thunderpig.lang.rows import Row
from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.words import comment_in, typed_lines

_LONGEST = 120
_JOINT = r"""["”]?(?:\s+box)?\s*(?:(?:scores?|gives?)(?: you)?\b|(?:is|are)(?: worth)?\b|of\b)?\s*[:=–—-]?"""


def with_worths(row: Row, plan: RowPlan, text: str) -> Row:
    if not row.is_card:
        return row
    written = typed_lines(text)
    keys = (*row.keys, *row.bonuses)
    return row._replace(worths=tuple(_worth(key, plan.rules.get(key), written) for key in keys))


def _worth(key: Face, box: tree.Line | None, written: list[str]) -> str:
    if box is None:
        return ""
    rows = (written[n - 1] for n in dict.fromkeys(each.number for each in tree.all_lines([box])))
    first, *rest = (row.rstrip().removesuffix(comment_in(row)).strip() for row in rows)
    # The name may also be part of the word `box` or `bonus` before it.
    name = re.search(rf"(?<!\w){re.escape(str(key))}(?!\w){_JOINT}", first, re.IGNORECASE)
    own = first[name.end() :] if name else first.partition(":")[2]
    words = "; ".join(filter(None, (own.strip(), *rest))).replace(":;", ":")
    return words if len(words) <= _LONGEST else f"{words[: _LONGEST - 1]}…"
