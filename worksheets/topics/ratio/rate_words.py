"""A rate question in sentences, and its working."""

from worksheets.core.numbers import Exact
from worksheets.drawing.style import Style
from worksheets.families.amounts import amount_text, calculation
from worksheets.topics.ratio.rate_question import Question


def rate_text(value: Exact | str, question: Question, style: Style) -> str:
    """A speed says what it is per. The question says so for other rates."""
    text, scene = amount_text(value, question.unit, style), question.scene
    return style.say("per." + scene.per, amount=text) if scene.about == "speed" else text


def story(question: Question, style: Style) -> str:
    scene, find = question.scene, question.find

    def say(key: str, quantity: Exact | None = None, total: Exact | None = None, **more: object) -> str:
        return style.say(
            key,
            thing=style.say("thing." + scene.name) if scene.about != "measure" else "",
            quantity=amount_text(quantity or 1, question.quantity_unit, style),
            total=amount_text(total or 1, question.unit, style),
            one=amount_text(1, scene.per, style),
            count=quantity or 1,
            **more,
        )

    key = f"story.{scene.story}."
    if find == "compare":
        first = say("offer", question.quantity, question.total, name="A")
        second = say("offer", question.other_quantity, question.other_total, name="B")
        return "\n".join([first, second, say(key + "compare")])
    if not question.rate:
        fact = say(key + "fact", question.quantity, question.total)
    elif scene.about == "speed":
        fact = say(key + "steady", rate=rate_text(question.rate, question, style))
    else:
        fact = say(key + "fact", 1, question.rate)
    if find == "scale":
        asking = say(key + "total", question.other_quantity)
    else:
        per = question.quantity_unit if find == "quantity" else scene.per
        names = (
            {"time": style.say(f"time.{per}"), "speed": style.say(f"speed.{per}")}
            if scene.about == "speed"
            else {}
        )
        asking = say(key + find, question.quantity, question.total, **names)
    return style.say("two_sentences", first=fact, second=asking)


def steps(question: Question, lines: int, style: Style) -> list[str]:
    find, unit, rate, number = question.find, question.unit, question.rates[0], question.number
    if find == "compare":
        pairs = (("A", "total", "quantity"), ("B", "other_total", "other_quantity"))
        return [f"{name} → {calculation(number(a), '/', number(b), style, unit)}" for name, a, b in pairs]
    if find == "scale":
        return _rule_of_three(question, style)[lines < 3 :]
    each = rate / question.to_each
    if find == "rate":
        main = [calculation(number("total"), "/", number("quantity"), style, unit)]
    elif find == "total":
        main = [calculation(each, "*", number("quantity"), style, unit)]
    else:
        main = [calculation(number("total"), "/", each, style)]
    if not question.minutes:
        return main
    return (
        [*main, calculation(each, "*", 60, style)]
        if find == "rate"
        else [calculation(rate, "/", 60, style), *main]
    )


def _rule_of_three(question: Question, style: Style) -> list[str]:
    unit, number = question.unit, question.number
    ends = (
        amount_text(number("total"), unit, style),
        calculation(number("total"), "/", number("quantity"), style, unit),
        calculation(question.rates[0], "*", number("other_quantity"), style, unit),
    )
    quantities: tuple[Exact, ...] = (number("quantity"), 1, number("other_quantity"))
    return [
        f"{amount_text(quantity, question.quantity_unit, style)} → {end}"
        for quantity, end in zip(quantities, ends, strict=True)
    ]
