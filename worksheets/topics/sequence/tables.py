"""Complete a table of numbers in and out, by a rule that is stated or must be found."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, ClassVar

from worksheets.core.chance import Chance
from worksheets.core.errors import refusal
from worksheets.core.grades import is_young
from worksheets.core.levels import Level
from worksheets.core.numbers import Exact
from worksheets.core.problems import Blanks, Value
from worksheets.core.readers import Choice, Reader, Several, Whole, scalar
from worksheets.core.spelling import plain
from worksheets.drawing.figures import BOX, LABEL, SMALLEST, Figure, Size, stacked
from worksheets.drawing.parts import box, printed, row
from worksheets.drawing.style import Style
from worksheets.families.blanks import OrBlank
from worksheets.families.operations import INVERSE, OPERATIONS
from worksheets.families.task import Filling, TopicTask
from worksheets.topics.sequence.blanks import written_in
from worksheets.topics.sequence.cards import card
from worksheets.topics.sequence.cells import cell, label_width, labelled_rows
from worksheets.topics.sequence.options import Options

_LARGEST, _USUAL_MAX, _COLUMNS, _FEWEST_PAIRS = 9_999, 99, 5, 3
Steps = list[tuple[str, int]]


class RuleText(Reader[str]):
    """One or two steps, such as `*3+2`."""

    def read(self, raw: object) -> str:
        text = plain(scalar(raw)).replace(" ", "")
        if not re.fullmatch(r"([-+*/×xX·÷:][1-9][0-9]{0,3}){1,2}", text):
            raise refusal("sequence.not_a_rule", value=scalar(raw))
        return re.sub(r"\D", lambda sign: Choice(*OPERATIONS).read(sign[0]), text)


_ROW = Several(OrBlank(Whole(0, _LARGEST)), most=6)


@dataclass(frozen=True, slots=True)
class Question:
    inputs: Annotated[tuple[int | None, ...], _ROW]
    outputs: Annotated[tuple[int | None, ...], _ROW]
    rule: Annotated[str | None, RuleText()] = None  # None is for the child to find


def _through(value: Exact, steps: Steps) -> Exact:
    for sign, amount in steps:
        value = OPERATIONS[sign](value, amount)
    return value


def _undoing(steps: Steps) -> Steps:
    return [(INVERSE[sign], amount) for sign, amount in reversed(steps)]


def _pairs(question: Question) -> list[tuple[int, int]]:
    columns = zip(question.inputs, question.outputs, strict=False)
    return sorted({(above, below) for above, below in columns if above is not None and below is not None})


def _steps(question: Question) -> Steps:
    if question.rule:
        return [(sign, int(amount)) for sign, amount in re.findall(r"(\D)(\d+)", question.rule)]
    if len(pairs := _pairs(question)) < _FEWEST_PAIRS:
        raise refusal("sequence.too_few_pairs", several=True)
    above, below = pairs[-1]
    tried = {"+": below - above, "-": above - below, "*": below // (above or 1), "/": above // (below or 1)}
    for sign, amount in tried.items():
        if amount > (sign in "*/") and all(_through(a, [(sign, amount)]) == b for a, b in pairs):
            return [(sign, amount)]
    raise refusal("sequence.no_table_rule")


class Rule(TopicTask[Options, Question]):
    name = "rule"
    question = Question
    levels: ClassVar = {"easy": "", "medium": "fact_families", "hard": "rules_in_tables"}
    uses = ("operation", "max")
    most_on_a_page = 8

    def sample(self, options: Options, level: Level, chance: Chance) -> Question | None:
        largest = min(options.largest(_USUAL_MAX), _LARGEST)
        sign = chance.pick(options.operation or ("+-*/" if options.has_met("times_tables") else "+-"))
        if sign in "*/":
            amount = chance.between(2, max(2, min(9, largest // _COLUMNS)))
            pool = range(1, min(largest // amount, max(10, largest // 50)) + 1)
        else:
            amount = chance.between(1 + (largest > 20), largest // (3 if largest <= 20 else 8))
            pool = range(largest - amount + 1)
        if len(pool) < _COLUMNS:
            return None
        steps = [(sign, amount)]
        smaller = sorted(chance.sample(pool[:: 1 + len(pool) // 80], _COLUMNS))
        inputs = [int(_through(each, _undoing(steps))) if sign in "-/" else each for each in smaller]
        if level == "medium" and sign in "*/" and options.has_met("rules_in_tables") and chance.below(3):
            steps.append((chance.pick("+-"), chance.between(1, 9)))
        outputs = [int(_through(each, steps)) for each in inputs]
        if not 0 <= min(outputs) <= max(outputs) <= largest:
            return None
        backward = [] if level == "easy" or steps[1:] else chance.sample(range(3, _COLUMNS), 1)
        backward += chance.sample(range(1, 3), 1) if backward and level == "medium" else []
        whole = _FEWEST_PAIRS if level == "hard" else 1
        return Question(
            tuple(None if n in backward else each for n, each in enumerate(inputs)),
            tuple(each if n in backward or n < whole else None for n, each in enumerate(outputs)),
            None if level == "hard" else "".join(f"{sign}{amount}" for sign, amount in steps),
        )

    def violated(self, question: Question, options: Options) -> Iterator[str]:
        numbers = (*question.inputs, *question.outputs, *self.answer(question))
        if options.max and any(isinstance(each, int) and each > options.max for each in numbers):
            yield "max"
        if options.operation and self.variant(question) not in options.operation:
            yield "operation"

    def variant(self, question: Question) -> str:
        return _steps(question)[0][0]

    def answer(self, question: Question) -> Blanks:
        columns = list(zip(question.inputs, question.outputs, strict=False))
        if len(question.inputs) != len(question.outputs) or (None, None) in columns:
            raise refusal("sequence.odd_table")
        steps = _steps(question)
        if any(_through(above, steps) != below for above, below in _pairs(question)):
            raise refusal("sequence.other_rule")
        missing = [_through(below or 0, _undoing(steps)) for above, below in columns if above is None]
        missing += [_through(above or 0, steps) for above, below in columns if below is None]
        if any(each.denominator > 1 or not 0 <= each <= _LARGEST for each in missing):
            raise refusal("sequence.not_whole", limit=_LARGEST)
        if question.rule and not missing:
            raise refusal("sequence.no_blank")
        return (*(() if question.rule else steps[0]), *map(int, missing))

    def check(self, question: Question, answer: Blanks) -> bool:
        """Only forwards, with the answer's own rule."""
        cells = question.inputs + question.outputs
        if len(answer) != cells.count(None) + (0 if question.rule else 2):
            return False
        rest = iter(answer)
        rule = question.rule or RuleText().read(f"{next(rest)}{next(rest)}")
        numbers = [int(next(rest)) if each is None else each for each in cells]
        half, steps = len(question.inputs), _steps(Question((), (), rule))
        return [_through(each, steps) for each in numbers[:half]] == numbers[half:]

    def level(self, question: Question) -> Level:
        return "hard" if not question.rule else "easy" if self.skill(question) == "one-step" else "medium"

    def skill(self, question: Question) -> str:
        if not question.rule:
            return "find-the-rule"
        return "two-steps" if _steps(question)[1:] else "backwards" if None in question.inputs else "one-step"

    def draw(self, question: Question, options: Options, style: Style, filling: Filling) -> Figure:
        cells = question.inputs + question.outputs
        longest = max(len(str(each or 0)) for each in cells) + 1
        digits = longest if options.is_own else len(str(min(options.largest(_USUAL_MAX), _LARGEST)))
        width = max(11 if is_young(style.grade) else 12, style.width("8" * digits, bold=True) + 3)
        labels = [style.lines([style.say(key)], LABEL, "given") for key in ("input", "output")]
        width = min(width, (style.room - label_width(labels)) / len(question.inputs))
        values = written_in(cells, filling, 0 if question.rule else 2)
        drawn = [cell(*each, Size(width, BOX), style) for each in zip(cells, values, strict=True)]
        half = len(question.inputs)
        grid = labelled_rows(labels, [drawn[:half], drawn[half:]])
        if question.rule:
            steps = [printed(f"{style.sign(sign)} {amount}", style) for sign, amount in _steps(question)]
            middle = [card(each, Size(each.width + 4, BOX)) for each in steps]
        else:
            boxes = [box(_signed(filling[0], style), BOX, style), box(filling[1], width, style.ungrouped)]
            middle = [row(boxes, style, 1)]
        arrow = style.lines(["→"], LABEL, "given")
        machine = row(
            [labels[0], arrow, *(part for each in middle for part in (each, arrow)), labels[1]], style, 1
        )
        if not question.rule:
            # Said here, because the section's instruction cannot know whether any rule is missing.
            machine = stacked(
                [style.paragraph(style.say("find_rule"), grid.width, SMALLEST, "given"), machine], 1
            )
        return stacked([machine, grid], 2)

    def explain(self, question: Question, options: Options, style: Style) -> list[str]:
        steps, columns = _steps(question), list(zip(question.inputs, question.outputs, strict=True))

        def worked(value: Exact, way: Steps) -> str:
            sums = []
            for sign, amount in way:
                before, value = value, _through(value, [(sign, amount)])
                sums.append(f"{before} {style.sign(sign)} {amount} = {value}".replace("-", "−"))
            return "; ".join(sums)

        tried = [] if question.rule else [above for above, _ in _pairs(question)[:2]]
        lines = [style.say("why.found", sums="; ".join(worked(each, steps) for each in tried))] * bool(tried)
        lines += [worked(above or 0, steps) for above, below in columns if below is None][:1]
        undone = [worked(below or 0, _undoing(steps)) for above, below in columns if above is None]
        return lines + [style.say("why.undo", sums=each) for each in undone[:1]]

    def answer_text(self, question: Question, answer: Blanks, options: Options, style: Style) -> str:
        texts = [str(_signed(each, style)) for each in answer]
        return "; ".join(texts if question.rule else [" ".join(texts[:2]), *texts[2:]])


def _signed(value: Value | None, style: Style) -> Value | None:
    return style.sign(value) if isinstance(value, str) and value in OPERATIONS else value
