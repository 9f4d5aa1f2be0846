"""A story's text with its numbers, names and words put in, and agreeing with each other."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from pathlib import Path

from worksheets.core.data_files import read_data
from worksheets.core.numbers import Number, is_fraction
from worksheets.drawing.no_break import NO_BREAK
from worksheets.drawing.phrases import GAP

_FIELD = re.compile(r"\{([^ >}]+)(?:([ >])([^}]+))?\}")
_PEOPLE = ("A", "B")
_SENTENCE_START = re.compile(r"(?:^|[.?!] )[a-zäöü]")
_SYMBOL = 2  # a word of at most so many letters stays on its number's line


@dataclass(frozen=True, eq=False)
class Language:
    boys: list[str]
    girls: list[str]
    money: Mapping[str, str]  # by currency
    words: Mapping[str, str]  # that every story may use
    idioms: Mapping[str, str] = field(default_factory=dict)
    american: Mapping[str, str] = field(default_factory=dict)
    how_many: str = ""  # of a language that counts with counters
    counters: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    has_units_on_bars: bool = False

    def name(self, person: int) -> str:
        """Even numbers are boys."""
        names = self.girls if person % 2 else self.boys
        return names[person // 2 % len(names)]

    def counted(self, word: str, number: Number | None) -> str:
        """`□` with the word in the form that this number takes, or that any may."""
        forms = word.split("|")
        if self.how_many:
            form = self._sounded(forms[-1], "" if number is None else _last_sound(number))
            return form if GAP in form else GAP + form
        form = forms[0] if number is not None and _is_singular(number) else forms[-1]
        if GAP in form or not form:
            return form or GAP
        return GAP + (NO_BREAK if len(form) <= _SYMBOL else " ") + form

    def asked(self, word: str) -> str:
        form = self._sounded(word.split("|")[-1], "?")
        return form.replace(GAP, self.how_many) if GAP in form else self.how_many + form

    def _sounded(self, counter: str, sound: str) -> str:
        changes = self.counters.get(counter, {})
        return next((form for form, after in changes.items() if sound in after.split()), counter)

    @cached_property
    def _british(self) -> re.Pattern[str]:
        return re.compile(f"(?<![A-Za-z])(?:{'|'.join(map(re.escape, self.american))})(?![A-Za-z])")

    def in_american(self, text: str) -> str:
        return self._british.sub(lambda word: self.american.get(word[0], word[0]), text)


@cache
def languages() -> dict[str, Language]:
    listed = read_data(Path(__file__).with_name("languages.yaml"))
    return {code: Language(**each) for code, each in listed.items()}


def names_in(text: str, roles: Collection[str]) -> tuple[set[str], set[str]]:
    """The roles whose numbers a text prints, and the words that it uses."""
    numbers, words = set(), set()
    for head, mark, word in _FIELD.findall(text):
        if head in roles and mark != ">":
            numbers.add(head)
        elif head not in (*roles, *_PEOPLE, "1", "?"):
            words.add(head)
        words.update(filter(None, [word]))
    return numbers, words


@lru_cache(maxsize=1024)
def _pieces(text: str) -> list[str]:
    return _FIELD.split(text)


def told(
    text: str,
    language: Language,
    words: Mapping[str, str],
    numbers: Mapping[str, Number],
    people: tuple[int, int],
) -> str:
    pieces = _pieces(text)
    parts = [pieces[0]]
    for at in range(1, len(pieces), 4):
        head, mark, name, after = pieces[at : at + 4]
        word = words.get(name, name)
        if head in _PEOPLE:
            person = people[_PEOPLE.index(head)]
            part = word.split("|")[person % 2] if mark else language.name(person)
        elif head == "?":
            part = language.asked(word)
        elif mark == ">":
            part = word.split("|")[0 if head == "1" or _is_singular(numbers[head]) else -1]
        elif head == "1":
            part = language.counted(word, 1).replace(GAP, "1")
        elif head in numbers:
            part = language.counted(word or "", numbers[head]).replace(GAP, f"{{{numbers[head]}}}")
        else:
            part = words[head].split("|")[0 if language.how_many else -1]
        parts += (part, after)
    text = "".join(parts)
    for literal, idiom in language.idioms.items():
        text = text.replace(literal, idiom)
    return _SENTENCE_START.sub(lambda start: start[0].upper(), text)


def _is_singular(number: Number) -> bool:
    """As in 1 hour, and 3/4 hour."""
    return number in (1, -1) or (is_fraction(number) and number < 1)


def _last_sound(number: Number) -> str:
    """The last digit, or the power of ten that is spoken last."""
    digits = str(number)
    zeros = len(digits) - len(digits.rstrip("0"))
    return str(10 ** min(zeros, 3)) if zeros else digits[-1]
