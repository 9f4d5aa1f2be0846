"""The teacher's report: the skills missed most, the pupils by skill, and groups."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain, islice
from math import ceil
from string import ascii_uppercase

from worksheets.config.layout_files import standard_layout
from worksheets.config.setup import Setup
from worksheets.drawing.figures import (
    THIN,
    Box,
    Figure,
    Placed,
    Shape,
    Text,
    beside,
    flowed_rows,
    leaves,
    rule,
    scaled,
    stacked,
)
from worksheets.marks.results import Attempt, Tally
from worksheets.marks.summary import Line, Summary
from worksheets.page.binding import Booklet, Page
from worksheets.page.compose import framed
from worksheets.page.context import PageContext
from worksheets.page.footer import footer, page_label
from worksheets.page.header import whose
from worksheets.words import ADULT

_TITLE, _HEADING, _TEXT, _SMALL = 18.0, 11.0, 9.0, 7.5
_LEAST_TYPE, _EXAMPLE_SCALE = 7.0, 0.62
_ROW, _CELL, _TOTAL, _LEAST_NAME = 4.3, 8.2, 11.0, 26.0
_CARD, _GAP = 56.0, 5.0
_ROWS_TOGETHER = 20
_FIRST_GROUPS = 5
_FEWEST_COLUMNS = 3


def report_booklet(summary: Summary, title: str, setup: Setup) -> Booklet:
    """`title` is that of the sheets that were marked."""
    layout = setup.layout._replace(settings=standard_layout().settings)
    report = _Report(summary, PageContext(setup._replace(layout=layout)))
    return Booklet(f"{report.say('report.title')}: {title}", report.pages(title))


class _Report:
    def __init__(self, summary: Summary, context: PageContext) -> None:
        self._summary, self._context, setup = summary, context, context.setup
        self._adult = PageContext(setup._replace(page=setup.page.changed(grade=ADULT)))
        self._style, self._width = self._adult.style(), context.width
        self.say = self._style.say
        self._letters = {
            each.skill: letter for each, letter in zip(summary.skills, ascii_uppercase, strict=False)
        }
        # On small paper, a class in two halves is worth more than the last skills' columns.
        in_half = int(((self._width - _GAP) / 2 - _LEAST_NAME - _TOTAL) / _CELL)
        is_halved = len(summary.lines) > _ROWS_TOGETHER and in_half >= _FEWEST_COLUMNS
        self._columns = dict(islice(self._letters.items(), in_half if is_halved else None))

    def pages(self, title: str) -> list[Page]:
        """Until it is one page, the last groups give way, then the last examples, then the other groups."""
        heading, table = self._heading(title), self._table()
        examples, groups = len(self._summary.skills), len(self._summary.groups)
        few = min(groups, _FIRST_GROUPS)
        tries = [
            *((examples, count) for count in range(groups, few, -1)),
            *((count, few) for count in range(examples, 0, -1)),
            *((1, count) for count in range(few, -1, -1)),
            (0, few),
        ]
        skills, listed = cache(self._skills), cache(self._groups)
        made = (self._paginated([heading, *skills(one), *table, *listed(other)]) for one, other in tries)
        first = next(made)
        bodies = next((each for each in chain([first], made) if len(each) == 1), first)
        feet = (footer(None, page_label(n, len(bodies), None), self._adult) for n in range(len(bodies)))
        return [
            framed(Figure(0, 0), body.shapes, foot, self._context, None)
            for body, foot in zip(bodies, feet, strict=True)
        ]

    def _paginated(self, blocks: Sequence[Figure]) -> list[Figure]:
        pages: list[list[Figure]] = [[]]
        for block in blocks:
            if pages[-1] and stacked([*pages[-1], block], 1.5).height > self._context.height:
                pages.append([])
            pages[-1].append(block)
        return [stacked(page, 1.5) for page in pages]

    def _paragraph(
        self, text: str, width: float | None = None, size: float = _TEXT, bold: bool = False
    ) -> Figure:
        return self._style.paragraph(
            text, width or self._width, size, "given", bold and self._context.is_bold(text)
        )

    def _under(self, key: str, blocks: Sequence[Figure], note: str = "") -> list[Figure]:
        """A heading, which stays with the first of its blocks."""
        line = Figure(self._width, 1, (rule(0, 0.3, self._width, 0.3, "hint"),))
        head = [Figure(0, 2), self._paragraph(self.say(key), size=_HEADING, bold=True), line]
        head += [self._paragraph(note, size=_SMALL), Figure(0, 1)] if note else []
        return [stacked([*head, *blocks[:1]], 0), *blocks[1:]]

    def _heading(self, title: str) -> Figure:
        states = Counter(line.state for line in self._summary.lines)
        counts = " · ".join(self.say(f"report.count.{state}", count=count) for state, count in states.items())
        name = self._paragraph(f"{self.say('report.title')}: {title}", size=_TITLE, bold=True)
        return stacked([name, self._paragraph(counts)], 0)

    def _name_of(self, tally: Tally) -> str:
        section, problem = tally.attempts[0].section, tally.attempts[0].problem
        name = section.family.skill_name(problem, section.options, self._adult.style(section.family))
        return f"{self._letters[tally.skill]}  {name}" if tally.skill in self._letters else name

    def _skills(self, examples: int) -> list[Figure]:
        cards = [self._card(each, n < examples) for n, each in enumerate(self._summary.skills)]
        rows = [stacked([row, Figure(0, 1)], 0) for row in flowed_rows(cards, self._width, _GAP)]
        return self._under("report.skills", rows or [self._paragraph(self.say("report.none_missed"))])

    def _card(self, tally: Tally, has_room: bool) -> Figure:
        common = Counter(each.problem.puzzle for each in tally.missed).most_common(1)[0][0]
        attempt = next(each for each in tally.missed if each.problem.puzzle == common)
        example = [self._example(attempt)] if has_room else []
        width = min(self._width, max(_CARD, *(each.width for each in example), 0))
        pupils = len({each.sheet.pupil or each.sheet.number for each in tally.missed})
        counts = self.say("report.missed", missed=len(tally.missed), total=len(tally.attempts), count=pupils)
        where = self.say("report.where", sheet=attempt.sheet.number, number=attempt.number)
        parts = [
            self._paragraph(self._name_of(tally), width, bold=True),
            self._paragraph(counts, width),
            *example,
        ]
        card = stacked([*parts, self._paragraph(where, width, _SMALL)], 0.5)
        return Figure(width, card.height, card.shapes)

    def _example(self, attempt: Attempt) -> Figure:
        """With its answer, and as small as its smallest type allows."""
        section, problem = attempt.section, attempt.problem
        style = self._context.true_style(section.family, self._width / 2)
        figure = section.family.figure(problem.puzzle, section.options, style, problem.answer)
        sizes = (shape.size * placed.scale for shape, placed in leaves(figure) if isinstance(shape, Text))
        scale = max(_EXAMPLE_SCALE, _LEAST_TYPE / min(sizes, default=_TITLE))
        return scaled(figure, min(scale, self._width / figure.width))

    def _table(self) -> list[Figure]:
        lines, needed = self._summary.lines, _LEAST_NAME + _CELL * len(self._columns) + _TOTAL
        halves = 2 if 2 * needed + _GAP <= self._width and len(lines) > 6 else 1
        width = min((self._width - _GAP * (halves - 1)) / halves, needed + 30)
        blocks = []
        for first in range(0, len(lines), halves * _ROWS_TOGETHER):
            some = lines[first : first + halves * _ROWS_TOGETHER]
            length = ceil(len(some) / halves)
            blocks.append(
                beside(
                    (self._rows(some[at : at + length], width) for at in range(0, len(some), length)), _GAP
                )
            )
        return self._under("report.pupils", blocks, self.say("report.pupils_note"))

    def _rows(self, lines: Sequence[Line], width: float) -> Figure:
        left = width - _TOTAL - _CELL * len(self._columns)
        middles = [*(left + _CELL * (n + 0.5) for n in range(len(self._columns))), width - _TOTAL / 2]
        headings = (*self._columns.values(), self.say("report.all"))
        shapes: list[Shape] = [
            Text(x, _ROW / 2, each, _SMALL, bold=True) for x, each in zip(middles, headings, strict=True)
        ]
        top = _ROW
        for line in lines:
            name = self._paragraph(self._who(line), left - 1, _SMALL)
            height = max(_ROW, name.height)
            shapes += [
                rule(0, top, width, top, "guide", THIN),
                Placed(name, 0, top + (height - name.height) / 2),
            ]
            shapes += self._cells(line, middles, top + height / 2)
            top += height
        return Figure(width, top, tuple(shapes))

    def _cells(self, line: Line, middles: Sequence[float], y: float) -> Iterator[Shape]:
        if line.state != "marked":
            yield Text(
                middles[-1] + _TOTAL / 2, y, self.say(f"report.state.{line.state}"), _SMALL, anchor="end"
            )
            return
        for x, skill in zip(middles, self._columns, strict=False):
            tally = line.tallies.get(skill)
            text = f"{len(tally.missed)}/{len(tally.attempts)}" if tally else "–"
            yield Text(
                x, y, text, _SMALL if len(text) < 6 else _LEAST_TYPE, bold=bool(tally and tally.missed)
            )
            if tally and tally.is_a_need:
                yield Box(x - _CELL / 2 + 0.2, y - _ROW / 2 + 0.4, _CELL - 0.4, _ROW - 0.8, radius=1)
        missed, total = (
            sum(len(getattr(each, name)) for each in line.tallies.values()) for name in ("missed", "attempts")
        )
        yield Text(middles[-1], y, f"{missed}/{total}", _SMALL)

    def _who(self, line: Line) -> str:
        return (
            whose(line.sheet, self._adult)
            if line.sheet.pupil
            else self.say("sheet", number=line.sheet.number)
        )

    def _groups(self, count: int) -> list[Figure]:
        rows = []
        for skill, pupils in sorted(self._summary.groups[:count], key=lambda each: -len(each.skill.missed)):
            names = (line.sheet.pupil.name if line.sheet.pupil else self._who(line) for line in pupils)
            label = self._paragraph(self._name_of(skill), self._width * 0.36, bold=True)
            listed = self._paragraph(self.say("report.comma").join(names), self._width * 0.62)
            rows.append(
                Figure(
                    self._width,
                    max(label.height, listed.height),
                    (Placed(label), Placed(listed, self._width * 0.38)),
                )
            )
        if more := len(self._summary.groups) - count:
            rows.append(self._paragraph(self.say("report.more_groups", count=more), size=_SMALL))
        none = [self._paragraph(self.say("report.no_groups"))]
        return self._under("report.groups", rows or none, self.say("report.groups_note"))
