"""An ordinary file gives the same result as a clean one."""

import pytest

import worksheets
from tests.support import INPUTS, cli, pdf_texts
from worksheets.config.decoding import decode
from worksheets.config.yaml_file import parse_yaml
from worksheets.core.errors import Refusal

CLEAN = (INPUTS / "typed/clean.yaml").read_text(encoding="utf-8")
SECTION = "sections:\n  - puzzle: pyramid\n    count: 1\n"


@pytest.fixture
def generate(tmp_path):
    def from_text(text, encoding="utf-8"):
        path = tmp_path / "clean.yaml"
        path.write_bytes(text if isinstance(text, bytes) else text.encode(encoding))
        return worksheets.generate(path)

    return from_text


@pytest.mark.parametrize("path", sorted((INPUTS / "typed").iterdir()), ids=lambda path: path.stem)
def test_each_typed_file_gives_the_clean_record(path, generate):
    assert generate(path.read_bytes()) == generate(CLEAN)


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32", "euc_jp", "utf-8-sig"])
def test_encodings(encoding, generate):
    assert generate(CLEAN, encoding) == generate(CLEAN)


@pytest.mark.parametrize("text", ["Bérénice", "Größe – Übung", "Müller", "3 × 4", "“Zoë”", "José Muñoz"])
def test_western_text_is_not_taken_for_japanese(text):
    assert decode(f"title: {text}\r\n".encode("cp1252")) == f"title: {text}\n"


@pytest.mark.parametrize(
    ("text", "encoding"), [("Иванова Анна", "cp1251"), ("Michałek", "cp1250"), ("Müller", "mac_roman")]
)
def test_an_encoding_that_would_be_misread_is_refused(text, encoding):
    with pytest.raises(Refusal, match="unknown_encoding"):
        decode(text.encode(encoding))


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r"),
        ("  ", "\xa0\xa0"),
        ("  ", "\t"),
        ("- puzzle", "-puzzle"),
        ("- puzzle", "－　puzzle"),
        ("- puzzle", "– puzzle"),
        ("  - puzzle", "    puzzle"),
        ("rows: 4", "ROWS :\t4   ＃ 4だん"),
        ("rows: 4", "ｒｏｗ：　４"),
        ("rows: 4", "rows: ‘4’"),
        ("rows: 4", "rows: 4\u200b"),
        ("1-9", "1..9"),
        ("1-9", "１ー９"),
        ("1-9", "1～9"),
        ("1-9", "1 to 9"),
        ("pyramid", "Pyramids"),
        ("sections", "Section"),
        ("{easy: 2, hard: 2}", "｛easy：２，hard：２｝"),
        ("{easy: 2, hard: 2}", "{hard:2,easy:2}"),
        ("{easy: 2, hard: 2}", "easy: 2, hard: 2"),
        ("{easy: 2, hard: 2}", "{やさしい: 2,\n      むずかしい: 2}"),
        ("{easy: 2, hard: 2}", "\n      - easy: 2\n      - hard: 2"),
        ("language: ja", "language: 日本語"),
        ("title:", "---\ntitle:"),
        ("たしざん ピラミッド", ">\n  たしざん\n  ピラミッド"),
    ],
)
def test_the_whole_kind(clean, typed, generate):
    assert generate(CLEAN.replace(clean, typed)) == generate(CLEAN)


@pytest.mark.parametrize(
    "title",
    [
        "Week 3: sums",
        "No",
        "1.10",
        "{name}",
        "Sheet #1",
        "Sheet  #1",
        "#1 sums",
        "[A] *sums* & more",
        "null",
        "100%",
        'Ann\'s "best" sheet',
        '"Quoted" words',
        "２年：たし算、ひき算（１〜９）",
        "- 5 -",
        "<b>x</b> \\n",
        "\ufa19田",
    ],
)
def test_a_title_prints_as_typed(title, tmp_path):
    path = tmp_path / "a.yaml"
    path.write_text(f"title: {title}\n{SECTION}", encoding="utf-8")
    assert worksheets.generate(path)["settings"]["title"] == title
    assert " ".join(title.split()) in pdf_texts(worksheets.build(path, tmp_path)[0])[0]


def test_a_comment_after_a_title_is_one_but_a_close_one_warns(generate):
    assert generate(f"title: Sums   # for Monday\n{SECTION}")["settings"]["title"] == "Sums"
    with pytest.warns(UserWarning, match="clean.yaml:1: the text after"):
        generate(f"title: Sheet # 1\n{SECTION}")


@pytest.mark.parametrize(
    ("line", "data"),
    [
        ("seed: 010", "010"),
        ("operation: [+, -, *]", ["+", "-", "*"]),
        ("operation: -", "-"),
        ("operation: *", "*"),
        ("operation:\n  - +\n  - -\n  - *", ["+", "-", "*"]),
        ("answer_colour: #b80d1a  # red", "#b80d1a"),
        ('roster: "C:\\new\\class.csv"', "C:\\new\\class.csv"),
        ("roster: [青木　一郎、Ann O'Neil]", ["青木　一郎", "Ann O'Neil"]),
        (
            "x: {title: たし算、ひき算, max: 1,000, rows: 3}",
            {"title": "たし算、ひき算", "max": "1,000", "rows": "3"},
        ),
        ("layout: {answer_colour: #1144aa}  # blue", {"answer_colour": "#1144aa"}),
        ("given: |\n    20\n   9 _\n  _ 5 _", "20\n9 _\n_ 5 _"),
        ("given:\n  -3\n  9 _", "-3\n9 _"),
        ("top: [1,200, 1,500]", ["1,200", "1,500"]),
        ("given: |\n  20\n  9 _ # 1", "20\n9 _ # 1"),
        ("x: [&a {rows: 3}, {<<: *a, max: 9}]", [{"rows": "3"}, {"rows": "3", "max": "9"}]),
    ],
)
def test_values_stay_as_typed(line, data):
    assert list(parse_yaml(line.encode(), "a", "a.yaml", None).data.values()) == [data]


def test_thousands_and_seeds(generate):
    record = generate(f"seed: 010\n{SECTION}    max: 1,000\n")
    assert (record["seed"], record["sheets"][0]["sections"][0]["options"]["max"]) == ("010", 1000)


def test_flags_are_taken_as_typed_too(tmp_path):
    clean = ["--rows", "4", "--bottom", "1-9", "--mix", "easy=2,hard=2", "--paper", "b5", "--seed", "7"]
    typed = [
        "－－ｒｏｗｓ＝４",
        "–bottom",
        "１〜９",
        "--Mix",
        "Easy：２、hard：２",
        "--paper",
        "Ｂ５",
        "--seed",
        "７",
    ]
    for name, flags in (("a", clean), ("b", typed)):
        assert cli("make", "Pyramids", *flags, "-o", tmp_path / name).status == 0
    assert (tmp_path / "a/pyramid.pdf").read_bytes() == (tmp_path / "b/pyramid.pdf").read_bytes()


def test_a_config_copied_with_its_markdown_fence(generate):
    assert generate(f"```yaml\n{CLEAN}```\n") == generate(CLEAN)
