"""Choosing the questions for a chart, so that they rise to a level and none answers another."""

from worksheets.core.chance import Chance
from worksheets.core.errors import Refusal
from worksheets.core.grades import is_young
from worksheets.core.levels import LEVELS, Level
from worksheets.core.numbers import Exact, places_of
from worksheets.core.problems import Value
from worksheets.topics.chart.asks import ASKS, COUNTING, NAMING, TAKES, Ask, candidates, found, working
from worksheets.topics.chart.data import LARGEST, Chart
from worksheets.topics.chart.options import Options
from worksheets.topics.chart.settings import PLURAL_UNITS, SAMPLES
from worksheets.topics.chart.wording import answer_unit

_COUNT, _TRIES = 3, 8
_NEED_ROOM_ON_BOTH_SIDES = ("from", "under", "share")


def chosen_asks(chart: Chart, level: Level, options: Options, chance: Chance) -> list[Ask] | None:
    """The first is read off, and the last is at the level, unless the scale is what makes it hard."""
    graded = {name: LEVELS.index(at) for name, at in ASKS[chart.kind].items() if _suits(name, chart, options)}
    top = min(LEVELS.index(level), max(graded.values()))
    if top < LEVELS.index(level) and chart.kind in SAMPLES:
        return None
    # The totals that give a missing number would give away a question about a total.
    has_gaps = top == graded.get("missing")
    ranks = [top] * _COUNT if has_gaps else [0, chance.between(1, top - 1) if top > 1 else 0, top]
    asks: dict[Value, Ask] = {}
    for rank in ranks:
        names = [name for name, at in graded.items() if at == rank][: None if asks else 1]
        for attempt in range(_TRIES):
            unasked = [name for name in names if all(name != each.name for each in asks.values())]
            ask = _drawn(chart, chance.pick(unasked if unasked and attempt < _TRIES // 2 else names), chance)
            answer = _answer_if_fair(chart, ask, options)
            if answer and answer not in asks and not any(_overlap(ask, each) for each in asks.values()):
                asks[answer] = ask
                break
        else:
            return None
    return list(asks.values())


def _suits(name: str, chart: Chart, options: Options) -> bool:
    frame = chart.about.frame
    if chart.kind != "line-plot":
        return not (name == "most" and chart.about.trend == "rise")
    if name in ("mode", "median"):
        return frame == "results"
    if name in ("product", "sum", "ends") and frame == "results":
        return False
    if name == "mean":  # sharing a fraction out comes with the conversions that divide
        return frame == "results" or (frame == "jars" and options.has_met("converting_to_larger_units"))
    return name in COUNTING or not chart.has_fractions or options.has_met("mixed_numbers")


def _drawn(chart: Chart, name: str, chance: Chance) -> Ask:
    at: list[Exact] = []
    for what in TAKES.get(name, ()):
        pool = candidates(chart, what)
        if what == "place":
            pool = [place for place, count in zip(pool, chart.frequencies, strict=True) if count]
            pool = pool[2:-1] if name in _NEED_ROOM_ON_BOTH_SIDES and pool[3:] else pool
        at.append(chance.pick(pool))
    ask = Ask(name, tuple(map(chart.number, at)))
    if name in ("more", "lead", "times", "excess") and (terms := working(chart, ask).terms)[0] < terms[1]:
        return ask._replace(at=ask.at[::-1])
    return ask


def _answer_if_fair(chart: Chart, ask: Ask, options: Options) -> Value | None:
    try:
        answer = found(chart, ask)
    except Refusal:
        return None
    if isinstance(answer, str):
        return answer
    if (
        ask.name in ("both", "total")
        and is_young(options.for_grade)
        and answer > options.usual_largest(LARGEST)
    ):
        return None
    if ask.name in ("product", "times") and 1 in (working(chart, ask).terms[0], answer):
        return None
    if answer == 1 and answer_unit(chart, ask) in PLURAL_UNITS:
        return None
    if chart.has_fractions:
        return answer if answer.denominator <= 8 else None
    return answer if places_of(answer) <= (ask.name in ("mean", "median")) else None


def _overlap(ask: Ask, other: Ask) -> bool:
    """Whether they are about the very same things, or one prints what the other asks for."""
    if "when" in (ask.name, other.name):
        return bool(set(ask.at) & set(other.at)) or {ask.name, other.name} <= set(NAMING)
    if ask.name == "missing":
        return ask.at[1] == other.at[1]
    return bool(ask.at) and sorted(ask.at) == sorted(other.at)
