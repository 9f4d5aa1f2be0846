"""Follows a page's examples as a reader would, in the working folder."""

import re
import shlex
from collections.abc import Iterator
from pathlib import Path

_BLOCK = re.compile(r"^```(yaml|console|python|csv)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def blocks(page: Path) -> list[tuple[str, str]]:
    """The language and the text of each example, in the order of the page."""
    return _BLOCK.findall(page.read_text(encoding="utf-8"))


def saved(text: str) -> Path:
    """A block that begins `# NAME` is saved under that name."""
    named = re.match(r"# (\S+\.(?:yaml|csv))\n", text)
    path = Path(named[1] if named else "example.yaml")
    path.write_text(text, encoding="utf-8")
    return path


def commands(text: str) -> Iterator[list[str]]:
    """The arguments of each line of a console block."""
    for line in text.splitlines():
        yield shlex.split(line, comments=True)[1:]
