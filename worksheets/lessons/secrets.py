"""A secret message, which a section's answers spell through a table."""

import string
import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple

from worksheets.core.chance import Chance
from worksheets.core.problems import Blanks
from worksheets.lessons.spares import spares

_FEWEST_DECOYS = 3
# Decoys come from the message's own scripts, or they would stand out.
_ALPHABETS = (
    string.ascii_uppercase,
    string.ascii_lowercase,
    string.digits,
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわんがじでば",
    "アイウエオカキクケコサシスセソタチツテトナニヌネノハヒフヘホマミムメモヤユヨラリルレロワンガジデバ",
    "АБВГДЕЖЗИКЛМНОПРСТУФХЧШЭЮЯ",
    "абвгдежзиклмнопрстуфхчшэюя",
)
_KANJI = (
    "右雨円王音下火花学気休金空月犬見口校左山子耳車手出女小上森人水正生青石先川早草足大天田日年白本名木目力"
)


class Secret(NamedTuple):
    message: str  # its nth letter is that of the section's nth problem
    table: tuple[tuple[Blanks, str], ...] = ()  # answers with their letters, and decoys, in no order


def characters(message: str) -> list[str]:
    """Each with its accents."""
    found: list[str] = []
    for each in message:
        if found and unicodedata.category(each).startswith("M"):
            found[-1] += each
        else:
            found.append(each)
    return found


def is_letter(character: str) -> bool:
    """Spaces and punctuation are printed as they are, and need no problem."""
    return character[0].isalnum()


def letters(message: str) -> list[str]:
    return list(filter(is_letter, characters(message)))


def decoy_count(message: str) -> int:
    return max(_FEWEST_DECOYS, len(letters(message)) // 3)


def secret(message: str, answers: Sequence[Blanks], others: Collection[Blanks], chance: Chance) -> Secret:
    """Equal answers must have equal letters. Problems after the last letter's are decoys too."""
    table = dict(zip(answers, letters(message), strict=False))
    unused = [each for each in dict.fromkeys(answers) if each not in table]
    unused += spares(answers, others, max(0, decoy_count(message) - len(unused)), chance)
    table |= zip(unused, _decoy_letters(message, len(unused), chance), strict=True)
    return Secret(message, tuple(chance.shuffled(table.items())))


def spells(found: Secret, answers: Sequence[Blanks | None]) -> bool:
    table, wanted = dict(found.table), letters(found.message)
    return (
        len(table) == len(found.table)
        and [table.get(each or ()) for each in answers[: len(wanted)]] == wanted
    )


def _decoy_letters(message: str, count: int, chance: Chance) -> list[str]:
    own = letters(message)
    alphabets = list(filter(None, map(_alphabet_of, own))) or ["".join(own)]
    found: list[str] = []
    for _ in range(count):
        alphabet = characters(chance.pick(alphabets))
        found.append(chance.pick([each for each in alphabet if each not in (*own, *found)] or alphabet))
    return found


def _alphabet_of(letter: str) -> str | None:
    if unicodedata.name(letter[0], "").startswith("CJK"):
        return _KANJI
    bare = unicodedata.normalize("NFKD", letter)[0]
    return next((each for each in _ALPHABETS if bare in each), None)
