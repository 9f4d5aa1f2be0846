"""Any input at all: what the quick tests sample and the fuzzer explores."""

import json
import re
from functools import cache

from hypothesis import strategies as st

from tests.support import INPUTS, ROOT
from worksheets.config.document import Document
from worksheets.config.model import Config, RosterSettings, SectionSettings
from worksheets.config.roster import roster_in_file
from worksheets.config.yaml_file import parse_yaml
from worksheets.core.bounds import Bound
from worksheets.core.errors import Findings, Refusal
from worksheets.core.levels import LEVELS
from worksheets.core.readers import Amount, Between, Several
from worksheets.core.settings import Nested
from worksheets.pipeline import make_job, print_job, reprint_job
from worksheets.record.reading import read_record
from worksheets.words import LANGUAGES
from worksheets.words.reporting import cause_and_remedy

PIECES = [
    *"-:#&*!|>'\"[]{},;_?/.=+x0159 \t\n\r\0　：、＃“”ー〜１あ𠮷🦊\u0301\ufe0f\U000e0100\u2028²½",
    *(
        "- ",
        ": ",
        "\n  ",
        "null",
        "---",
        "<<",
        "1e9",
        "-1",
        "1/0",
        "0.5",
        "3/4",
        "1,000",
        "999999999",
        "Name",
        "氏名",
    ),
    *Config.model_fields,
    *SectionSettings.model_fields,
]


def value_for(reader):
    """Mostly values that the reader takes, since those reach the search."""
    if isinstance(reader, Nested):
        return options_of(reader.model)
    if isinstance(reader, Several):
        return st.lists(value_for(reader.item), min_size=1, max_size=4)
    if isinstance(reader, Between):
        ends = st.lists(value_for(reader.end), min_size=1, max_size=3)
        return ends | ends.map(
            lambda values: (
                str(Bound(*(sorted(values * 2, key=float)[n] for n in (0, -1))))
                if all(isinstance(v, int) for v in values)
                else values
            )
        )
    if isinstance(reader, Amount):
        near = st.integers(max(reader.low, -3), min(reader.high, max(reader.low, 0) + 30))
        wide = st.integers(reader.low, reader.high)
        return st.one_of(near, near, wide, *(() if reader.whole else (st.sampled_from(["0.5", "2.25"]),)))
    if reader.choices:
        return st.sampled_from(list(reader.choices))
    return (
        st.booleans()
        if reader.control == "switch"
        else st.sampled_from(["some", "1-9", "2-10", "0", "2", "[1, 2]"])
    )


def limits_of(reader):
    """The least and the greatest number that an option takes, if it takes numbers."""
    if isinstance(reader, Several):
        return limits_of(reader.item)
    if isinstance(reader, Between):
        return limits_of(reader.end)
    return (reader.low, reader.high) if isinstance(reader, Amount) else ()


@st.composite
def options_of(draw, model):
    names = draw(st.lists(st.sampled_from(model.offered()), max_size=4, unique=True))
    return {name: draw(value_for(model.readers()[name])) for name in names}


@st.composite
def configs(draw, family):
    section = draw(options_of(family.options)) | {
        "puzzle": family.name,
        "count": draw(st.sampled_from([2, 2, None])),
    }
    section["level"] = draw(st.none() | st.sampled_from(LEVELS))
    section["task"] = draw(st.none() | st.none() | st.sampled_from([task.name for task in family.tasks]))
    section["example"] = draw(st.sampled_from([None, None, True]))
    page = {
        "language": LANGUAGES,
        "key": ["steps", "filled", "compact"],
        "grade": [None, 1, 3, 6],
        "paper": ["a4", "b5"],
    }
    return {"seed": "1", "sections": [section]} | {
        name: draw(st.sampled_from(each)) for name, each in page.items()
    }


@st.composite
def mutated(draw, samples, pieces=PIECES):
    """A sample with a few stretches cut out or overwritten."""
    data = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(data)))
        piece = draw(st.sampled_from(pieces).map(str.encode) | st.binary(max_size=2))
        data = data[:at] + piece + data[at + draw(st.integers(0, 6)) :]
    return data


def samples(*patterns, root=INPUTS):
    return [path.read_bytes() for pattern in patterns for path in sorted(root.glob(pattern))]


def config_files():
    return (
        mutated(samples("typed/*", "mistakes/*", "format-1/*.yaml") + samples("layouts/*", root=ROOT))
        | st.binary()
    )


def roster_files():
    return mutated(samples("rosters/*", "lists/*")) | st.binary()


def typed_puzzles(family):
    pieces = [
        *"_?;+-*/=. 0123456789\n",
        " _",
        " 4",
        "; ",
        " R ",
        "-3",
        "0.5",
        "3/4",
        "999999",
        "rock",
        "１",
        "、",
        "²",
        "한",
    ]
    texts = [*_typed_forms(family.name), family.typed_example]
    damaged = mutated([*map(str.encode, texts), b""], pieces).map(lambda data: data.decode(errors="replace"))
    return damaged | renumbered(texts)


def typed_sections(family):
    texts = st.sampled_from([*_typed_forms(family.name), family.typed_example])
    return st.lists(texts, min_size=2, max_size=4).map(lambda given: {"puzzle": family.name, "given": given})


@cache
def _typed_forms(name):
    """Those of the frozen records, and the examples in the docs."""
    records = map(json.loads, samples(f"format-1/{name}*.json", "format-1/number-tasks.json"))
    stored = (each for record in records for sheet in record["sheets"] for each in sheet["problems"])
    docs = b"\n".join(samples("docs/**/*.md", root=ROOT)).decode()
    examples = re.findall(f'solve {name} [^"\n]*"(.+?)"', docs)
    return [each["typed"] for each in stored if each["puzzle"] == name and "typed" in each] + examples


_EDGES = [
    "0",
    "1",
    "2",
    "10",
    "13",
    "31",
    "60",
    "100",
    "360",
    "99999",
    "999999999999",
    "-1",
    "0.5",
    "0.001",
    "2.50",
    "1/2",
    "3/3",
    "7/4",
    "1/0",
    "007",
    "½",
    "_",
    "x",
]


@st.composite
def renumbered(draw, texts):
    """With other numbers, which keeps its form and so reaches the solver."""
    parts = re.split(r"(\d+)", draw(st.sampled_from(texts)))
    for at in draw(st.lists(st.sampled_from(range(len(parts))[1::2] or [0]), min_size=1, max_size=3)):
        parts[at] = draw(st.sampled_from(_EDGES))
    return "".join(parts)


@cache
def _leaves(text):
    def walk(node, path):
        yield path
        for key in node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ():
            yield from walk(node[key], (*path, key))

    return [path for path in walk(json.loads(text), ()) if path and not {"steps", "measures"} & set(path[:5])]


_ODD = [None, True, 0, -1, 1, 2, 7, 999_999, 10**30, 1.5, [], [[]], [None], [1, 2], {}]
_ODD += ["", "x", "1/0", "0.5", "1/3", "🦊", "\ud800"]


@st.composite
def with_one_value_replaced(draw, text, others=()):
    """JSON that is still well formed, which gets further than random bytes do."""
    data = node = json.loads(text)
    *steps, last = draw(st.sampled_from(_leaves(text)))
    for step in steps:
        node = node[step]
    node[last] = draw(st.sampled_from([*_ODD, *others]))
    return json.dumps(data).encode()


def record_files():
    return st.sampled_from(samples("format-1/*.json")).flatmap(with_one_value_replaced)


def outcome(work):
    """The result, or None after checking that the refusal can be put into words."""
    try:
        return work()
    except Refusal as refused:
        assert refused.errors
        for message in refused.errors:
            assert all(cause_and_remedy(message, language)[0] for language in LANGUAGES)
    return None


def build_config(data):
    def work():
        job = make_job(Document(data, "any", "config", None), most_sheets=2)
        return job, print_job(job)

    return outcome(work)


def read_config(data):
    return outcome(lambda: print_job(make_job(parse_yaml(data, "any", "any.yaml", None), most_sheets=1)))


def read_roster(data):
    return outcome(
        lambda: roster_in_file(data, "a.csv", RosterSettings.read({}), Findings(), has_groups=False).pupils
    )


def reprint(data):
    return outcome(lambda: print_job(reprint_job(read_record(data), Document(None, "any", "any.json", None))))
