"""Reads the rows under `chance cards:` as if each began with `chance card`, at the far left."""

import re
from dataclasses import replace

from thunderpig.lang.syntax import tree
from thunderpig.lang.syntax.words import comment_in, plain, typed_lines, without_bullet

_A_GROUP = re.compile(
    r"\s*(?:the |these are the |here are the )?(?:(?!score )([^\W\d]+) )?(?:cards|deck)"
    r"(?: are| has| is)?\s*:\s*",
    re.IGNORECASE,
)
_COPIES = re.compile(r"\s*(?:(\d+)\s*[x×]?\s+(?!:))?(?:cards? )?", re.IGNORECASE)


def with_groups_opened(text: str, rules: tree.Rules) -> tuple[str, tree.Rules]:
    rows, lines = typed_lines(text), list[tree.Line]()
    for line in rules.lines:
        row = rows[line.number - 1]
        group = _A_GROUP.fullmatch(plain(row.removesuffix(comment_in(row)))) if line.body else None
        if not group:
            lines.append(line)
            continue
        for card in line.body:
            row = without_bullet(rows[card.number - 1])
            copies = _COPIES.match(row)
            assert copies
            rows[card.number - 1] = f"{copies[1] or ''} {group[1] or ''} card {row[copies.end() :]}"
        first, *others = line.body
        lines += [replace(first, above=(*line.above, *first.above)), *others]
    if rows == typed_lines(text):
        return text, rules
    return "\n".join(rows), replace(rules, lines=tuple(lines))
