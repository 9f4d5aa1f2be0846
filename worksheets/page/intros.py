"""What stands over a run of problems: a heading, the rules and an instruction."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any

from worksheets.core.problems import Puzzle
from worksheets.drawing.figures import Box, Figure, Placed, beside, scaled, stacked
from worksheets.drawing.style import Style
from worksheets.families.interface import AnyFamily, Rules
from worksheets.page.context import USUAL_TEXT, PageContext
from worksheets.sheets import SectionSpec

_PICTURE_SHARE = 0.46  # of the width, up to which a picture stands beside the instruction
_SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[A-ZÄÖÜ])|(?<=。)(?![）」]) ?")


class Introducer:
    """Goes down one sheet, and leaves out what the section before has said."""

    def __init__(self, context: PageContext, sections: Sequence[SectionSpec]) -> None:
        self._context, self._sections = context, sections
        self._is_mixed = len({each.family for each in sections}) > 1
        self._family: AnyFamily | None = None
        self._rules, self._instruction = Rules(), ""

    def intros(
        self, section: SectionSpec, tasks: Sequence[str], puzzles: Sequence[Puzzle[Any]]
    ) -> list[Figure]:
        """One for each of a section's runs, which have these tasks."""
        context, family = self._context, section.family
        style = context.true_style(family, context.body_width / _picture_scale(context))
        spoken = context.reading_style(family)
        is_new = self._is_mixed and family is not self._family
        title = context.with_readings(section.title or "") or (
            self._heading(section, spoken) if is_new else ""
        )
        if title or family is not self._family:
            self._family, self._rules, self._instruction = family, Rules(), ""
        rules = self._unsaid(family.rules(section.options, list(dict.fromkeys(tasks)), puzzles, style))
        intros = []
        for task in tasks:
            instruction = section.instructions or family.instruction(section.options, task, spoken)
            words = ["" if section.instructions else rules.text]
            words.append("" if instruction == self._instruction and rules == Rules() else instruction)
            text = " ".join(filter(None, words)).replace("。 ", "。")
            intros.append(_intro(context, title, text, rules.picture))
            title, rules, self._instruction = "", Rules(), instruction
        return intros

    def _heading(self, section: SectionSpec, style: Style) -> str:
        """It stands over the family's next sections too, unless they have headings of their own."""
        later = self._sections[self._sections.index(section) + 1 :]
        under = takewhile(lambda each: each.family is section.family and not each.title, later)
        titles = {section.family.title(each.options, style) for each in (section, *under)}
        return titles.pop() if len(titles) == 1 else style.say("name")

    def _unsaid(self, rules: Rules) -> Rules:
        said, self._rules = self._rules, rules
        return Rules(
            "" if rules.text == said.text else rules.text,
            None if rules.picture == said.picture else rules.picture,
        )


def _picture_scale(context: PageContext) -> float:
    """Pictures of rules grow with the text beside them."""
    return max(1.0, context.layout.type.text / USUAL_TEXT)


@lru_cache(maxsize=256)
def _intro(context: PageContext, title: str, text: str, picture: Figure | None) -> Figure:
    style, size = context.style(), context.layout.type.text
    parts = []
    if title:
        words = style.paragraph(
            title, context.body_width - 4, size + 1.5, "given", bold=context.is_bold(title)
        )
        bar = Box(0, 1, 1.2, words.height - 2, fill="ink")
        parts.append(Figure(words.width + 4, words.height, (bar, Placed(words, 4))))
    picture = picture and scaled(picture, _picture_scale(context))
    if picture and picture.width <= context.body_width * _PICTURE_SHARE:
        width = context.body_width - picture.width - 5
        words = stacked([*parts, _sentences(text, width, context)], gap=0.5)
        return beside([Figure(width, words.height, words.shapes), picture], 5, "middle")
    if text:
        parts.append(_sentences(text, context.body_width, context))
    words = stacked(parts, gap=0.5)
    return stacked([words, picture], gap=2) if picture else words


def _sentences(text: str, width: float, context: PageContext) -> Figure:
    """A line for each sentence reads best, where it costs no more lines."""
    style, size = context.style(), context.layout.type.text
    running = style.wrap(text, width, size) if text else []
    apart = style.wrap(_SENTENCE_END.sub("\n", text).strip(), width, size)
    return style.lines(apart if len(apart) <= len(running) else running, size, "given")
