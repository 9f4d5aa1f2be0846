"""The reasoning in words, for the steps key and the worked example."""

from collections.abc import Sequence
from itertools import zip_longest

from worksheets.core.problems import Problem, Puzzle
from worksheets.drawing.figures import LABEL, Figure, beside, flowed, scaled, stacked
from worksheets.drawing.style import Style
from worksheets.puzzles.chain import drawing
from worksheets.puzzles.chain.data import SIDES, Answer, Given, Links, Step, hidden_link, revealed
from worksheets.puzzles.chain.grid import LANDSCAPE, TALL_TASKS, Extent, extent_of, product_of, run_on
from worksheets.puzzles.chain.options import Options
from worksheets.puzzles.chain.pieces import link_picture, link_widths
from worksheets.puzzles.chain.scoring import (
    BLOCK_POINTS,
    SHORTCUT_START,
    estimate_error,
    outcome,
    shortcut_extras,
    steps_of,
    trials,
)

_Problem = Problem[Given, Answer]
_SMALL = LABEL - 1
_GAP = 5.0
_SMALL_PAGE, _SMALL_EXAMPLE = 130.0, 0.8
_WITH_PICTURES = 78.0  # the least room for pieces beside their arithmetic
_PICTURE_SHARE = 0.4
_SHORT_SUMS_SHARE, _LONG_SUMS_SHARE = 0.58, 0.64  # of the room; several colours make a link's sums long


def _answer_parts(puzzle: Puzzle[Given], answer: Answer, style: Style) -> list[str]:
    if puzzle.given.chains and answer.more is not None:
        first, second = (outcome(links).garbage for links in puzzle.given.chains)
        return [style.say("answer.more", side=SIDES[answer.more], first=first, second=second)]
    if answer.size is not None:
        return [style.say("answer.size", size=answer.size)]
    exact = style.say("answer.blocks", score=answer.score, count=answer.garbage, left=answer.remainder)
    if answer.estimate is None:
        return [exact]
    return [style.say("answer.estimate", estimate=style.written(answer.estimate)), exact]


def answer_text(puzzle: Puzzle[Given], answer: Answer, style: Style) -> str:
    return "; ".join(_answer_parts(puzzle, answer, style))


def asked_text(problem: _Problem, style: Style, between: str = "\n") -> str:
    """Only what the sheet asks for."""
    if problem.task == "score":
        return style.say("answer.score", score=problem.answer.score)
    return between.join(_answer_parts(problem.puzzle, problem.answer, style))


def _equation(left: str, result: object) -> str:
    return f"{left} =\N{NO-BREAK SPACE}{result}"


def _link_sums(step: Step, style: Style, named: bool = True) -> list[str]:
    """Where a link's total bonus comes from, and then its points."""
    parts = [("chain", step.chain_bonus)]
    parts += [("colour", step.colour_bonus)] if len(step.group_bonuses) > 1 else []
    terms = [style.say("why." + name, value=value) if named else str(value) for name, value in parts]
    groups = " + ".join(map(str, step.group_bonuses))
    terms.append(style.say("why.group", value=groups, count=len(step.group_bonuses)) if named else groups)
    total = step.chain_bonus + step.colour_bonus + sum(step.group_bonuses)
    bonus = style.say("why.bonus", link=step.link + 1, sum=_equation(" + ".join(terms), total))
    return [
        bonus if total == step.bonus else style.say("why.kept", bonus=bonus, value=step.bonus),
        style.say("why.points", product=product_of(step, style)),
    ]


def _sum(terms: Sequence[object], total: object) -> str:
    return _equation(" + ".join(map(str, terms)), total) if len(terms) > 1 else str(total)


def _totals(links: Links, drop: int, sends: bool, style: Style) -> list[str]:
    result = outcome(links, drop)
    lines = [style.say("why.score", sum=_sum([step.points for step in steps_of(links)], result.score))]
    if sends:
        points = f"({result.score} + {drop})" if drop else result.score
        division = f"{points} {style.sign('/')} {BLOCK_POINTS}"
        lines.append(style.say("why.blocks", division=division, blocks=result.garbage, left=result.remainder))
    return lines


def _search(given: Given, size: int, style: Style) -> list[str]:
    links = given.all_links
    index, steps = hidden_link(links), steps_of(revealed(links, size))
    needed = steps[index].points
    terms = " − ".join(map(str, [given.score, *(step.points for step in steps if step.link != index)]))
    lines = [style.say("why.needed", link=index + 1, sum=_equation(terms, needed) if steps[1:] else needed)]
    for tried, step in trials(links, index, size, drawing.TRIALS):
        verdict = "why.fits" if tried == size else "why.too_few"
        lines.append(style.say(verdict, size=tried, product=product_of(step, style)))
    return lines


def _conclusion(problem: _Problem, style: Style) -> list[str]:
    """How a lone chain's links lead to the answer."""
    given, answer = problem.given, problem.answer
    if answer.size is not None:
        return _search(given, answer.size, style)
    lines = _totals(given.all_links, given.drop, problem.task != "score", style)
    if answer.estimate is None:
        return lines
    extras = [style.written(extra) for extra in shortcut_extras(given.all_links) if extra]
    estimate = style.say("why.estimate", sum=_sum([SHORTCUT_START, *extras], style.written(answer.estimate)))
    return [estimate, *lines, style.say("why.error", error=style.written(estimate_error(answer)))]


def _decider(problem: _Problem, style: Style) -> str:
    """The link in which the better of two chains gains most."""
    points = [[step.points for step in problem.steps if step.chain == side] for side in (0, 1)]
    pairs = list(zip_longest(*(points[::-1] if problem.answer.more else points), fillvalue=0))
    best = max(pairs, key=lambda pair: pair[0] - pair[1])
    return style.say("why.decides", link=pairs.index(best) + 1, more=best[0], less=best[1])


def _link_lines(links: Links, extent: Extent, room: float, style: Style, named: bool) -> Figure:
    """Each link's picture with its arithmetic."""
    sums = ["\n".join(_link_sums(step, style, named)) for step in steps_of(links)]
    if room < _WITH_PICTURES:
        return style.paragraph("\n".join(sums), room, _SMALL)
    least, widest = (max(widths) for widths in zip(extent[:2], *map(link_widths, links), strict=True))
    pictures = max(least, min(widest, room * _PICTURE_SHARE))
    rows = [
        beside(
            [
                _widened(link_picture(link, pictures), pictures),
                style.paragraph(text, room - pictures - 3, _SMALL),
            ],
            3,
            "middle",
        )
        for link, text in zip(links, sums, strict=True)
    ]
    return stacked(rows, 1.2)


def _widened(figure: Figure, width: float) -> Figure:
    return Figure(width, figure.height, figure.shapes)


def worked(problem: _Problem, options: Options, style: Style) -> Figure:
    given, extent = problem.given, extent_of(problem.puzzle, options)
    shared = style.room - _GAP
    if given.chains:
        room = shared / 2
        parts = [
            stacked(
                [
                    style.lines([side], bold=True),
                    _widened(_link_lines(links, extent, room, style, named=False), room),
                    style.paragraph("\n".join(_totals(links, 0, True, style)), room, _SMALL),
                ],
                0.5,
            )
            for side, links in zip(SIDES, given.chains, strict=True)
        ]
        verdict = style.paragraph(asked_text(problem, style), style.room, role="answer")
        end = flowed([verdict, style.paragraph(_decider(problem, style), style.room)], style.room)
        return stacked([beside(parts, _GAP), end], 1)
    links = revealed(given.all_links, problem.answer.size or 0)
    width = shared * (_LONG_SUMS_SHARE if extent.colours > 1 else _SHORT_SUMS_SHARE)
    left = _widened(_link_lines(links, extent, width, style, named=True), width)
    words = style.paragraph("\n".join(_conclusion(problem, style)), shared - left.width, _SMALL)
    verdict = style.paragraph(asked_text(problem, style), shared - left.width, role="answer")
    return beside([left, stacked([words, verdict], 1)], _GAP)


def example(problem: _Problem, options: Options, style: Style) -> Figure:
    """The filled table, with the arithmetic of its richest link and of the answer."""
    figure = drawing.problem(problem.puzzle, options, style, drawing.blanks(problem.puzzle, problem.answer))
    if options.introduce and not _SMALL_PAGE < style.room < LANDSCAPE:
        # The rules already show the arithmetic, and on a short page they leave no room to repeat it.
        return scaled(figure, _SMALL_EXAMPLE) if problem.task in TALL_TASKS else figure
    step = max(problem.steps, key=lambda each: (len(each.group_bonuses), each.points))
    lines = _link_sums(step, style)
    if problem.given.chains and step.chain is not None:
        lines += _totals(problem.given.chains[step.chain], 0, True, style)
        lines[0] = f"({SIDES[step.chain]}) {lines[0]}"
    elif problem.task == "missing":
        lines = _conclusion(problem, style)
    else:
        lines += _conclusion(problem, style)
    return stacked([figure, run_on(lines, figure.width, style, _SMALL, "working")], 1)
