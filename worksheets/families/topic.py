"""A whole family made from a few tasks whose answers are worked out directly."""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import Field

from worksheets.core.errors import Refusal, refusal
from worksheets.core.grades import KINDERGARTEN
from worksheets.core.levels import UP_TO_HARD, Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, Problem, ProblemSpec, Puzzle, Solved, Task, Value
from worksheets.core.spelling import plain
from worksheets.countries import usual_country
from worksheets.drawing.figures import BOX, LABEL, Figure, Size, beside, size_around, stacked, without_working
from worksheets.drawing.sentences import sentences
from worksheets.drawing.style import Style
from worksheets.families.interface import BRIEF, Family, Purpose, Source
from worksheets.families.questions import Questions, typical
from worksheets.families.task import AnyTask, Filling, TaskOptions, TopicTask
from worksheets.families.typed_fields import fields_text, plain_fields, question_from, takes, typed_pairs

_USUAL_LEVELS = 3
_MOST_FOR_THE_YOUNGEST = 10
_EXPLANATION_WIDTH = 55.0  # at the least


@dataclass(frozen=True, slots=True)
class TopicAnswer:
    values: tuple[Annotated[Value, Field(union_mode="left_to_right")], ...]


class Topic(Family[TaskOptions, Any, TopicAnswer]):
    answer_type = TopicAnswer
    levels_change_task = typed_in_cells = False
    variants_tell_answers = True

    def __init__(
        self,
        name: str,
        options: type[TaskOptions],
        tasks: Sequence[TopicTask[TaskOptions, Any]],
        typed_example: str,
        level_options: tuple[str, ...] = (),
    ) -> None:
        """`level_options` set the difficulty: they outweigh the grade, and yield to a pupil's level."""
        self.name, self.options, self.typed_example = name, options, typed_example
        self.level_options, self.common_options = level_options, tasks[0].uses[:3]
        self.parts = {task.name: task for task in tasks}
        self.tasks = tuple(
            Task(
                task.name,
                tuple(task.levels),
                task.open,
                ignores=tuple(name for name in options.offered() if name not in task.uses),
                true_size=task.true_size,
            )
            for task in tasks
        )

    def given_type_of(self, task: str) -> type[Any]:
        return self.parts[task].question

    # Choosing problems

    def usual(
        self, options: TaskOptions, task: str | None, purpose: Purpose[Any, TopicAnswer]
    ) -> ProblemSpec:
        """The first task that suits the options and the grade, at the highest levels that it has met."""

        def met(each: AnyTask) -> list[Level]:
            grade, country = purpose.grade, purpose.country
            is_free = grade is None or options.stated(*self.level_options)
            ideas = ((level, idea) for level, idea in each.levels.items() if level in UP_TO_HARD)
            return [level for level, idea in ideas if is_free or not idea or country.has_met(idea, grade)]

        def unsuitability(each: AnyTask) -> tuple[int, bool]:
            return len(options.model_fields_set - set(each.uses)), not met(each)

        chosen = self.parts[task] if task else min(self.parts.values(), key=unsuitability)
        levels = tuple(chosen.levels)
        resolved = self.resolve_options(options, purpose._replace(specs=(ProblemSpec(chosen.name, levels),)))
        possible = [level for level in levels if typical(chosen, resolved, (level,))]
        usual = [level for level in met(chosen) if level in possible][-_USUAL_LEVELS:]
        return ProblemSpec(chosen.name, tuple(usual or possible[:1] or levels))

    def resolve_options(self, options: TaskOptions, purpose: Purpose[Any, TopicAnswer]) -> TaskOptions:
        names = list(
            dict.fromkeys([*(each.task for each in purpose.specs), *(each.task for each in purpose.own)])
        )
        options = options.changed(
            for_country=purpose.country.name,
            for_grade=purpose.grade,
            for_task=names[0] if len(names) == 1 else None,
            is_own=bool(purpose.own),
        )
        for name in names:
            options = self.parts[name].resolve(
                options, [each.given for each in purpose.own if each.task == name]
            )
        return options

    def variants(self, options: TaskOptions, spec: ProblemSpec) -> list[str]:
        task = self.parts[spec.task]
        return sorted(set(map(task.variant, typical(task, options, spec.levels))))

    def source(self, options: TaskOptions, spec: ProblemSpec) -> Source[Any]:
        return Questions(self.parts[spec.task], options, spec.levels, spec.variant)

    def violated_options(self, problem: Problem[Any, TopicAnswer], options: TaskOptions) -> Iterable[str]:
        return self.parts[problem.task].violated(problem.given, options)

    def likeness(self, problem: Problem[Any, TopicAnswer]) -> Hashable:
        return problem.task, self.parts[problem.task].likeness(problem.given, problem.answer.values)

    def magnitude(self, problem: Problem[Any, TopicAnswer]) -> Exact:
        return self.parts[problem.task].magnitude(problem.given)

    def blanks(self, puzzle: Puzzle[Any], answer: TopicAnswer) -> Blanks:
        return answer.values

    def short_answer(self, problem: Problem[Any, TopicAnswer]) -> Blanks | None:
        return super().short_answer(problem) if self.parts[problem.task].is_short(problem.given) else None

    def skill(self, problem: Problem[Any, TopicAnswer], options: TaskOptions) -> str:
        return f"{problem.task}/{self.parts[problem.task].skill(problem.given)}"

    # Solving

    def typed(self, puzzle: Puzzle[Any]) -> str:
        task = self.parts[puzzle.task]
        return task.typed(puzzle.given) or fields_text(task, puzzle.given)

    def read(self, text: str, options: TaskOptions, task: str | None) -> Puzzle[Any]:
        tasks = [self.parts[task]] if task else list(self.parts.values())
        line = " ".join(plain(text).split())
        for each in tasks:
            if (question := each.read(line)) is not None:
                return Puzzle(each.name, question)
        pairs = typed_pairs(line)
        for each in tasks:
            if pairs and takes(each, pairs):
                return Puzzle(each.name, question_from(each, pairs))
        raise refusal(
            "unreadable_question",
            value=text,
            family=self.name,
            forms=[self._example_of(each) for each in tasks],
        )

    def _example_of(self, task: AnyTask) -> str:
        specs = (ProblemSpec(task.name, tuple(task.levels)),)
        options = self.resolve_options(self.options.read({}), Purpose(None, usual_country("en", ""), specs))
        question = typical(task, options, specs[0].levels[-2:])[0]
        return f"`{self.typed(Puzzle(task.name, question))}` ({task.name})"

    def validate(self, puzzle: Puzzle[Any]) -> None:
        task = self.parts[puzzle.task]
        question_from(task, plain_fields(task, puzzle.given))

    def solve(self, puzzle: Puzzle[Any], options: TaskOptions, limit: int = 2) -> Solved[TopicAnswer]:
        task = self.parts[puzzle.task]
        try:
            answer = TopicAnswer(task.answer(puzzle.given))
        except Refusal as refused:
            reason = refused.errors[0]
            return Solved("several" if reason.values.get("several") else "none", reason=reason)
        return Solved(
            "several" if task.open else "unique", (answer,), task.level(puzzle.given), complete=not task.open
        )

    def check(self, puzzle: Puzzle[Any], answer: TopicAnswer) -> bool:
        try:
            return self.parts[puzzle.task].check(puzzle.given, answer.values)
        except (TypeError, ValueError):  # too many values, or of another kind
            return False

    def answer_text(self, puzzle: Puzzle[Any], answer: TopicAnswer, style: Style) -> str:
        options = self.options.model_construct(is_own=True)
        return self.parts[puzzle.task].answer_text(puzzle.given, answer.values, options, style)

    # Drawing

    def title(self, options: TaskOptions, style: Style) -> str:
        task = self.parts.get(options.for_task or "")
        return task.title(options, style) if task else style.say("name")

    def instruction(self, options: TaskOptions, task: str, style: Style) -> str:
        return self.parts[task].instruction(options, style)

    def size(self, options: TaskOptions, spec: ProblemSpec, style: Style) -> Size:
        task = self.parts[spec.task]
        questions = (
            each for each in typical(task, options, spec.levels) if spec.variant in ("", task.variant(each))
        )
        return size_around(
            [Size(BOX, BOX), *(task.draw(each, options, style, Filling()) for each in questions)]
        )

    def most_on_a_page(self, options: TaskOptions, spec: ProblemSpec, grade: int | None) -> int:
        most = self.parts[spec.task].most_on_a_page
        return min(most, _MOST_FOR_THE_YOUNGEST) if grade in (KINDERGARTEN, 1) else most

    def figure(
        self, puzzle: Puzzle[Any], options: TaskOptions, style: Style, answer: TopicAnswer | None = None
    ) -> Figure:
        return self.parts[puzzle.task].draw(
            puzzle.given, options, style, Filling(answer.values if answer else ())
        )

    def filled(self, puzzle: Puzzle[Any], options: TaskOptions, style: Style, filling: Blanks) -> Figure:
        return without_working(self.figure(puzzle, options, style, TopicAnswer(filling)))

    def worked(self, problem: Problem[Any, TopicAnswer], options: TaskOptions, style: Style) -> Figure:
        figure = self.figure(problem.puzzle, options, style, problem.answer)
        width = min(style.room, max(figure.width, _EXPLANATION_WIDTH))
        return stacked([figure, self._explanation(problem, options, style, width)], gap=1)

    def example(self, problem: Problem[Any, TopicAnswer], options: TaskOptions, style: Style) -> Figure:
        figure = self.figure(problem.puzzle, options, style, problem.answer)
        if style.grade in (KINDERGARTEN, 1):
            return figure  # they can hardly read yet
        # Words under a narrow figure would widen every column, so it has a row to itself with them beside it.
        spare = style.room - figure.width - 5
        if figure.width >= _EXPLANATION_WIDTH or spare < _EXPLANATION_WIDTH:
            return self.worked(problem, options, style)
        return beside([figure, self._explanation(problem, options, style, spare)], 5, "middle")

    explained = example

    def _explanation(
        self, problem: Problem[Any, TopicAnswer], options: TaskOptions, style: Style, width: float
    ) -> Figure:
        parts = self.parts[problem.task].explain(problem.given, options, style)
        return stacked(
            (sentences(each, style, width, LABEL - 1) if isinstance(each, str) else each for each in parts),
            gap=0,
        )

    def brief(self, problem: Problem[Any, TopicAnswer], options: TaskOptions, style: Style) -> Figure:
        text = self.parts[problem.task].answer_text(problem.given, problem.answer.values, options, style)
        return sentences(text, style, style.room, BRIEF, bold=True)

    def caption(self, problem: Problem[Any, TopicAnswer], style: Style) -> list[str]:
        return [style.say(f"skill.{problem.task}.{self.parts[problem.task].skill(problem.given)}")]

    def skill_name(self, problem: Problem[Any, TopicAnswer], options: TaskOptions, style: Style) -> str:
        return style.say(
            "skill_name", title=style.say("title." + problem.task), skill=self.caption(problem, style)[0]
        )
