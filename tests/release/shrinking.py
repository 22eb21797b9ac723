"""Makes a text shorter, a line at a time."""


def indent_of(line):
    return len(line) - len(line.lstrip())


def block_at(lines, place):
    """The places of a line, and of the lines that are indented under it."""
    end = place + 1
    while end < len(lines) and indent_of(lines[end]) > indent_of(lines[place]):
        end += 1
    return range(place, end)


def shrunk(text, still_shows):
    """Drops every line, or else just a block's first line, that `still_shows` can do without."""
    lines = text.splitlines()
    while True:
        before = len(lines)
        for place in reversed(range(before)):
            trials = _without(lines, place)
            lines = next((each for each in trials if still_shows(_joined(each))), lines)
        if len(lines) == before:
            return _joined(lines) if still_shows(_joined(lines)) else text


def _without(lines, place):
    end = block_at(lines, place).stop
    yield lines[:place] + lines[end:]
    if (body := lines[place + 1 : end]) and indent_of(lines[place]):
        extra = indent_of(body[0]) - indent_of(lines[place])
        yield lines[:place] + [line[min(extra, indent_of(line)) :] for line in body] + lines[end:]


def _joined(lines):
    return "".join(f"{line}\n" for line in lines)
