from itertools import combinations, product

import pytest

from tests.support import Pages, config, drawn, problems, refused, solve
from worksheets.drawing.figures import Box, Circle, Icon, Line, Text
from worksheets.topics.count.numerals import CELL, numeral
from worksheets.topics.count.objects import Question
from worksheets.topics.count.things import icons


def section(task, **more):
    return {"topic": "count", "task": task, **more}


def of_kind(inks, kind, role=None):
    return [ink for ink in inks if isinstance(ink.shape, kind) and role in (None, ink.shape.role)]


def within(inks, outer):
    """Those whose middle lies in `outer`."""
    return [
        ink
        for ink in inks
        if outer.left < (ink.left + ink.right) / 2 < outer.right
        and outer.top < (ink.top + ink.bottom) / 2 < outer.bottom
    ]


def written(key):
    return [int(ink.shape.text) for ink in of_kind(key, Text, "answer")]


@pytest.mark.parametrize(
    ("typed", "blanks", "level"),
    [
        ("number=0", [0], "starter"),
        ("number=７ picture=fish", [7], "easy"),
        ("number=14 scatter=3", [14], "expert"),
        ("numeral=8 grey=2", [8], "easy"),
        ("place=3 side=right of=7", [5], "medium"),
        ("place=3 side=right run=true", [8, 9, 10], "hard"),
        ("left=3 operation=+ right=2", [5], "starter"),
        ("left=7 operation=− right=7 write=true", [7, 7, 0], "medium"),
        ("groups=3 each=4", [12], "starter"),
        ("groups=3 each=4 form=product first=each", [4, 3, 12], "medium"),
    ],
)
def test_typed(typed, blanks, level):
    solved = solve("count", typed)
    assert (solved["blanks"], solved["level"]) == (blanks, level)


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard", "expert"])
def test_the_answer_is_the_number_of_pictures_on_the_card(level):
    for _, sheet, key in drawn(section("objects", level=level, count=12)):
        [card], pictures = of_kind(sheet, Box, "hint"), of_kind(sheet, Icon)
        assert written(key) == [len(within(pictures, card))] == [len(pictures)]
        rows = {ink.top for ink in pictures}
        assert len(rows) == (len(pictures) if level in ("medium", "expert") else -(-len(pictures) // 5))


@pytest.mark.parametrize("seed", range(4))
def test_no_two_cards_of_a_page_have_the_same_picture(seed):
    found = problems({"topic": "count"}, grade=1, seed=seed)
    assert len({each["given"]["picture"] for each in found}) == len(found) == 8


def test_scattered_pictures_never_touch_or_become_tiny():
    for number, layout in product((2, 7, 10, 20), range(1, 21)):
        shown = icons("apple", Question(number, scatter=layout).spots)
        side = shown[0].width
        assert side > (5.5 if number <= 10 else 4)
        assert all(max(abs(a.x - b.x), abs(a.y - b.y)) > side * 1.1 for a, b in combinations(shown, 2))


@pytest.mark.parametrize(("level", "traced"), [("starter", 4), ("easy", 2), ("medium", 1)])
def test_tracing_fades_and_every_cell_has_its_starting_dots(level, traced):
    for problem, sheet, _ in drawn(section("trace", level=level, max=20, count=21)):
        [number], cells = problem.answer.values, of_kind(sheet, Box, "blank")
        grey = [ink for ink in of_kind(sheet, Line) if ink.shape.fill.startswith("#")]
        black = [ink for ink in of_kind(sheet, Circle) if ink.shape.fill == "ink"]
        assert [bool(within(grey, cell)) for cell in cells] == [n < traced for n in range(4)]
        assert [len(within(black, cell)) for cell in cells] == [len(str(number))] * 4
        assert len([ink for ink in black if ink.right < cells[0].left]) == number


@pytest.mark.parametrize(
    ("hand", "two_strokes"), [("plain", [4, 5]), ("ticked", [4, 5, 7]), ("barred", [4, 5, 7])]
)
def test_numerals_differ_and_begin_high_in_their_cell(hand, two_strokes):
    strokes = [numeral(digit, hand, "model").shapes for digit in range(10)]
    assert len(set(strokes)) == 10
    assert [digit for digit in range(10) if len(strokes[digit]) == 2] == two_strokes
    assert all(numeral(number, hand, "grey").shapes for number in range(21))
    for digit, (first, *_) in enumerate(strokes):
        [dot] = numeral(digit, hand, "dot").shapes
        assert dot[:2] == first.points[0] and dot.y < CELL.height / 2
        cues = [each for each in numeral(digit, hand, "grey").shapes if each.fill == "paper"]
        assert len(cues) == (digit in two_strokes) and all(cue[:2] != dot[:2] for cue in cues)


@pytest.mark.parametrize("language", ["en", "ja", "de"])
@pytest.mark.parametrize(("country", "strokes"), [("us", 1), ("japan", 2), ("germany", 2)])
def test_the_country_and_not_the_language_shapes_a_seven(country, strokes, language):
    [(_, sheet, _)] = drawn({"topic": "count", "given": "numeral=7"}, country=country, language=language)
    assert len(of_kind(sheet, Line, "given")) == strokes


@pytest.mark.parametrize("level", ["starter", "easy", "medium"])
def test_the_key_colours_as_many_as_the_number_says(level):
    for _, sheet, key in drawn(section("colour", level=level, count=9)):
        [number] = (int(ink.shape.text) for ink in of_kind(sheet, Text))
        rings = of_kind(key, Circle, "answer")
        assert [len(within(of_kind(sheet, Icon), ring)) for ring in rings] == [1] * number
        assert len(of_kind(sheet, Circle, "hint")) == (number if level == "starter" else 0)


@pytest.mark.parametrize("level", ["starter", "easy", "medium", "hard"])
def test_the_ring_is_where_the_words_say(level):
    names = ["1st", "2nd", "3rd", *(f"{n}th" for n in range(4, 11))]
    for _, sheet, key in drawn(section("ordinal", level=level, count=14)):
        [words] = (ink.shape.text.split() for ink in of_kind(sheet, Text, "given"))
        row = sorted(of_kind(sheet, Icon), key=lambda ink: ink.left, reverse=words[-1] == "right")
        wanted = row[: int(words[1])] if "pictures" in words else [row[names.index(words[1])]]
        [ring] = of_kind(key, Box, "answer")
        assert within(row, ring) == wanted


@pytest.mark.parametrize("level", ["starter", "easy", "medium"])
def test_picture_sums_agree_with_their_pictures(level):
    for problem, sheet, key in drawn(section("add", level=level, count=16)):
        pictures = of_kind(sheet, Icon)
        groups = [len(within(pictures, card)) for card in of_kind(sheet, Box, "hint")]
        crossed = [ink for ink in pictures if within(of_kind(key, Line), ink)]
        seen = [groups[0], len(crossed) or groups[1], len(pictures) - len(crossed)]
        assert [int(ink.shape.text) for ink in of_kind(key, Text) if ink.shape.text.isdigit()] == seen
        assert bool(of_kind(sheet, Line)) == (problem.given.operation == "-" and level != "easy")
        cues = [ink.shape.text for ink in of_kind(sheet, Text, "hint")]
        assert cues == [f"Cross out {len(crossed)}."] * (bool(crossed) and level == "easy")


@pytest.mark.parametrize("level", ["starter", "easy", "medium"])
@pytest.mark.parametrize(("country", "order"), [("us", 1), ("germany", 1), ("japan", -1)])
def test_groups_agree_with_their_pictures_in_the_countrys_order(level, country, order):
    for problem, sheet, key in drawn(section("groups", level=level, count=10), country=country):
        pictures = of_kind(sheet, Icon)
        if problem.given.array:
            sizes = [sum(ink.top == top for ink in pictures) for top in {ink.top for ink in pictures}]
        else:
            sizes = [len(within(pictures, tray)) for tray in of_kind(sheet, Box, "hint")]
        [each] = set(sizes)
        factors = [] if level == "starter" else [len(sizes), each][::order]
        assert written(key) == [*factors, len(pictures)]


@pytest.mark.parametrize(
    ("country", "grade", "is_over_ten"),
    [("us", "k", True), ("japan", "k", False), ("germany", "k", False), ("japan", 1, True)],
)
def test_numbers_suit_the_grade(country, grade, is_over_ten):
    found = problems({"topic": "count"}, country=country, grade=grade)
    assert 6 <= len(found) <= 10
    assert any(each["blanks"][0] > 10 for each in found) == is_over_ten


@pytest.mark.parametrize(("country", "has_sign"), [("us", False), ("japan", True)])
def test_the_times_sign_waits_until_it_is_taught(country, has_sign):
    assert ("×" in Pages(config(section("groups"), country=country, grade=2)).text()) == has_sign


def test_options_are_kept():
    found = problems({"topic": "count", "min": 4, "max": 8, "picture": ["cat", "frog"]})
    assert {each["given"]["picture"] for each in found} == {"cat", "frog"}
    assert {each["blanks"][0] for each in found} <= set(range(4, 9))
    assert {each["given"]["operation"] for each in problems({"topic": "count", "operation": "-"})} == {"-"}


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"given": "number=21"}, "0 to 20"),
        ({"given": "number=3 picture=dragon"}, "apple"),
        ({"given": "colour=8 of=5"}, "more than the 5"),
        ({"given": "colour=12 dots=true"}, "up to 10"),
        ({"given": "place=8 of=5"}, "more than the 5"),
        ({"given": "left=3 operation=- right=5"}, "from 0 to 10"),
        ({"given": "left=8 operation=+ right=5"}, "from 0 to 10"),
        ({"given": "left=2 operation=+ right=1 crossed=true"}, "Remove `crossed`"),
        ({"given": "groups=3 each=4 form=product"}, "first=each"),
        ({"given": "number=9", "max": 5}, "`max`"),
        ({"min": 9, "max": 5}, "Loosen or remove"),
    ],
)
def test_refusals(settings, words):
    assert words in refused({"topic": "count", **settings})
