"""Breaking text into lines, in languages with spaces and without."""

import re
from collections.abc import Callable

_JAPANESE = "\u3001-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．・：；！？）」』】〕｝］ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)"
_MARKS = "\u0300-\u036f\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef"
_NEVER_LAST = "（「『【〔｛［("
_CHARACTER = re.compile(f"[{_NEVER_LAST}]*.[{_MARKS}{_NEVER_FIRST}]{{0,4}} *")
_WORD = re.compile(f"[^ \u3000]+(?:[ \u3000]+[{_NEVER_FIRST}]+)*[ \u3000]*")
_WORD_OR_CHARACTER = re.compile(f"[{_NEVER_LAST}]*(?:[^ {_JAPANESE}]+|.)(?:[{_MARKS}]| *[{_NEVER_FIRST}])* *")
_PHRASE_SPACE = re.compile("[\u3041-\u30ff][ \u3000][\u3041-\u9fff]")


def wrap(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """Lines no wider than `width`. Japanese with spaced phrases breaks between phrases, as readers for
    young children do. A no-break space holds its neighbours together."""
    lines = []
    for paragraph in text.split("\n"):
        if measure(paragraph) <= width:
            lines.append(paragraph)
            continue
        line = ""
        for unit in (_WORD if _PHRASE_SPACE.search(paragraph) else _WORD_OR_CHARACTER).findall(paragraph):
            for piece in [unit] if measure(unit.rstrip()) <= width else _CHARACTER.findall(unit):
                if line and measure((line + piece).rstrip()) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return lines
