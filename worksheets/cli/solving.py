"""The solve command."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from worksheets.cli.console import reporting, whole_flag
from worksheets.cli.lazy import Command, command, flags_of, lazy_group
from worksheets.config.document import Document
from worksheets.config.values import TypedPuzzle
from worksheets.core.errors import under
from worksheets.core.plain_data import to_json
from worksheets.core.problems import Puzzle, Solved
from worksheets.core.readers import choose
from worksheets.countries import usual_country
from worksheets.drawing.style import Style
from worksheets.families import family, family_names
from worksheets.families.interface import AnyFamily
from worksheets.words import Words, family_summary
from worksheets.words.reporting import cause_and_remedy

_VERDICTS = {"unique": "One answer.", "several": "Several answers.", "none": "No answer."}
_MOST_SOLUTIONS = 10_000


def solve_command() -> Command:
    def solve() -> None:
        """Solve and grade a puzzle that you type: worksheets solve PUZZLE --help"""

    return lazy_group("solve", solve, family_names(), _solve_family, family_summary)


def _solve_family(name: str) -> Command:
    found = family(name)

    def solve(
        text: Annotated[
            str,
            typer.Argument(metavar="[TEXT]", help="Rows split by ; and _ for a blank.", show_default=False),
        ] = "",
        task: Annotated[
            str | None, typer.Option("--task", help="The task, where the text leaves it open.")
        ] = None,
        limit: Annotated[str, typer.Option("--limit", metavar="N", help="The most answers to list.")] = "100",
        json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
        **settings: object,
    ) -> None:
        with reporting(), Document(None, name, None, Path()).locating():
            puzzle, solved = _solve(
                found, text, task, settings, whole_flag("limit", limit, 1, _MOST_SOLUTIONS)
            )
        print(_as_json(found, puzzle, solved) if json else _in_words(found, puzzle, solved))

    title = Words("en", family=name).label("name")
    help = f'{title}. For example: worksheets solve {name} "{found.typed_example}"'
    made = command(name, solve, flags_of(found.options, found.solve_options), help=help)
    # A puzzle may begin with a minus sign.
    made.context_settings["ignore_unknown_options"] = True
    return made


def _solve(
    found: AnyFamily, text: str, task: str | None, settings: Mapping[str, object], limit: int
) -> tuple[Puzzle[Any], Solved[Any]]:
    if text.startswith("--"):
        raise typer.BadParameter(f"there is no flag {text}")
    options = found.options.read(settings)
    with under("task"):
        task = task and choose(task, [each.name for each in found.tasks])
    puzzle = found.read_pasted(TypedPuzzle().read(text), options, task, usual_country("en", ""))
    found.validate(puzzle)
    return puzzle, found.solve_typed(puzzle, options, limit)


def _as_json(found: AnyFamily, puzzle: Puzzle[Any], solved: Solved[Any]) -> str:
    result = {
        "verdict": solved.verdict,
        "solutions": solved.answers,
        "complete": solved.complete,
        "level": solved.level,
        "measures": solved.measures,
        "steps": solved.steps,
        "reason": solved.reason and cause_and_remedy(solved.reason)[0],
    }
    if solved.verdict == "unique":
        result["blanks"] = found.blanks(puzzle, solved.answers[0])
    # Escapes keep it valid on a console of any encoding.
    return "".join(
        each if each.isascii() else f"\\u{ord(each):04x}" for each in to_json(result | dict(solved.facts))
    )


def _in_words(found: AnyFamily, puzzle: Puzzle[Any], solved: Solved[Any]) -> str:
    say = Words("en", family=found.name).say
    style = Style(usual_country("en", ""), None, 0, say, lambda text, bold: len(text), groups_digits=False)
    lines = [_VERDICTS[solved.verdict]]
    lines += [f"  {found.answer_text(puzzle, answer, style)}" for answer in solved.answers]
    if not solved.complete:
        lines.append("  and perhaps more")
    if solved.level:
        lines.append(
            ", ".join(
                [f"Level: {solved.level}", *(f"{name}: {value}" for name, value in solved.measures.items())]
            )
        )
    if solved.reason:
        cause, remedy = cause_and_remedy(solved.reason)
        lines.append(f"{cause[:1].upper()}{cause[1:]}. {remedy}")
    return "\n".join(lines)
