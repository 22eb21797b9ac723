"""Signs that are missing, spare, or the wrong one."""

from thunderpig.lang.mending.wording.slips import START, Slip

_SAYS = r"(?:say|shout|print|display|announce)"

SURE: tuple[Slip, ...] = (
    (r"__|`|(?<=!)!*1[!1]*$", ""),
    (r"(?<!\w)['‘]([^'‘\"]*[^\W\d][^'‘\"]*)'(?!\w)", r'"\1"'),
    (r'^([^"“”]*)["“]([^"“”]*?)(:?)$', r'\1"\2"\3'),
    (rf'\b{_SAYS}[:,]? +([^"“”]+?)"*$', r'say "\1"'),
    (r"^(strategy|pick) (?!\")([^:]+)(:?)$", r'\1 "\2"\3'),
    (r"(?: *[;:]){2,}", ":"),
    (r" *;$", ":"),
    (r"\b(\d{1,3}),(\d{3})\b", r"\1\2"),
    (r"\b(\d+)\.0+\b", r"\1"),
    (r"^([^()]*)(?<![:;])\(([^():]+?)(:?)$", r"\1(\2)\3"),
    (r"^([^()]*[^():;-])\)([^()]*)$", r"\1\2"),
    (r"\[([^][]*)\]", r"(\1)"),
    (r"^((?:if|when)\b[^.:]*?)\. +then\b", r"\1, then"),
)

LIKELY: tuple[Slip, ...] = (
    (r"^((?:if|when|otherwise|else|repeat|for|on|each|at)\b[^;:]*?) *; *(?=\S)", r"\1: "),
    (r"^((?:if|when)\b[^.:]*?) *(?:\.+|[?!]+| -+|=>?) +(?=\S)", r"\1: "),
    (r"; *(?=\S)", ", "),
    (r" *[:,?]+$", ""),
    (r"(?<=[a-z])[.,_/-](?=[a-z])", " "),
    (r"\b(is|to|with|by|from|scores?|gets?|gains?|loses?|roll|add|play|if): ", r"\1 "),
    (r"\b(is|roll(?: an?)?) (\d+) ?(?:-|–|to) ?(\d+)\b", r"\1 between \2 and \3"),
    (r"\b(\d+), ?(\d+)(?= *:| you\b)", r"\1 or \2"),
    (r"\b(1|an?) *(?:❤\ufe0f?|♥\ufe0f?|💖|💔)", r"\1 life"),
    (r" *(?:❤\ufe0f?|♥\ufe0f?|💖|💔)", " lives"),
    (r'^"?([^":]+)"(:.*)$', r'"\1"\2'),
    (r"[~^|\\@$£€{}]+", ""),
)

POSSIBLE: tuple[Slip, ...] = (
    (r"\b(\d{1,3}),(\d{3})\b", r"\1, \2"),
    (r"\b(\d+)\.(\d)\b", r"\1, \2"),
    (r"\* ?0\.5\b", "/ 2"),
    (r"\b(\d+)\.\d+\b", r"\1"),
    (r"[()]", ""),
    (r",", ""),
    (r":(?=.)", ""),
    (r"^(roll|throw) (\d+)$", r"\1 \2 dice"),
    (r"^repeat (\d+):?$", r"repeat \1 times:"),
    (rf"{START}take ((?:(?! from ).)+)$", r"take \1 from your score"),
    (rf"{START}set ((?:the |your )?\w+) (?!to\b)", r"set \1 to "),
)
