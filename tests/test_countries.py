import re
import typing

import pytest

import worksheets
from tests.support import ROOT, Pages, cli, config, drawn, pdf_texts, problems, refused, texts
from worksheets.core.grades import GRADES
from worksheets.countries import COUNTRIES, country_named
from worksheets.words.japanese import untaught

LINE = {"puzzle": "drill", "given": ["634168 + 1250 = _", "2.5 * 4 = _"]}


@pytest.mark.parametrize("name", COUNTRIES)
def test_a_country_has_every_fact_in_a_known_form(name):
    country = country_named(name)
    assert country.taught.keys() == country_named("us").taught.keys()
    assert list(country.largest_number) == list(country.decimal_places) == list(GRADES)
    for part in (country.notation, country.methods):
        for key, kind in typing.get_type_hints(type(part)).items():
            value, choices = getattr(part, key), typing.get_args(kind)
            assert value in choices if choices else isinstance(value, kind), key


@pytest.mark.parametrize(
    ("top", "country", "shown"),
    [
        ({"paper": "letter"}, "us", {"634,168", "1,250", "635,418", "2.5", "×"}),
        ({}, "england", {"634,168", "1,250", "2.5", "×"}),
        ({"language": "ja", "paper": "letter"}, "japan", {"634168", "1250", "2.5", "×"}),
        ({"language": "de"}, "germany", {"634\xa0168", "1250", "2,5", "·"}),
        ({"country": "Deutschland"}, "germany", {"634\xa0168", "2,5", "·", "Name"}),
        ({"country": "USA", "language": "ja"}, "us", {"634,168", "なまえ"}),
        ({"country": "japan"}, "japan", {"634168", "Date"}),
    ],
)
def test_notation_follows_the_country(top, country, shown):
    pages = Pages(config(LINE, **top))
    pages.assert_well_made()
    assert shown <= set(pages.text().split("\n"))
    assert worksheets.generate(config(LINE, **top))["settings"]["country"] == country


@pytest.mark.parametrize("given", ["931 - 148", "478 + 56", "380 * 57", "96 * 7", "8160 / 4"])
@pytest.mark.parametrize(("country", "language"), [("japan", "ja"), ("germany", "de"), ("us", "en")])
def test_written_methods_follow_the_country_in_any_language(given, country, language):
    def key(**top):
        [(_, _, inks)] = drawn({"puzzle": "drill", "form": "column", "given": given}, **top)
        return [ink.shape for ink in inks]

    assert key(language=language, paper="letter") == key(
        country=country, language="de" if language == "en" else "en"
    )


def test_cells_and_columns_have_bare_digits():
    pages = Pages(config({"puzzle": "pyramid", "given": "_; 1200 3400"}, paper="letter"))
    assert "4600" in {ink.shape.text for ink in texts(pages.key[0])}


def test_spelling_follows_the_country_and_spares_the_users_words():
    text = Pages(config({"puzzle": "pyramid", "title": "Colour the centre"}, country="us")).text()
    assert "neighbors" in text and "Colour the centre" in text
    assert "neighbours" in Pages(config({"puzzle": "pyramid"}, country="england", paper="letter")).text()


@pytest.mark.parametrize(("stated", "shown"), [(None, "634 168"), ("us", "634,168")])
def test_a_reprint_keeps_only_a_stated_country(stated, shown, tmp_path):
    *_, record = worksheets.build(config(LINE, paper="letter", country=stated), tmp_path)
    assert cli("reprint", record, "--language", "de", "-o", tmp_path).status == 0
    assert shown in pdf_texts(tmp_path / "worksheet-reprint.pdf")[0].replace("\xa0", " ")


@pytest.mark.parametrize("typed", ["k", "K", "Kindergarten", "年長", 0])
def test_kindergarten_is_0_in_a_record(typed):
    assert worksheets.generate(config({"puzzle": "drill"}, grade=typed))["settings"]["grade"] == 0


def test_kindergarten_has_small_numbers_large_boxes_and_no_kanji():
    sums = problems({"puzzle": "drill", "operation": "+-"}, grade="k")
    assert max(max(*each["answer"]["operands"], each["answer"]["result"]) for each in sums) <= 10
    assert max(each["answer"]["cells"][0][0] for each in problems({"puzzle": "pyramid"}, grade="k")) <= 10
    pages = Pages(config({"puzzle": "pyramid"}, grade="k", language="ja"))
    pages.assert_well_made()
    assert untaught(pages.text(), 1) == []
    assert "k, 1, 2, 3, 4, 5, 6" in refused({"puzzle": "drill"}, grade=7)


def test_every_idea_is_asked_for():
    files = [*(ROOT / "worksheets").rglob("*.py"), *(ROOT / "worksheets" / "topics").glob("*/*.yaml")]
    words = {word for each in files for word in re.findall(r"\w+", each.read_text("utf-8"))}
    assert country_named("us").taught.keys() - words <= {"halves_and_quarters"}  # by the presets' tests


@pytest.mark.parametrize(("country", "grade"), [("us", 5), ("japan", 5), ("england", 6), ("germany", 6)])
def test_fractions_become_quotients_in_the_country_s_grade(country, grade):
    def levels(grade):
        found = problems({"puzzle": "fraction", "task": "quotient"}, country=country, grade=grade)
        return {each["level"] for each in found}

    assert levels(grade - 1) == {"starter"}
    assert levels(grade) == {"easy", "medium", "hard"}
