"""Readers for the settings of configs and layouts that no family needs."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import cast

from worksheets.core import limits
from worksheets.core.errors import Findings, Refusal, refusal
from worksheets.core.grades import GRADES, KINDERGARTEN, grade_name
from worksheets.core.levels import LEVELS, Level
from worksheets.core.readers import (
    Amount,
    Choice,
    FreeText,
    Reader,
    Schema,
    Several,
    Whole,
    choose,
    pairs,
    scalar,
)
from worksheets.core.spelling import plain, recognise

FORMAT = 1


class Raw(Reader[object]):
    """A value that is read later, because reading it needs files or other settings."""

    def __init__(self, metavar: str = "TEXT", types: tuple[str, ...] = ("string",)) -> None:
        self.metavar, self.types = metavar, types

    def read(self, raw: object) -> object:
        if raw == "":
            raise refusal("no_value")
        return raw

    def schema(self) -> Schema:
        return {"type": list(self.types)}


class FileName(Raw):
    syntax = "path"


class FileNames(FileName):
    """One or a list, so its flag may be repeated."""

    is_list = True

    def __init__(self, metavar: str) -> None:
        super().__init__(metavar, ("string", "array"))


class Format(Whole):
    def __init__(self) -> None:
        super().__init__(1, 1_000_000)

    def read(self, raw: object) -> int:
        if (version := super().read(raw)) > FORMAT:
            raise refusal("newer_format", found=version, known=FORMAT)
        return version

    def schema(self) -> Schema:
        return {"const": FORMAT}


class Seed(Reader[str]):
    def read(self, raw: object) -> str:
        seed = plain(scalar(raw))
        if not re.fullmatch(r"[A-Za-z0-9-]{1,32}", seed):
            raise refusal("bad_seed", value=scalar(raw))
        return seed


class Grade(Whole):
    metavar = "k|N"

    def __init__(self) -> None:
        super().__init__(GRADES[0], GRADES[-1])

    def read(self, raw: object) -> int:
        if recognise(scalar(raw), ["k"]):
            return KINDERGARTEN
        try:
            return super().read(re.sub("年生?$", "", scalar(raw)))
        except Refusal:
            raise refusal(
                "unknown_choice", value=scalar(raw), choices=list(map(grade_name, GRADES))
            ) from None

    def schema(self) -> Schema:
        return {"anyOf": [{"enum": ["k", "K"]}, super().schema()]}


class Or(Reader[int | None]):
    """A whole number, or a word such as `auto` that leaves it open."""

    def __init__(self, word: str, number: Whole) -> None:
        self.word, self.number = word, number
        self.metavar = f"{word}|N"

    def read(self, raw: object) -> int | None:
        return None if recognise(scalar(raw), [self.word]) else self.number.read(raw)

    def schema(self) -> Schema:
        return {"anyOf": [{"const": self.word}, self.number.schema()]}


class Length(Reader[float]):
    """Millimetres or points, with or without the unit."""

    def __init__(self, low: int, high: int, unit: str = "mm") -> None:
        self.amount, self.unit = Amount(low, high), unit

    def read(self, raw: object) -> float:
        text = plain(scalar(raw)).lower().removesuffix(self.unit)
        return round(float(self.amount.read(f"{raw:.2f}" if isinstance(raw, float) else text)), 2)

    def schema(self) -> Schema:
        return {"type": "number", "minimum": self.amount.low, "maximum": self.amount.high}


class Colour(Reader[str]):
    syntax = "verbatim"

    def read(self, raw: object) -> str:
        text = plain(scalar(raw)).lower()
        text = {"red": "#b80d1a", "blue": "#1144aa", "green": "#116622", "black": "#000"}.get(text, text)
        if not re.fullmatch("#?([0-9a-f]{3}){1,2}", text):
            raise refusal("bad_colour", value=scalar(raw))
        digits = text.lstrip("#")
        return "#" + (digits if len(digits) == 6 else "".join(digit * 2 for digit in digits))


class LevelName(Choice):
    def __init__(self, *others: str) -> None:
        super().__init__(*LEVELS, *others)

    def schema(self) -> Schema:
        return {"enum": [*self.choices, 1, 2, 3, 4, 5]}


@dataclass(frozen=True)
class Mix:
    """How much of each level, from easy to hard."""

    weights: tuple[tuple[Level, int | Fraction], ...]
    shares: bool = False  # the weights are no counts

    @property
    def count(self) -> int | None:
        return None if self.shares else int(sum(weight for _, weight in self.weights))

    @property
    def levels(self) -> list[Level]:
        return [level for level, _ in self.weights]

    def moved(self, to: Mapping[Level, Level]) -> "Mix":
        """The same shares, each at another level."""
        weights = (
            (level, sum(weight for old, weight in self.weights if to[old] == level)) for level in LEVELS
        )
        return Mix(tuple(each for each in weights if each[1]), shares=True)

    @staticmethod
    def of(level: Level) -> "Mix":
        return Mix(((level, 1),), shares=True)


class MixReader(Reader[Mix]):
    metavar = "LEVEL=N,…"

    def read(self, raw: object) -> Mix:
        example = "{easy: 4, hard: 2}"
        items = [pair for part in (raw if isinstance(raw, list) else [raw]) for pair in pairs(part, example)]
        findings = Findings()
        weights: dict[Level, int | Fraction] = {}
        percents = []
        for key, value in items[:20]:
            with findings.gather(key):
                level = cast(Level, choose(key, LEVELS))
                if level in weights:
                    raise refusal("doubled_key", name=level)
                text = plain(scalar(value))
                percents.append(text.endswith("%"))
                weights[level] = Amount(0, 100_000).read(text.removesuffix("%"))
        findings.stop_if_any()
        total = sum(weights.values())
        if any(percents) and not (all(percents) and 99 <= total <= 101):
            raise refusal("bad_percentages")
        if not total:
            raise refusal("empty_mix")
        shares = any(percents) or any(weight.denominator > 1 for weight in weights.values())
        return Mix(tuple((level, weights[level]) for level in LEVELS if weights.get(level)), shares)

    def write(self, value: Mix) -> dict[str, object]:
        unit = "%" if value.shares and 99 <= sum(weight for _, weight in value.weights) <= 101 else ""
        return {level: f"{weight}{unit}" for level, weight in value.weights}

    def schema(self) -> Schema:
        keys = [*LEVELS, *"12345"]
        return {
            "type": "object",
            "properties": {key: {"type": ["number", "string"]} for key in keys},
            "additionalProperties": False,
        }


class Groups(Reader[Mapping[str, Mix]]):
    def read(self, raw: object) -> Mapping[str, Mix]:
        findings = Findings()
        groups = {}
        for name, mix in pairs(raw, "{support: {starter: 3, easy: 1}}")[: limits.PUPILS]:
            with findings.gather(name):
                level = recognise(mix, LEVELS) if isinstance(mix, str) else None
                groups[FreeText(limits.NAME_LENGTH).read(name)] = (
                    Mix.of(cast(Level, level)) if level else MixReader().read(mix)
                )
        findings.stop_if_any()
        return groups

    def write(self, value: Mapping[str, Mix]) -> object:
        return {name: MixReader().write(mix) for name, mix in value.items()}

    def schema(self) -> Schema:
        return {
            "type": "object",
            "additionalProperties": {"anyOf": [MixReader().schema(), LevelName().schema()]},
        }


class Ramp(Reader[tuple[Level, ...]]):
    """`easy-hard` is every level from easy to hard."""

    metavar = "FROM-TO"

    def read(self, raw: object) -> tuple[Level, ...]:
        ends = (
            raw
            if isinstance(raw, list | tuple)
            else re.split(r" ?(?:\.\.|->|[-~→]| to ) ?", plain(scalar(raw))[:100])
        )
        if len(ends) != 2:
            raise refusal("bad_ramp")
        first, last = (LEVELS.index(choose(scalar(end), LEVELS)) for end in ends)
        if first > last:
            raise refusal(
                "reversed_bound",
                value=f"{LEVELS[first]}-{LEVELS[last]}",
                suggestion=f"{LEVELS[last]}-{LEVELS[first]}",
            )
        return LEVELS[first : last + 1]

    def write(self, value: tuple[Level, ...]) -> object:
        return f"{value[0]}-{value[-1]}"


class TypedPuzzle(FreeText):
    def __init__(self) -> None:
        super().__init__(limits.TYPED_PUZZLE_LENGTH, lines=True)

    def read(self, raw: object) -> str:
        """A number that a lone tab parts from a sum is a question number, pasted from a table."""
        return super().read(re.sub(r"\A\d{1,3}\t(?=\d[^\t\n;]*[-+−×÷*=][^\t\n;]*\Z)", "", scalar(raw)))


class TypedPuzzles(Several[str]):
    syntax = "puzzle"

    def __init__(self) -> None:
        super().__init__(TypedPuzzle(), limits.PROBLEMS_PER_SHEET)
        self.metavar = "PUZZLE"

    def split(self, text: str) -> list[str]:
        return [text] if text.strip() else []


class ColumnNames(Several[str]):
    syntax = "verbatim"

    def __init__(self) -> None:
        super().__init__(FreeText(limits.NAME_LENGTH), most=2)

    def split(self, text: str) -> list[str]:
        """A heading may have spaces and commas in it."""
        return [text]
