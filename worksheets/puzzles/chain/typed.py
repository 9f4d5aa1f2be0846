"""Chains as a teacher types them, and the limits on any chain that comes from outside."""

import re

from worksheets.core.errors import refusal
from worksheets.core.numbers import read_number
from worksheets.core.problems import Puzzle
from worksheets.core.typed import is_blank, typed_rows, typed_text
from worksheets.puzzles.chain.data import (
    COLOURS,
    LARGEST_GROUP,
    MOST_DROP,
    MOST_GROUPS,
    MOST_LINKS,
    SHORTCUT_LINKS,
    SMALLEST_GROUP,
    Given,
    Group,
    Link,
    Links,
)
from worksheets.puzzles.chain.options import Options

_LETTERS = "abcde"
_VERSUS = re.compile(r"vs\.?|\|")
_GROUP = re.compile(f"(.+?)([{_LETTERS}]?)")
_MOST_SCORE = 999_999_999


def read(text: str, options: Options, task: str | None) -> Puzzle[Given]:
    # The score is one number, so a comma in it can only mark thousands.
    text, *scores = re.split("[=＝]", text)
    chains = tuple(map(_links, _VERSUS.split(typed_text(text).lower())))
    if len(scores) > 1:
        raise refusal("chain.one_hidden")
    score = _whole(scores[0].strip()) if scores and scores[0].strip() else None
    if len(chains) > 2:
        raise refusal("chain.two_chains")
    if len(chains) == 2:
        return Puzzle(task or "compare", Given(chains=(chains[0], chains[1]), score=score))
    hides = any(group.size is None for link in chains[0] for group in link)
    task = task or ("missing" if hides or scores else "garbage" if options.drop else "score")
    if task == "missing" or options.drop is None:
        return Puzzle(task, Given(chains[0], score=score))
    if options.drop.low != options.drop.high:
        raise refusal("chain.one_drop")
    return Puzzle(task, Given(chains[0], drop=int(options.drop.low), score=score))


def _whole(text: str) -> int:
    number = read_number(text)
    if not isinstance(number, int):
        raise refusal("chain.not_whole", value=text)
    return number


def _links(text: str) -> Links:
    return tuple(_link(index, cells) for index, cells in enumerate(typed_rows(text)))


def _link(index: int, cells: list[str]) -> Link:
    """Groups with no letter take colours that nothing else in the link has, starting anew for each link."""
    parts = [found.groups() for found in map(_GROUP.fullmatch, cells) if found]
    named = {_LETTERS.index(letter) for _, letter in parts if letter}
    free = [colour for n in range(COLOURS) if (colour := (index + n) % COLOURS) not in named]
    groups = []
    for cell, (number, letter) in zip(cells, parts, strict=True):
        hides = is_blank(number)
        if not hides and not re.fullmatch(r"[-+]?[0-9./]+", number):
            raise refusal("chain.not_a_group", value=cell)
        if not (letter or free):
            raise refusal("chain.too_many_colours", link=index + 1, most=COLOURS)
        groups.append(
            Group(_LETTERS.index(letter) if letter else free.pop(0), None if hides else _whole(number))
        )
    return tuple(groups)


def validate(puzzle: Puzzle[Given]) -> None:
    task, given = puzzle.task, puzzle.given
    compares = task == "compare"
    if (given.chains is not None) != compares or (given.links is None) != compares:
        raise refusal("chain.two_chains")
    for links in given.all_chains:
        if not 1 <= len(links) <= MOST_LINKS:
            raise refusal("chain.link_count", links=len(links), most=MOST_LINKS)
        for number, link in enumerate(links, 1):
            _validate_link(number, link)
    hidden = sum(group.size is None for link in given.all_links for group in link)
    if (hidden, given.score is not None) != ((1, True) if task == "missing" else (0, False)):
        raise refusal("chain.one_hidden")
    if not 0 <= (given.score or 0) <= _MOST_SCORE:
        raise refusal("chain.score_range", most=_MOST_SCORE)
    if not 0 <= given.drop <= (0 if task in ("compare", "missing") else MOST_DROP):
        raise refusal("chain.drop_range", most=MOST_DROP)
    if task == "estimate" and [len(link) for link in given.all_links] != [1] * SHORTCUT_LINKS:
        raise refusal("chain.shortcut_chain")


def _validate_link(number: int, link: Link) -> None:
    if not 1 <= len(link) <= MOST_GROUPS:
        raise refusal("chain.group_count", link=number, found=len(link), most=MOST_GROUPS)
    for group in link:
        if group.colour not in range(COLOURS):
            raise refusal("chain.too_many_colours", link=number, most=COLOURS)
        if group.size is not None and group.size < SMALLEST_GROUP:
            raise refusal("chain.small_group", link=number, size=group.size)
        if group.size is not None and group.size > LARGEST_GROUP:
            raise refusal("chain.large_group", link=number, size=group.size, most=LARGEST_GROUP)
