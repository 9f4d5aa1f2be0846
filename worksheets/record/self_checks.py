"""A stored section's answer bank and secret, which must still agree with its answers."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from worksheets.core import limits
from worksheets.core.problems import Blanks
from worksheets.core.readers import FreeText
from worksheets.families.interface import AnyProblem
from worksheets.families.topic import TopicAnswer
from worksheets.lessons.secrets import Secret, spells
from worksheets.sheets import SectionSpec

_TEXT = FreeText(limits.SECRET_LENGTH)


@cache
def _adapter() -> TypeAdapter[TopicAnswer]:
    return TypeAdapter(TopicAnswer)


def _blanks(stored: object) -> Blanks:
    return _adapter().validate_json(json.dumps({"values": stored}), strict=True).values


def stored_checks(stored: Mapping[str, Any]) -> tuple[tuple[Blanks, ...], Secret | None]:
    bank, secret = tuple(map(_blanks, stored.get("answer_bank", ()))), stored.get("secret")
    if secret is None:
        return bank, None
    table = tuple((_blanks(each["answer"]), _TEXT.read(each["letter"])) for each in secret["table"])
    return bank, Secret(_TEXT.read(secret["message"]), table)


def is_checkable(section: SectionSpec, problems: Sequence[AnyProblem]) -> bool:
    if not (section.answer_bank or section.secret):
        return True
    answers, bank = list(map(section.family.short_answer, problems)), section.answer_bank
    listed = [*bank, *(answer for answer, _ in (section.secret.table if section.secret else ()))]
    return (
        all(0 < len(each) <= max(map(len, filter(None, answers))) for each in listed)
        and len(listed) <= 3 * limits.PROBLEMS_PER_SHEET
        and (not bank or (len(bank) == len(answers) + 1 and not Counter(answers) - Counter(bank)))
        and (not section.secret or spells(section.secret, answers))
    )
