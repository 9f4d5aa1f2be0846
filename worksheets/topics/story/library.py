"""The story files. Each story of a file is told in each of its settings."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from yaml import YAMLError

from worksheets.core.data_files import read_data
from worksheets.core.errors import refusal
from worksheets.countries import COUNTRIES, country_named
from worksheets.drawing.pictures import PICTURES
from worksheets.topics.story.grammar import languages, names_in
from worksheets.topics.story.options import KINDS, SUBJECTS
from worksheets.topics.story.situations import SITUATIONS, Situation

FOLDER = Path(__file__).parent / "stories"
_SPAN = re.compile(r"(-?\d+)(?: to (-?\d+))?(?: by ([1-9]\d*))?")
_UNSAID = "rate"  # the child is to know how many centimetres make a metre


class Span(NamedTuple):
    """The sensible values of a quantity."""

    low: int
    high: int
    step: int  # 0 leaves it to the kind of number


@dataclass(frozen=True, eq=False, slots=True)
class Story:
    """One story in one setting, with no numbers yet."""

    situation: Situation
    setting: str
    texts: Mapping[str, str]  # by language
    words: Mapping[str, Mapping[str, str]]  # the same
    answer: str  # the word that goes with the answer
    spans: Mapping[str, Span]  # by role
    about: str | None
    kinds: tuple[str, ...]
    units: tuple[str, ...]
    picture: str | None
    has_prices: bool

    @property
    def task(self) -> str:
        return "measures" if self.about else self.situation.task


@cache
def stories(folder: Path = FOLDER) -> list[Story]:
    found: list[Story] = []
    for path in sorted(folder.glob("*.yaml")):
        try:
            found += _stories_in(read_data(path))
        except KeyError as error:
            raise refusal("story.name_in_file", file=path.name, value=error.args[0]) from None
        except (YAMLError, ValueError, TypeError, AttributeError) as error:
            raise refusal("story.odd_file", file=path.name, value=" ".join(str(error).split())) from None
    return found


def _stories_in(file: Mapping[str, Any]) -> Iterator[Story]:
    settings = {
        name: (setting, _words(name, setting, file.get("words", {})))
        for name, setting in file.get("settings", {}).items()
    }
    for story in file["stories"]:
        situation = SITUATIONS[story["situation"]]
        texts = {code: story[code] for code in languages() if code in story}
        answer = story.get("answer", file.get("answer", "thing"))
        needed = {code: _words_needed(text, code, situation, answer) for code, text in texts.items()}
        has_prices = any("money" in each for each in needed.values())
        only = [_known(each, SUBJECTS) for each in story.get("only", ())]
        plain: tuple[Any, Any] = ({}, {code: {} for code in texts})
        for name, (setting, words) in (settings or {story["setting"]: plain}).items():
            parts = (file, setting, story)
            merged = {**file, **setting, **story}
            if "pictures" in story and "picture" not in setting:
                continue
            if only and merged.get("about") not in only:
                continue
            for code in needed.keys() & words.keys():
                if missing := needed[code].difference(words[code], ["money"]):
                    raise KeyError(min(missing))
            spans = {role: span for part in parts for role, span in part.get("numbers", {}).items()}
            yield Story(
                situation,
                name,
                {code: text for code, text in texts.items() if code in words},
                words,
                answer,
                {role: _span(spans.get(role) or spans["any"]) for role in situation.roles},
                _known(merged["about"], SUBJECTS) if "about" in merged else None,
                _kinds(parts),
                tuple(_known(each, _units()) for part in parts for each in part.get("units", ())),
                _known(setting["picture"], PICTURES) if "pictures" in story else None,
                has_prices,
            )


def _words(name: str, setting: Mapping[str, Any], names: Mapping[str, Any]) -> dict[str, dict[str, str]]:
    told = [code for code in languages() if code in setting]
    for code in told:
        if len(setting[code]) != len(names[code]):
            raise ValueError(f"{name}: {code}: [{', '.join(names[code])}]")
    return {code: dict(zip(names[code], setting[code], strict=True)) for code in told}


def _words_needed(text: str, code: str, situation: Situation, answer: str) -> set[str]:
    """Those that a setting must give. The text must give every number but the one that it asks for."""
    numbers, words = names_in(text, situation.roles)
    if wrong := numbers.symmetric_difference(situation.roles) - {_UNSAID} ^ {situation.asked}:
        raise ValueError(f"{situation.name}: {code}: {{{min(wrong)}}}")
    return {each for each in (*words, answer) if "|" not in each and each not in languages()[code].words}


def _kinds(parts: tuple[Mapping[str, Any], ...]) -> tuple[str, ...]:
    """Those that the file, the setting and the story all allow."""
    stated = [{_known(kind, KINDS) for kind in part["kinds"]} for part in parts if "kinds" in part]
    return tuple(kind for kind in KINDS if all(kind in each for each in stated)) if stated else KINDS[:1]


@cache
def _units() -> set[str]:
    return {unit.lower() for name in COUNTRIES for unit in country_named(name).units}


def _known(name: str, known: Any) -> str:
    if name not in known:
        raise KeyError(name)
    return name


@cache
def _span(text: str) -> Span:
    if not (found := _SPAN.fullmatch(text)) or int(found[1]) > int(found[2] or found[1]):
        raise ValueError(text)
    return Span(int(found[1]), int(found[2] or found[1]), int(found[3] or 0))
