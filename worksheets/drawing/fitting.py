"""Text for a place of fixed width."""

from worksheets.drawing.figures import Shape, Text
from worksheets.drawing.style import Style

_SMALLEST = 7.0  # in points


def fitted_text(
    text: str, x: float, y: float, width: float, size: float, style: Style, most_lines: int = 2
) -> list[Shape]:
    """Text that shrinks to its room, then takes more lines."""
    if (needed := style.width(text, size)) <= width and size >= _SMALLEST:
        return [Text(x, y, text, size, anchor="start")] if text else []
    size = max(_SMALLEST, min(size, size * width / max(0.1, needed)))
    lines = [text] if style.width(text, size) <= width + 0.01 else style.wrap(text, width, size)
    if len(lines) > most_lines:
        rest = " ".join(lines[most_lines - 1 :])
        while rest and style.width(rest + "…", size) > width:
            rest = rest[:-1]
        lines[most_lines - 1 :] = [rest.rstrip() + "…"]
    middle = y - 0.9 * max(0, len(lines) - 2)  # many lines rise, to stay clear of a rule under them
    return [
        Text(x, middle + (n - (len(lines) - 1) / 2) * 2.7, line, size, anchor="start")
        for n, line in enumerate(lines)
        if line
    ]
