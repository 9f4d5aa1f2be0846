"""The task `all`: find every pyramid with this top."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain, groupby, product
from typing import Any

from worksheets.core.bounds import allows
from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal, refusal
from worksheets.core.grades import is_young
from worksheets.core.problems import Blanks, Problem, ProblemSpec, Puzzle
from worksheets.core.readers import Flag, Whole
from worksheets.core.spelling import plain
from worksheets.countries import Country
from worksheets.drawing.figures import BOX, Figure, beside, stacked
from worksheets.drawing.parts import box
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF, Purpose, Source
from worksheets.families.typed_fields import typed_pairs
from worksheets.puzzles.pyramid.boards import Board, Shown, shown
from worksheets.puzzles.pyramid.data import Walls
from worksheets.puzzles.pyramid.investigation import (
    Investigation,
    built,
    refuse_other_kinds,
    refuse_unless_whole,
)
from worksheets.puzzles.pyramid.listing import FRAMES, Question, bottoms_of, frames_for, from_the_top
from worksheets.puzzles.pyramid.options import LARGEST, Options

_FEWEST = 4  # pyramids to find, unless the top is stated
_REACH = 50  # a top that is further from the least and the greatest has too many
_LIMITS = range(3, 10)  # on the bottom row, where `bottom` sets none
_FIELDS = dict.fromkeys(("top", "rows", "least", "most"), Whole(0, LARGEST)) | {"mirrors": Flag()}


def _method(question: Question) -> str:
    if question.most is not None and question.most < question.highest_end:
        return "limited"
    return "in-order" if question.mirrors else "mirrors-once"


def _ranges(options: Options) -> list[tuple[int, int | None]]:
    """The least and the greatest number of the bottom row."""
    least = int(options.min)
    if options.bottom:
        return [(max(least, int(options.bottom.low)), int(options.bottom.high))]
    leasts = [least] if least or options.top else [0, 1]
    return [(low, high) for low in leasts for high in (None, *(max(0, low - 1) + each for each in _LIMITS))]


@lru_cache(maxsize=64)
def _questions(options: Options) -> list[Question]:
    found, paths = [], 2 ** (options.rows - 1)
    for (least, most), mirrors in product(_ranges(options), (True, False)):
        tops = {*range(paths * least, paths * least + _REACH)}
        tops |= {*range(max(0, paths * most - _REACH), paths * most + 1)} if most else set()
        for top in sorted(each for each in tops if each <= options.max and allows(options.top, each)):
            question = Question(top, options.rows, least, most, mirrors)
            if most is not None and not options.bottom and _method(question) != "limited":
                continue
            count, frames = len(bottoms_of(question)), FRAMES[options.rows]
            if 1 <= count < frames[-1] if options.top else _FEWEST <= count < frames[0]:
                found.append(question)
    return found


class _Tops(Source[Question]):
    cost = 12
    even_levels = True

    def __init__(self, questions: Sequence[Sequence[Question]]) -> None:
        self._by_method = [each for each in questions if each]

    def propose(self, chance: Chance) -> Question | None:
        return chance.pick(chance.pick(self._by_method)) if self._by_method else None

    def everything(self, chance: Chance) -> Iterator[Question | None]:
        return chain(*self._by_method)


class Every(Investigation[Question]):
    name = "all"
    given_type = Question
    row_counts = (3, 4, 2)
    methods = ("in-order", "mirrors-once", "limited")
    line_count = 4

    def rows_of(self, question: Question) -> int:
        return question.rows

    def method(self, question: Question) -> str:
        return _method(question)

    def usual(self, options: Options, task: str | None, purpose: Purpose[Question, Walls]) -> ProblemSpec:
        """A page holds one problem, at the lowest of these levels."""
        if options.top or purpose.grade is None or is_young(purpose.grade):
            return super().usual(options, task, purpose)
        return ProblemSpec(self.name, ("medium", "hard"))

    def resolve_options(self, options: Options, purpose: Purpose[Question, Walls]) -> Options:
        if options.bottom and options.bottom.values:
            raise refusal("pyramid.bottom_list", "bottom")
        resolved = super().resolve_options(options, purpose)
        if purpose.own:
            return resolved
        if not options.stated("min", "top", "bottom"):
            resolved = resolved.changed(min=0)
        if options.top and not _questions(resolved):
            _refuse_unless_listable(
                Question(int(options.top.low), resolved.rows, *_ranges(resolved)[0], False), "top"
            )
        # Cells are as wide as `max` needs.
        return resolved.changed(max=max((each.top for each in _questions(resolved)), default=resolved.max))

    def for_example(
        self, options: Options, spec: ProblemSpec, country: Country
    ) -> tuple[Options, ProblemSpec]:
        """An example with the section's one top would be its answer."""
        if not options.top:
            return options, spec
        return self.resolve_options(
            Options.model_construct(rows=options.rows), Purpose(None, country, (spec,))
        ), spec

    def _by_method(self, options: Options, spec: ProblemSpec) -> list[list[Question]]:
        return [
            [each for each in _questions(options) if _method(each) == method]
            for method in self.methods_at(options, spec)
        ]

    def source(self, options: Options, spec: ProblemSpec) -> Source[Question]:
        return _Tops(self._by_method(options, spec))

    def most_on_a_page(self, options: Options, spec: ProblemSpec, grade: int | None) -> int:
        return 1 if options.top or options.rows > 2 else 2

    def read(self, text: str, options: Options, task: str | None) -> Puzzle[Question]:
        """A top alone, or fields as in `top=12 most=4`. What is not typed follows the section."""
        refuse_other_kinds(options)
        line = " ".join(plain(text).split())
        typed = typed_pairs(f"top={line}" if line[:1].isdigit() else line) or {}
        bottom = options.bottom
        values: dict[str, Any] = {
            "rows": options.rows if options.stated("rows") else self.row_counts[0],
            "least": int(bottom.low if bottom else options.min),
            "most": bottom and int(bottom.high),
            "mirrors": True,
        }
        try:
            values |= {name: _FIELDS[name].read(raw) for name, raw in typed.items()}
            return Puzzle(self.name, Question(**values))
        except (Refusal, KeyError, TypeError):
            raise refusal("pyramid.not_a_top") from None

    def validate(self, puzzle: Puzzle[Question]) -> None:
        question = puzzle.given
        self.refuse_rows(question.rows)
        refuse_unless_whole([question.top, question.least, question.most or 0])
        _refuse_unless_listable(question)

    def answers(self, question: Question) -> list[Walls]:
        return [Walls(tuple(map(built, bottoms_of(question))))]

    def check(self, puzzle: Puzzle[Question], answer: Walls) -> bool:
        question, listed = puzzle.given, list(answer.walls)
        if not question.mirrors:
            listed += [image for wall in answer.walls if (image := tuple(row[::-1] for row in wall)) != wall]
        return sorted(listed) == sorted(from_the_top(question, ((question.top,),)))

    def blanks(self, puzzle: Puzzle[Question], answer: Walls) -> Blanks:
        return (*(value for wall in answer.walls for value in wall[-1]), len(answer.walls))

    def longest(self, question: Question) -> int:
        return question.top

    def widest(self, options: Options, spec: ProblemSpec) -> list[Question]:
        questions = chain(*self._by_method(options, spec))
        return list(
            {
                (frames_for(each), len(str(each.top)), each.least, each.most, each.mirrors): each
                for each in questions
            }.values()
        )

    def draw(self, question: Question, board: Board, filling: Blanks, is_key: bool) -> Figure:
        style, frames = board.style, frames_for(question) or 0
        values, whole = iter(filling[:-1]), board.whole_ones(frames, self.line_count)
        found = [shown(built(row), "working") for row in bottoms_of(question)] if is_key else []
        walls: list[Shown] = []
        for n, cells in enumerate([*found, *[board.empty] * (frames - len(found))]):
            above: Shown = [(question.top, "given"), *cells[1 : -question.rows]] if n < whole else []
            walls.append([*above, *((next(values, None), "answer") for _ in range(question.rows))])
        told = [
            style.say(
                "all.from" if question.most is None else "all.between",
                top=question.top,
                least=question.least,
                most=question.most,
            ),
            style.say("all.mirrors_count" if question.mirrors else "all.mirrors_once"),
        ]
        count = [
            style.lines([style.say("all.how_many")], role="given"),
            box(filling[-1] if filling else None, BOX + 5, style),
        ]
        parts = [board.question("\n".join(told)), board.walls(walls[:whole], across=board.across(frames))]
        if walls[whole:]:
            parts.append(style.paragraph(style.say("all.short"), board.width))
            parts.append(board.walls(walls[whole:], across=board.across(frames)))
        return stacked([*parts, beside(count, 2, "middle")], 1.7)

    def explain(self, question: Question, style: Style) -> list[str]:
        bottoms = bottoms_of(question)
        if question.rows == 2:
            return [style.say("all.pairs", top=question.top, total=len(bottoms))]
        groups = {middle: len([*rows]) for middle, rows in groupby(bottoms, key=lambda row: sum(row[1:-1]))}
        cases = [
            style.say(
                "all.case", middle=middle, ends=question.top - (question.rows - 1) * middle, count=count
            )
            for middle, count in groups.items()
        ]
        inner = question.rows - 2
        if min(groups) > inner * question.least:
            cases.append(style.say("all.no_smaller", most=question.most))
        if question.most is None or max(groups) < inner * question.most:
            cases.append(style.say("all.no_larger"))
        return [
            style.say(f"all.order.rows_{question.rows}"),
            *cases,
            style.say("all.total", total=len(bottoms)),
        ]

    def brief(self, problem: Problem[Question, Walls], options: Options, style: Style) -> Figure:
        total = style.lines(
            [style.say("all.total", total=len(problem.answer.walls))], BRIEF, "working", bold=True
        )
        return stacked([super().brief(problem, options, style), total], gap=0.3)


def _refuse_unless_listable(question: Question, *path: str) -> None:
    if not bottoms_of(question):
        raise refusal("pyramid.no_walls", *path, top=question.top, rows=question.rows)
    if frames_for(question) is None:
        most = FRAMES[question.rows][-1] - 1
        raise refusal("pyramid.too_many_walls", *path, top=question.top, rows=question.rows, most=most)


PART = Every()
