"""Answer banks and secret messages, read back from the printed page."""

import json
import re
from collections import Counter

import pdfplumber
import pytest

import worksheets
from tests.support import Pages, cli, config, generated, refused, texts

SUMS = {"puzzle": "drill", "operation": "+", "max": 99}


def printed(section, tmp_path, **top):
    """The answers to the sums on a pupil's page, worked out here, and the lines of words under them."""
    with pdfplumber.open(worksheets.build(config(section, **top), tmp_path)[0]) as pdf:
        [page] = pdf.pages
        text, words = page.extract_text(), page.extract_words(x_tolerance=1.5)
    sums = re.findall(r"(\d+) ?\+ ?(\d+) ?=", text)
    start = next(each["bottom"] for each in words if each["text"] == "Find")
    lines = {}
    for word in (each for each in words if each["top"] > start):
        lines.setdefault(round(word["bottom"] / 8), []).append(word["text"])
    return [int(left) + int(right) for left, right in sums], [line for _, line in sorted(lines.items())][:-1]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("secret", ["WELL DONE", "Grüße, Zoë!", "よくできました", "МОЛОДЕЦ", "算数が好き"])
def test_a_secret_is_solved_from_the_page(secret, seed, tmp_path):
    answers, lines = printed(SUMS | {"secret": secret}, tmp_path, seed=seed)
    table = dict(zip(map(int, lines[0]), lines[1], strict=True))
    letters = re.sub(r"\W", "", secret)
    assert "".join(table[answer] for answer in answers) == letters
    assert len(table) == len(lines[0]) >= len(set(answers)) + 3
    assert letters not in "".join(lines[1])
    assert lines[-1] == [str(n + 1) for n in range(len(letters))]


@pytest.mark.parametrize("seed", range(3))
def test_a_bank_holds_every_answer_and_one_spare(seed, tmp_path):
    answers, lines = printed(SUMS | {"answer_bank": True}, tmp_path, seed=seed)
    bank = [int(each) for line in lines for each in line]
    [(spare, count)] = (Counter(bank) - Counter(answers)).items()
    assert len(bank) == len(answers) + 1 > 15 and count == 1
    assert spare not in answers and spare <= 99 and [each for each in bank if each != spare] != answers


def spelt(sheet):
    table = {tuple(each["answer"]): each["letter"] for each in sheet["sections"][0]["secret"]["table"]}
    return "".join(table[tuple(problem["blanks"])] for problem in sheet["problems"])


@pytest.mark.parametrize(
    ("more", "top"),
    [({}, {}), ({"order": "ascending"}, {}), ({"count": 12}, {"shuffle": True}), ({}, {"swap": [1, 5, 5]})],
    ids=str,
)
def test_equal_answers_never_stand_for_different_letters(more, top):
    """Sums within 10 have only nine answers."""
    if "order" in more:
        more = more | {"max": 12}
    record, _ = generated(SUMS | {"max": 10, "secret": "WELL DONE"} | more, sheets=12, **top)
    assert {spelt(sheet)[:8] for sheet in record["sheets"]} == {"WELLDONE"}


def test_a_pyramid_is_checked_by_its_top():
    record, warned = generated({"puzzle": "pyramid", "level": "hard", "answer_bank": True}, sheets=3)
    for sheet in record["sheets"]:
        assert all(each["given"]["cells"][0] == [None] for each in sheet["problems"])
        tops = Counter(each["answer"]["cells"][0][0] for each in sheet["problems"])
        assert (Counter(each for [each] in sheet["sections"][0]["answer_bank"]) - tops).total() == 1
    assert not warned


@pytest.mark.parametrize(
    "section",
    [
        {"puzzle": "drill", "operation": "/", "remainder": "some"},
        {"puzzle": "drill", "fractions": "unlike"},
        {"puzzle": "drill", "form": "column", "decimals": 2, "example": True, "lines": 1},
        {"puzzle": "pyramid"},
        {"topic": "clock"},
        {"topic": "compare"},
        {"topic": "round"},
    ],
    ids=str,
)
@pytest.mark.parametrize(
    "top", [{"language": "ja", "grade": 5, "paper": "b5"}, {"language": "de", "layout": "review"}], ids=str
)
@pytest.mark.sweep("section", "top")
def test_a_section_with_a_bank_fills_one_page_and_reprints(section, top, tmp_path):
    source = config(section | {"answer_bank": True}, **top)
    pages = Pages(source)
    pages.assert_well_made()
    assert len(pages.pupil) == 1
    sheet, _, record = worksheets.build(source, tmp_path)
    assert cli("reprint", record, "-o", tmp_path).status == 0
    assert (tmp_path / "worksheet-reprint.pdf").read_bytes() == sheet.read_bytes()


@pytest.mark.parametrize("key", ["filled", "steps", "compact"])
def test_every_key_gives_the_message(key):
    pages = Pages(config({"puzzle": "magic", "count": 1}, SUMS | {"secret": "QUIZ"}, key=key))
    assert "QUIZ" in "".join(
        ink.shape.text for page in pages.key for ink in texts(page) if not ink.shape.text.isdigit()
    )
    assert [ink.shape.text for ink in texts(pages.pupil[-1]) if ink.shape.size == 9][-4:] == [
        "2",
        "3",
        "4",
        "5",
    ]


def test_the_teachers_own_problems_spell_a_secret():
    record, _ = generated({"puzzle": "drill", "given": ["3 + 4", "9 - 1", "10 - 3"], "secret": "MUM"})
    assert spelt(record["sheets"][0]) == "MUM"


@pytest.mark.parametrize(
    ("section", "expected"),
    [
        (
            SUMS | {"secret": "WELL DONE", "count": 5},
            "needs 8 problems, one for each letter, and the section has 5",
        ),
        (SUMS | {"secret": "?!"}, "has no letters"),
        (SUMS | {"secret": "שלום"}, "no font has the character"),
        (SUMS | {"secret": "ABCDEFGH", "max": 5}, "needs 8 different answers"),
        (
            {"puzzle": "drill", "given": ["3 + 4", "9 - 2"], "secret": "HI"},
            "problems 1 and 2 have the same answer",
        ),
        ({"puzzle": "magic", "answer_bank": True}, "needs one short written answer"),
        ({"topic": "clock", "task": "draw", "secret": "HI"}, "needs one short written answer"),
    ],
)
def test_what_cannot_be_checked_is_refused(section, expected):
    assert expected in refused(section)


def test_a_record_whose_table_no_longer_spells_the_secret_is_refused(tmp_path):
    record = worksheets.generate(config(SUMS | {"secret": "HI"}))
    record["sheets"][0]["sections"][0]["secret"]["message"] = "HO"
    (path := tmp_path / "edited.json").write_text(json.dumps(record))
    assert "damaged" in cli("reprint", path, "-o", tmp_path).err
