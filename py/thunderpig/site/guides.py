"""Turns the tutorial, the reference and the teacher's guide into HTML. The build runs it."""

import html
import re
import sys
from pathlib import Path

from markdown_it import MarkdownIt

from thunderpig.site.answers import with_answers
from thunderpig.site.toolchain import ROOT

GUIDES = ("tutorial", "reference", "teachers")


def guide_html(name: str) -> str:
    source = with_answers((ROOT / f"docs/{name}.md").read_text(encoding="utf-8"))
    page: str = MarkdownIt().enable("table").render(source)
    # The room has a main heading already.
    page = re.sub(r"(</?h)([12])>", lambda found: f"{found[1]}{int(found[2]) + 1}>", page)
    page = re.sub(
        r'<pre><code class="language-rules">(.*?)</code></pre>',
        _playable,
        page,
        flags=re.DOTALL,
    )
    return re.sub(
        r'<a href="(\w+)\.md">(.*?)</a>', lambda found: _button("pane", found[1], found[2]), page
    )


def _button(action: str, value: str, label: str) -> str:
    attributes = f'type="button" class="button" data-do="{action}" value="{html.escape(value)}"'
    return f"<button {attributes}>{label}</button>"


def _playable(rules: re.Match[str]) -> str:
    button = _button("try-text", html.unescape(rules[1]), "Try this game")
    return f'<pre tabindex="0"><code>{rules[1]}</code></pre>{button}'


if __name__ == "__main__":
    for guide in GUIDES:
        Path(sys.argv[1]).with_name(f"{guide}.html").write_text(guide_html(guide), encoding="utf-8")
