"""Text whose meaning is known is read with that meaning, or refused. tests/fuzz.py runs these for longer."""

import csv
import datetime
import io
import json
import operator
from fractions import Fraction

from hypothesis import assume, given
from hypothesis import strategies as st

from tests import strategies as anything
from tests.support import cli, config
from worksheets.config.yaml_file import parse_yaml
from worksheets.marks.entries import missed_numbers
from worksheets.web.config_text import config_text

_WIDE = {code: code + 0xFEE0 for code in range(0x21, 0x7F)} | {0x20: 0x3000}
widths = st.sampled_from([str, lambda text: text.translate(_WIDE)])


def solved(family, text):
    """The blanks, or None for a problem that is refused or has no one answer."""
    run = cli("solve", family, "--json", "--", text)
    assert run.status == 0 or run.err
    return json.loads(run.out).get("blanks") if run.status == 0 else None


@given(
    st.lists(st.tuples(st.integers(1, 30), st.integers(0, 4)), min_size=1, max_size=6),
    st.sampled_from([" ", ",", ", ", ";", "、", " and ", " & "]),
    st.sampled_from(["-", " - ", "–", "〜", " to ", " bis "]),
    st.sampled_from(["{}", "#{}", "Q{}", "{}番", "問{}", "Nr. {}"]),
    widths,
)
def test_marks(runs, between, dash, label, width):
    spelt = (dash.join(map(label.format, sorted({first, first + more}))) for first, more in runs)
    expected = {first + step for first, more in runs for step in range(more + 1)}
    assert missed_numbers(width(between.join(spelt)), 34) == expected


_NAMES = [
    "Ann Lee",
    "Zoë Müller",
    "José O'Neil",
    "Hale, Ruby",
    'Bo "B" Roy',
    "山田 太郎",
    "髙橋 花子",
    "May Page",
]
_HEADINGS = [("No.", "Name", "Notes"), ("Nr.", "Name", "Bemerkung"), ("番号", "氏名", "備考")]


@given(
    st.lists(st.sampled_from(_NAMES), min_size=1, max_size=6),
    st.sampled_from(_HEADINGS),
    st.permutations(range(3)),
    st.sampled_from([[], [["Class 3B"], []], [[]]]),
    st.sampled_from(",;\t"),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp932", "cp1252"]),
    st.sampled_from(["{}", "{:02}", "{:.2f}", "{:.2E}"]),
)
def test_class_lists(names, headings, order, title, delimiter, line_end, encoding, number):
    rows = [headings, *((number.format(n), name, "a; b, c" * (n % 2)) for n, name in enumerate(names, 8))]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter, lineterminator=line_end)
    writer.writerows([*title, *([row[at] for at in order] for row in rows)])
    data = text.getvalue().encode(encoding, "replace")
    assume(b"?" not in data)
    assert [(each.number, each.name) for each in anything.read_roster(data)] == list(enumerate(names, 8))


_SIGNS = {
    operator.add: ["+", " + "],
    operator.sub: ["-", " - ", " − ", " – "],
    operator.mul: ["*", " * ", "×", " x ", " · "],
    operator.truediv: ["÷", " ÷ ", " / ", " : "],
}
_NUMBERS = st.sampled_from(
    [
        *((str(n), Fraction(n)) for n in (0, 1, 2, 3, 7, 12, 100)),
        *((text, Fraction(text)) for text in ("0.5", "2.50", "3/4", "7/3")),
        ("1,200", Fraction(1200)),
        ("1 1/2", Fraction(3, 2)),
        ("2½", Fraction(5, 2)),
        ("(-4)", Fraction(-4)),
    ]
)


@st.composite
def calculations(draw, depth):
    """Its text, its value and its rank. It has only the brackets that the order of operations needs."""
    if not depth:
        return *draw(_NUMBERS), 2
    operation = draw(st.sampled_from(list(_SIGNS)))
    rank = int(operation in (operator.mul, operator.truediv))
    left, right = (draw(calculations(draw(st.integers(0, depth - 1)))) for _ in range(2))
    assume(right[1] or operation is not operator.truediv)
    texts = (f"({left[0]})" if left[2] < rank else left[0], f"({right[0]})" if right[2] <= rank else right[0])
    return draw(st.sampled_from(_SIGNS[operation])).join(texts), operation(left[1], right[1]), rank


@given(calculations(3), st.sampled_from(["", " =", " = _", " = ?"]), widths)
def test_expressions(calculation, ending, width):
    text, value, _ = calculation
    blanks = solved("expression", width(text + ending))
    assert blanks is None or Fraction(str(blanks[0])) == value


@given(calculations(1) | calculations(2), st.sampled_from(["", " =", " = _", " = □"]), widths)
def test_drills(calculation, ending, width):
    text, value, _ = calculation
    if blanks := solved("drill", width(text + ending)):
        has_remainder = len(blanks) == 2
        assert Fraction(str(blanks[0])) == (int(value) if has_remainder else value)


@given(st.integers(1890, 2210), st.integers(0, 13), st.integers(0, 32), st.integers(1, 99), widths)
def test_dates(year, month, day, later, width):
    blanks = solved("clock", width(f"year={year} month={month:02} day={day} later={later}"))
    try:
        date = datetime.date(year, month, day) + datetime.timedelta(later)
    except ValueError:
        assert blanks is None
    else:
        weekdays = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]
        assert blanks == ([weekdays[date.weekday()]] if 1900 <= year <= 2200 else None)


own_words = st.text("AaBbßé7あア山ー 　!?'\"“#:-,.{}[]&*\\\u0301🦊\n", max_size=12)


@given(own_words)
def test_secrets(message):
    if built := anything.build_config(config({"puzzle": "drill", "max": 100, "secret": message})):
        data = built[1].files[".json"]
        [sheet] = json.loads(data)["sheets"]
        secret = sheet["sections"][0].get("secret") or {"message": "", "table": []}
        table = {tuple(each["answer"]): each["letter"] for each in secret["table"]}
        spelt = "".join(table.get(tuple(each["blanks"]), "") for each in sheet["problems"])
        assert list(filter(str.isalnum, spelt)) == list(filter(str.isalnum, secret["message"]))
        assert anything.reprint(data)


@given(own_words, own_words)
def test_a_saved_config_keeps_its_words(title, secret):
    data = {"title": title, "days": [{"title": title, "sections": [{"secret": secret, "given": [secret]}]}]}
    assert parse_yaml(config_text(data).encode(), "a", "a.yaml", None).data == {"format": "1"} | data
