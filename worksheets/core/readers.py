"""Readers turn what a user typed into a setting's value, by the setting's type.

Annotate a field of a `Settings` model with one: `rows: Annotated[int, Whole(2, 10)]`. The reader also gives
the field its JSON Schema, its stored form and its control in the browser.
"""

import os
import re
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import Any, Generic, Literal, TypeVar

from pydantic_core import CoreSchema, core_schema

from worksheets.core.bounds import Bound
from worksheets.core.errors import Findings, refusal
from worksheets.core.files import from_system
from worksheets.core.numbers import Number, Written, read_number
from worksheets.core.spelling import nearest, own_text, plain, recognise, synonyms

T = TypeVar("T")
Schema = dict[str, Any]
# How the repair of YAML takes a setting's text. In all but `value` and `puzzle`, a `#` may be part of it.
# prose   the user's own words, where brackets and commas are characters like any other
# path    a backslash is no escape
# puzzle  may run over several lines, and hold `[]` as a blank
Syntax = Literal["value", "verbatim", "prose", "path", "puzzle"]


def scalar(raw: object) -> str:
    """One typed value as text. YAML gives text already; Python callers give numbers and paths too."""
    if isinstance(raw, Mapping | list | tuple | set):
        raise refusal("not_one_value")
    if isinstance(raw, bool):
        return str(raw).lower()
    if isinstance(raw, int) and raw.bit_length() > 256:
        raise refusal("not_a_number", value="…")
    return os.fsdecode(raw) if isinstance(raw, os.PathLike) else from_system(str(raw))


def choose(word: str, known: Sequence[str]) -> str:
    found = recognise(word, known)
    if found is not None:
        return found
    if suggestion := nearest(word, known):
        raise refusal("misspelt_choice", value=word, suggestion=suggestion, choices=known)
    raise refusal("unknown_choice", value=word, choices=known)


def pairs(raw: object, example: str) -> list[tuple[str, object]]:
    """A mapping's items. A flag gives them as text: `easy=6,hard=2`."""
    if isinstance(raw, Mapping):
        return [(scalar(key), value) for key, value in raw.items()]
    if isinstance(raw, str):
        text = re.sub(r" *[=:] *", "=", plain(raw).strip("{}"))
        items = [item.split("=") for item in re.split(r"[,; ]+", text) if item]
        if items and all(len(item) == 2 for item in items):
            return [(key, value) for key, value in items]
    raise refusal("not_a_mapping", example=example)


class Reader(Generic[T]):
    control = "text"  # in the browser: text, lines, number, switch, choice or choices
    metavar = "TEXT"
    choices: Sequence[str] = ()
    syntax: Syntax = "value"
    is_list = False

    def read(self, raw: object) -> T:
        raise NotImplementedError

    def write(self, value: T) -> object:
        """Plain data that `read` turns back into `value`."""
        return str(value) if isinstance(value, Written) else value

    def schema(self) -> Schema:
        return {"type": ["string", "number"]}

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        return core_schema.no_info_plain_validator_function(self.read)

    def __get_pydantic_json_schema__(self, schema: object, handler: object) -> Schema:
        return self.schema()


class FreeText(Reader[str]):
    """Words that are printed as they were typed."""

    def __init__(self, longest: int, lines: bool = False, syntax: Syntax = "value") -> None:
        self.longest, self.syntax = longest, syntax
        self.control = "lines" if lines else "text"

    def read(self, raw: object) -> str:
        text = from_system(scalar(raw))
        if len(text) > self.longest:
            raise refusal("text_too_long", limit=self.longest)
        return ("\n" if self.control == "lines" else " ").join(own_text(text).splitlines())


class Flag(Reader[bool]):
    control = "switch"

    def read(self, raw: object) -> bool:
        word = recognise(scalar(raw), ("true", "false"))
        if word is None:
            raise refusal("unknown_choice", value=scalar(raw), choices=("true", "false"))
        return word == "true"

    def schema(self) -> Schema:
        return {"type": "boolean"}


class Choice(Reader[str]):
    control = "choice"

    def __init__(self, *choices: str) -> None:
        self.choices = choices
        self.metavar = "|".join(choices)

    def read(self, raw: object) -> str:
        return choose(scalar(raw), self.choices)

    def schema(self) -> Schema:
        # An editor offers the words in `enum`, and lets the others pass.
        others = "|".join(re.escape(word) for choice in self.choices for word in synonyms(choice))
        own = {"enum": list(self.choices)}
        return {"anyOf": [own, {"type": "string", "pattern": f"^({others})$"}]} if others else own


class Amount(Reader[Number]):
    """An exact number within limits: whole, decimal or a fraction."""

    metavar = "NUMBER"
    whole = False

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high

    def read(self, raw: object) -> Number:
        text = scalar(raw)
        value = read_number(text)
        if self.whole and not isinstance(value, int):
            raise refusal("not_whole", value=text)
        if not self.low <= value <= self.high:
            raise refusal("out_of_range", value=text, low=self.low, high=self.high)
        return value


class Whole(Amount):
    control = "number"
    metavar = "N"
    whole = True

    def read(self, raw: object) -> int:
        return int(super().read(raw))

    def schema(self) -> Schema:
        return {"type": "integer", "minimum": self.low, "maximum": self.high}


class OneOf(Whole):
    """One of a few whole numbers."""

    control = "choice"

    def __init__(self, *values: int) -> None:
        super().__init__(min(values), max(values))
        self.choices = tuple(map(str, values))
        self.metavar = "|".join(self.choices)

    def read(self, raw: object) -> int:
        return int(choose(scalar(raw), self.choices))

    def schema(self) -> Schema:
        return {"enum": list(map(int, self.choices))}


class Several(Reader[tuple[T, ...]]):
    """One value or a list of them. Text such as `+, -` is a list too."""

    is_list = True

    def __init__(self, item: Reader[T], most: int = 100) -> None:
        self.item, self.most = item, most
        self.choices = item.choices
        self.control = "choices" if item.choices else item.control
        self.metavar = f"{item.metavar},…"

    def split(self, text: str) -> list[str]:
        return [word for word in re.split(r"[,; ]+", plain(text).strip("[]")) if word]

    def read(self, raw: object) -> tuple[T, ...]:
        items = raw if isinstance(raw, list | tuple) else self.split(scalar(raw))
        if len(items) > self.most:
            raise refusal("list_too_long", limit=self.most)
        if not items:
            raise refusal("no_value")
        findings = Findings()
        values = []
        for index, item in enumerate(items):
            with findings.gather(index):
                values.append(self.item.read(item))
        findings.stop_if_any()
        return tuple(values)

    def write(self, value: tuple[T, ...]) -> object:
        return [self.item.write(item) for item in value]

    def schema(self) -> Schema:
        return {"anyOf": [self.item.schema(), {"type": "array", "items": self.item.schema()}]}


_RANGE = re.compile(r"(.*?\d) ?(?:\.{2,3}|~|-|to|bis|から) ?([+-]?\.?\d.*)")


class Between(Reader[Bound]):
    """A bound: `3`, `2-4`, `-5..5` or `[2, 5]`. `Between(Whole(0, 9))` takes whole numbers from 0 to 9."""

    metavar = "BOUND"

    def __init__(self, end: Amount) -> None:
        self.end = end

    def read(self, raw: object) -> Bound:
        if isinstance(raw, list | tuple):
            return self._listed(raw)
        text = plain(scalar(raw))
        if ends := _RANGE.fullmatch(text):
            low, high = map(self.end.read, ends.groups())
            if low > high:
                raise refusal("reversed_bound", value=text, suggestion=str(Bound(high, low)))
            return Bound(low, high)
        if text.startswith("[") or re.search(r", |,.*,(?!0\d\d$)", text):
            return self._listed([item.strip() for item in text.strip("[]").split(",")])
        if re.fullmatch(r"\d+,[1-9]\d\d", text):
            raise refusal("comma_in_list", value=text)
        # 2,5 is a list, but could be a decimal where those are allowed. 1,000 is a thousand.
        if self.end.whole and re.fullmatch(r"\d+,\d{1,2}", text):
            return self._listed(text.split(","))
        return Bound.of([self.end.read(text)])

    def _listed(self, items: Sequence[object]) -> Bound:
        for before, item in pairwise(items):
            if re.fullmatch(r"0\d\d", plain(scalar(item))):
                raise refusal("comma_in_list", value=f"{scalar(before)},{item}")
        return Bound.of(Several(self.end, most=200).read(items))

    def write(self, value: Bound) -> object:
        if value.values:
            return [self.end.write(each) for each in value.values]
        return self.end.write(value.low) if value.low == value.high else str(value)

    def schema(self) -> Schema:
        one = {"type": ["number", "string"]}
        return {"anyOf": [one, {"type": "array", "items": one}]}
