"""A teacher's own story: its text, then `|` and its equation."""

import re

from worksheets.core.errors import refusal
from worksheets.core.levels import Level
from worksheets.core.pasted import in_plain_notation
from worksheets.core.spelling import own_text, plain
from worksheets.drawing.no_break import NO_BREAK
from worksheets.drawing.phrases import GAP
from worksheets.topics.story.equations import BLANK, ENDINGS, Equation, parsed
from worksheets.topics.story.question import Question, Telling
from worksheets.words import ADULT
from worksheets.words.japanese import for_grade

NUMBER = re.compile(r"\{(-?\d{1,15}(?:\.\d{1,15}|/[1-9]\d{0,14})?)\}", re.ASCII)
_BLANK = r"(?:[_＿]++|[?？□☐◻▢○〇]|\[\])"
# After a final blank: what to do with a remainder, and then the answer's unit.
_NO_UNIT = r"(?!(?:r|rest|up|down|round)\b|あまり|余|x\s*\d)"
_UNIT = rf"\s*+{_NO_UNIT}(?:[^\W\d_]|[°℃$£€¢])[^\d=＝_□+*]*(?:(?<=m)[23])?"
_TAIL = re.compile(
    rf"(.*[=＝]\s*{_BLANK}(?:\s*(?:{'|'.join(ENDINGS)}))?+)({_UNIT})", re.DOTALL | re.IGNORECASE
)
_SIGNS = str.maketrans(dict.fromkeys("×·⋅∙・✕", " * ") | dict.fromkeys("÷:", " / "))


def read_story(typed: str, point: str) -> Question:
    """`point` is the decimal mark of the teacher's country."""
    found = re.fullmatch(r"(.*\S)\s*[|｜]([^|｜]*\S)\s*", typed, re.DOTALL)
    if not found or not own_text(found[1]):
        raise refusal("story.no_equation")
    equation, unit = found[2], GAP
    if tail := _TAIL.fullmatch(equation):
        equation, unit = tail[1], GAP + re.sub(r"\s+", " ", tail[2])
    line = " ".join(plain(in_plain_notation(equation, point, False)).lower().translate(_SIGNS).split())
    line = re.sub(r"(?<=[\d_)%]) ?x ?(?=[\d_(])", " * ", re.sub(_BLANK, BLANK, line))
    if re.search(r"\d ?: ?\d\d(?!\d)", plain(equation)) and point == ".":
        raise refusal("story.odd_equation", value=equation.strip())  # a time of day, and no division
    # A fraction that stands alone is a division.
    line = re.sub(r"^(\d+)/(\d+)(?= ?= ?_)", r"\1 / \2", line)
    return Question(str(parsed(line)), (Telling("", own_text(found[1]), unit, unit),))


def story_text(question: Question) -> str:
    telling = question.tellings[0]
    if not question.situation:
        return f"{telling.text} | {question.equation}{telling.unit.removeprefix(GAP)}"
    text = for_grade(NUMBER.sub(r"\1", telling.text), ADULT)
    return f"{text} | {question.equation}".replace(NO_BREAK, " ")


def task_of(equation: Equation) -> str:
    signs = [each.sign for each in equation.operations]
    if equation.kind != "whole" or any(each < 0 for each in equation.numbers):
        return "measures"
    if len(signs) > 1 and set(signs) != {"+"}:
        return "steps"
    return "multiply" if signs in (["*"], ["/"]) else "add"


def level_of(equation: Equation) -> Level:
    """By where the unknown stands, since the words of a typed story are not understood."""
    signs = {each.sign for each in equation.operations}
    is_result = isinstance(equation.left, str) or isinstance(equation.right, str)
    if equation.ending or (not is_result and isinstance(equation.leaves[0], str) and signs <= {"+", "-"}):
        return "hard"
    return "easy" if is_result and (signs == {"*"} or signs <= {"+", "-"}) else "medium"
