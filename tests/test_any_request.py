"""Any book, and any data from the page, gives a result or a worded mistake. tests/fuzz.py runs these too."""

import json
from base64 import b64encode
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

import worksheets
from tests import strategies as anything
from tests.support import config
from worksheets.web.service import answer, is_long
from worksheets.words import LANGUAGES

SUMS = {"puzzle": "drill", "count": 2}
PAGE = {"title": "A", "language": "en", "grade": 3, "paper": "a4", "key": "compact", "collate": "pupil"}
BOOK = PAGE | {
    "seed": 1,
    "layout": {"extends": "compact", "margins": 10, "fields": ["name"]},
    "cover": True,
    "key_at_back": True,
    "duplex": False,
    "days": [
        "us-3-rounding",
        {"title": "B", "preset": "us-1-mad-minute", "pages": 1},
        {"shuffle": True, "sections": [SUMS | {"secret": "Hi"}, SUMS | {"answer_bank": True}]},
    ],
}
WORDS = ["us-3-summer-book", "japan-3-review", "two-up", "ja", "none", "day", "auto", "hard", SUMS, [SUMS]]


@given(anything.with_one_value_replaced(json.dumps(BOOK), WORDS))
def test_any_book(data):
    built = anything.build_config(json.loads(data))
    assert built is None or anything.reprint(built[1].files[".json"])


def upload(name, data):
    return {"name": name, "data": b64encode(data).decode()}


@cache
def usual_requests():
    """What the page sends for each call."""
    record = json.dumps(worksheets.generate(config(SUMS, roster=["Ann", "Ben"])))
    earlier = {"name": "a", "record": record, "marks": [{"sheet": 1, "name": "Ann", "wrong": "2"}]}
    pupil = {"name": "Ann", "number": "1", "reading": "あん", "level": "easy", "id": "7", "year": "3"}
    draft = {
        "name": "a",
        "config": config(SUMS | {"level": "auto"}, roster={"header": True}, layout="compact", swap=[1]),
        "logo": None,
        "pupils": [pupil, {"name": "Ben"}],
        "after": [earlier],
    }
    reprint = {"name": "a", "config": PAGE, "record": record, "only": ["Ann"]}
    picks = {
        "sheet": "",
        "name": "B",
        "second_name": "",
        "number": "A",
        "level": "C",
        "name_order": "as-listed",
    }
    requests = {
        "preset": [{"text": "us-3-review"}],
        "search": [{"text": "clock"}],
        "levels": [{"config": config(SUMS)}, {"config": {"days": [{"sections": [SUMS]}]}}],
        "preview": [{"draft": draft, "page": 0}, {"draft": reprint}],
        "build": [
            {"draft": draft, "parts": ["config"]},
            {"draft": draft | {"config": config(SUMS)}, "parts": ["sheet", "record"]},
            {"draft": reprint, "parts": ["key"]},
        ],
        "open": [upload("a.json", record.encode())],
        "class": [upload("a.csv", b"No.,Name,Level\n1,Ann,easy\n") | {"picks": picks}],
        "outline": [earlier],
        "review": [earlier | {"logo": None}],
    }
    return {call: list(map(json.dumps, each)) for call, each in requests.items()}


def answered(call, body, language="en"):
    found = json.loads(json.dumps(answer(call, body, language)))
    assert "reply" in found or all(each["cause"] for each in found["mistakes"])
    return found


@pytest.mark.parametrize(
    "call", ["preset", "search", "levels", "preview", "build", "open", "class", "outline", "review"]
)
def test_any_request(call):
    usual = usual_requests()[call]
    assert all("reply" in answered(call, each.encode()) for each in usual)

    @given(
        st.sampled_from(usual).flatmap(lambda text: anything.with_one_value_replaced(text, WORDS)),
        st.sampled_from(LANGUAGES),
    )
    def changed(body, language):
        assert call != "build" or is_long(body) in (True, False)
        answered(call, body, language)

    changed()


@given(anything.config_files() | anything.record_files() | anything.roster_files())
def test_any_upload(data):
    for call in ("open", "class"):
        answered(call, json.dumps(upload("a.csv", data)).encode())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_page_opens_a_record_that_an_editor_saved(encoding):
    text = json.dumps(worksheets.generate(config(SUMS, title="Zoë")), indent=2, ensure_ascii=False)
    found = answered("open", json.dumps(upload("a.json", text.encode(encoding))).encode())
    assert found["reply"]["print"]["record"] == text
