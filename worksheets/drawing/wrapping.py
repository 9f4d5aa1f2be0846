"""Breaking text into lines, in languages with spaces and without."""

import re
from collections.abc import Callable

from worksheets.drawing.ruby import RUBY, START

_JAPANESE = "\u3001-\u9fff\uf900-\ufaff\uff01-\uff60\U00020000-\U0003ffff"
_NEVER_FIRST = "、。，．・：；！？）」』】〕｝］ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ,.:;!?)"
_MARKS = "\u0300-\u036f\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef"
_NEVER_LAST = "（「『【〔｛［("
# Patterns over such wide ranges are slow to compile, so they are left to their first use.
_CHARACTER = f"[{_NEVER_LAST}]*(?:{RUBY}|.)[{_MARKS}{_NEVER_FIRST}]{{0,4}} *"
_WORD = f"[^ \u3000]+(?:[ \u3000]+[{_NEVER_FIRST}]+)*[ \u3000]*"
_LETTER = "(?<![A-Za-z0-9])[A-Za-z]"  # alone, and not a unit after a number
# A number or a letter keeps its counter, and a word in kanji or katakana keeps its ending.
_STEM = (
    f"{RUBY}|[0-9何]+か月目?|何[A-Za-z]+|"
    f"[^ {START}{_JAPANESE}]*(?:[0-9]|{_LETTER})[{_JAPANESE}]|"
    f"[^ {START}{_JAPANESE}]+|[一-鿿]{{1,4}}|[ァ-ー]+|."
)
_PHRASE = f"[{_NEVER_LAST}]*(?:{_STEM})[ぁ-ん]{{0,10}}(?:[{_MARKS}]| *[{_NEVER_FIRST}])* *"
_PHRASE_SPACE = "[\u3041-\u30ff][ \u3000][0-9\u3041-\u9fff]"


def wrap(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """Lines no wider than `width`. Japanese with spaced phrases breaks between phrases, as readers for
    young children do. A no-break space holds its neighbours together."""
    lines = []
    for paragraph in text.split("\n"):
        if measure(paragraph) <= width:
            lines.append(paragraph)
            continue
        line = ""
        is_spaced = paragraph.isascii() or re.search(_PHRASE_SPACE, paragraph)
        for unit in re.findall(_WORD if is_spaced else _PHRASE, paragraph):
            for piece in [unit] if measure(unit.rstrip()) <= width else re.findall(_CHARACTER, unit):
                if line and measure((line + piece).rstrip()) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += piece
        lines.append(line.rstrip())
    return lines
