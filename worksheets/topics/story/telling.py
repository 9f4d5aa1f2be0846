"""A story's words in the language and the notation of its sheet."""

from worksheets.core.numbers import Written
from worksheets.core.problems import Value
from worksheets.drawing.phrases import GAP
from worksheets.drawing.style import Style
from worksheets.topics.story.question import Question, Telling
from worksheets.topics.story.typed import NUMBER
from worksheets.topics.story.working import as_written, stated
from worksheets.words.japanese import for_grade


def telling_of(question: Question, style: Style) -> Telling:
    """As the sheet prints it. A story that lacks the sheet's language becomes its bare equation."""
    if not question.situation:
        return question.tellings[0]
    code = style.say("stories_in")
    telling = next((each for each in question.tellings if each.language == code), None)
    if telling is None:
        ending = question.tree.ending.replace(" ", "_") or "plain"
        return Telling(code, style.say("untold." + ending, equation=stated(question, style)))
    text = NUMBER.sub(lambda number: style.written(_number(number[1])), telling.text)
    return Telling(code, *(for_grade(each, style.grade) for each in (text, telling.unit, telling.answered)))


def _number(text: str) -> int | Written:
    return int(text) if text.lstrip("-").isdigit() else Written(text)


def answer_words(question: Question, value: Value, style: Style) -> str:
    telling = telling_of(question, style)
    unit = telling.answered if value == question.answer else telling.unit
    return unit.replace(GAP, value if isinstance(value, str) else style.written(as_written(value, question)))
