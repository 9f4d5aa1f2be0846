"""A sheet's sections as blocks: a heading, rules and an instruction over a run of like problems."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from worksheets.core.family import Rules
from worksheets.core.figures import Box, Figure, Placed, Size, beside, scaled, stacked
from worksheets.core.problems import Puzzle
from worksheets.core.sheets import Heading
from worksheets.page.desk import GUTTER, Desk, View
from worksheets.page.flow import Outline

EXAMPLE_LABEL = 5.5  # the height of the word above a worked example
_USUAL_TEXT = 13.0
_PICTURE_SHARE = 0.46  # of the width, up to which a picture stands beside the instruction
_SENTENCE_END = re.compile(r"(?<=[.?!]) (?=[A-ZÄÖÜ])|(?<=。)(?![）」]) ?")


class Item(NamedTuple):
    task: str
    size: Size
    figure: Figure | None = None  # None while room is being planned
    is_example: bool = False


class Draft(NamedTuple):
    """One section's problems, drawn or only measured."""

    section: int
    heading: Heading
    items: Sequence[Item]
    puzzles: Sequence[Puzzle[Any]] = ()


@dataclass
class Block:
    section: int
    intro: Figure
    gutter: float
    items: list[Item] = field(default_factory=list)

    @property
    def outline(self) -> Outline:
        label = EXAMPLE_LABEL if self.items[0].is_example else 0
        return Outline(
            self.section, self.intro.height + label, self.gutter, tuple([item.size for item in self.items])
        )


def blocks_of(drafts: Sequence[Draft], desk: Desk, view: View) -> list[Block]:
    is_mixed = len({draft.heading.family for draft in drafts}) > 1
    blocks: list[Block] = []
    last_family, last_rules, last_instruction = None, Rules(), None
    for index, heading, items, puzzles in drafts:
        family, options = heading.family, heading.options
        style = desk.true_style(family, desk.width / _picture_scale(desk))
        title = heading.title or (style.say("name") if is_mixed and family is not last_family else "")
        tasks = list(dict.fromkeys([item.task for item in items]))
        rules = family.rules(options, tasks, puzzles, style)
        if title or family is not last_family:
            last_rules, last_instruction = Rules(), None
        # What the section before has said is not said again.
        new_rules = Rules(
            "" if rules.text == last_rules.text else rules.text,
            None if rules.picture == last_rules.picture else rules.picture,
        )
        last_family, last_rules = family, rules
        # A key has the example only where it is the same page as the sheet.
        is_same_page = view == "sheet" or (view == "filled" and not family.task(tasks[0]).open)
        if heading.example and is_same_page:
            example = _example(heading, desk)
            items = [Item(items[0].task, example.size, example, is_example=True), *items]
        gutter = 0 if family.free_corner else GUTTER
        previous: Item | None = None
        for item in items:
            if previous is None or item.task != previous.task:
                instruction = heading.instructions or family.instruction(options, item.task, style)
                words = ["" if heading.instructions else new_rules.text]
                words.append("" if instruction == last_instruction and new_rules == Rules() else instruction)
                intro = _intro(
                    desk, title, " ".join(filter(None, words)).replace("。 ", "。"), new_rules.picture
                )
                # A section that adds nothing to the one before goes on in its rows.
                if intro.height or item.is_example or not _is_like(blocks[-1].items[-1], item):
                    blocks.append(Block(index, intro, gutter))
                title, new_rules, last_instruction = "", Rules(), instruction
            elif previous.is_example and previous.size.width > 1.15 * max(
                each.size.width for each in items[1:]
            ):
                blocks.append(Block(index, Figure(0, 0), gutter))
            blocks[-1].items.append(item)
            previous = item
    return blocks


def _is_like(first: Item, second: Item) -> bool:
    return all(0.8 < a / b < 1.25 for a, b in zip(first.size, second.size, strict=True))


@lru_cache(maxsize=64)
def _example(heading: Heading, desk: Desk) -> Figure:
    assert heading.example
    return heading.family.example(heading.example, heading.example_options, desk.style(heading.family))


def _picture_scale(desk: Desk) -> float:
    """Pictures of rules grow with the text beside them."""
    return max(1.0, desk.layout.type.text / _USUAL_TEXT)


@lru_cache(maxsize=256)
def _intro(desk: Desk, title: str, text: str, picture: Figure | None) -> Figure:
    style, size = desk.style(), desk.layout.type.text
    parts = []
    if title:
        words = style.paragraph(title, desk.width - 4, size + 1.5, "given", bold=style.language != "ja")
        bar = Box(0, 1, 1.2, words.height - 2, fill="ink")
        parts.append(Figure(words.width + 4, words.height, (bar, Placed(words, 4))))
    picture = picture and scaled(picture, _picture_scale(desk))
    if picture and picture.width <= desk.width * _PICTURE_SHARE:
        width = desk.width - picture.width - 5
        words = stacked([*parts, _sentences(text, width, desk)], gap=0.5)
        return beside([Figure(width, words.height, words.shapes), picture], 5, "middle")
    if text:
        parts.append(_sentences(text, desk.width, desk))
    words = stacked(parts, gap=0.5)
    return stacked([words, picture], gap=2) if picture else words


def _sentences(text: str, width: float, desk: Desk) -> Figure:
    """A line for each sentence reads best, where it costs no more lines."""
    style, size = desk.style(), desk.layout.type.text
    running = style.wrap(text, width, size) if text else []
    apart = style.wrap(_SENTENCE_END.sub("\n", text).strip(), width, size)
    return style.lines(apart if len(apart) <= len(running) else running, size, "given")
