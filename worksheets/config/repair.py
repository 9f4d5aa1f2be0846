"""One pass that turns YAML as teachers type it into valid YAML, line for line.

It mends only the syntax. Each value is quoted as it was typed, and its reader then knows whether `４` is a
number or part of a title.
"""

import re
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from worksheets.config.layout import Layout
from worksheets.config.model import Config, PupilSettings, RosterSettings, SectionSettings
from worksheets.core import limits
from worksheets.core.errors import refusal
from worksheets.core.readers import Syntax
from worksheets.core.settings import Settings
from worksheets.core.spelling import stem


def _settings_with(*kinds: Syntax) -> set[str]:
    models: list[type[Settings]] = [Config, SectionSettings, RosterSettings, PupilSettings, Layout]
    return {
        stem(name) for model in models for name, reader in model.readers().items() if reader.syntax in kinds
    }


_PROSE, _PATHS, _PUZZLES = _settings_with("prose"), _settings_with("path"), _settings_with("puzzle")
_VERBATIM = _settings_with("prose", "path", "verbatim")

_SPACE = " \t\u3000\xa0\u2002\u2003\u2007\u2009\u202f\u200b"
_DASH = "-‐‑–—−－ー・•"
_KEY = re.compile(r"""(["'“”]?)([\w<][\w<\- \u3000]{0,60}?)["'“”]?\s*[:：]\s*""")
_ITEM = re.compile(f"[{_DASH}]([{_SPACE}]+|$|(?=[^\\W\\d]))")
_ANCHOR = re.compile(r"&([\w-]+)(?: +|$)")
_FENCE = re.compile(r"```\w*")  # comes along with a config that is copied from Markdown
_BLOCK = re.compile(r"[|｜>][+-]?\d?\s*(#.*)?")
_QUOTED = re.compile(r"""'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+\"""")
_ESCAPES_ARE_VALID = r"""(?:[^\\]|\\[\\"/nt_ ]|\\u[0-9a-fA-F]{4}|\\x[0-9a-fA-F]{2}|\\U[0-9a-fA-F]{8})*+"""
_SMART_QUOTED = re.compile(r"[“”„＂\"]([^“”„＂\"]*)[“”＂\"]|[‘’‚＇]([^‘’‚＇]*)[‘’＇]")
_COMMENT = re.compile(r"(?:^|\s)[#＃].*")
_SURE_COMMENT = re.compile(r"(?:(?:^|\s)#(?:\s|$)|\s\s#(?!\d)).*")
_BRACKETS = {"[": "[", "［": "[", "{": "{", "｛": "{", "]": "]", "］": "]", "}": "}", "｝": "}"}
_FLOW_COMMENT = re.compile(r"(?<!\S)[#＃](?![0-9a-fA-F]{3,6}\s*[,}])")  # a colour is none
_COMMAS = ",、，"
_FLOW_VALUE = re.compile(r"(?:(?!\s#)[^,、，\]］}｝])+")
_FLOW_NUMBER = re.compile(r"(?:(?!\s#)[^,、，\]］}｝]|(?<=\d)[,，](?=\d{3}(?![\d:：])))+")
_FLOW_PROSE = re.compile(r"(?:(?![、，]\s*\w{1,30}[:：]|｝\s*$)[^,}])+")
_FLOW_PUZZLE = re.compile(r"(?:[^,\]］]|(?<=\d),(?=\d))+")


class Spacing(NamedTuple):
    """How wide to take a tab and a full-width space. The first reading that parses is used."""

    tab: int
    wide: int
    one_space_after_dash: bool


SPACINGS = (Spacing(2, 2, True), Spacing(4, 2, False), Spacing(8, 1, False))

_stem = lru_cache(maxsize=1024)(stem)


def _quote(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def _kept_quotes(quoted: str, key: str) -> str:
    """A Windows path in double quotes has backslashes that are no escapes."""
    inner = quoted[1:-1]
    if quoted[0] == '"' and (
        not re.fullmatch(_ESCAPES_ARE_VALID, inner)
        or (key in _PATHS and re.search(r"\\[nt]", inner.replace("\\\\", "")))
    ):
        return _quote(inner)
    return quoted


@dataclass
class Repair:
    spacing: Spacing
    doubtful_comments: list[int] = field(default_factory=list)  # line numbers
    _parents: list[tuple[int, str]] = field(default_factory=list)  # the column and key of each open block
    _flow: list[list[str]] = field(default_factory=list)  # the bracket and key of each open collection
    _anchors: set[str] = field(default_factory=set)
    _verbatim_beyond: int | None = None  # inside text of several lines, which are indented past this column
    _tokens: int = 0

    def apply(self, lines: list[str]) -> str:
        content = [(n, *self._indented(line)) for n, line in enumerate(lines) if line.strip(_SPACE)]
        if len(content) > limits.CONFIG_VALUES:
            raise refusal("too_many_values", limit=limits.CONFIG_VALUES)
        repaired = [""] * len(lines)
        for (n, column, text), following in zip(content, [*content[1:], None], strict=False):
            if self._verbatim_beyond is None or column <= self._verbatim_beyond:
                self._verbatim_beyond = None
                goes_on = (
                    following is not None
                    and not _KEY.match(following[2])
                    and not _ITEM.match(following[2])
                    and following[2][0] not in "#＃[［\"'"
                )
                text = self._line(n + 1, column, text, following[1] if following and goes_on else -1)
            elif self._parents and self._parents[-1][1] in _PUZZLES:
                column = self._verbatim_beyond + 2  # a pyramid may be typed as a centred triangle
            repaired[n] = " " * column + text
        return "\n".join(repaired)

    def _indented(self, line: str) -> tuple[int, str]:
        text = line.lstrip(_SPACE)
        return self._advance(0, line[: len(line) - len(text)]), text.rstrip(_SPACE)

    def _advance(self, column: int, spaces: str) -> int:
        spaces = spaces.replace("\u200b", "").replace("\u3000", " " * self.spacing.wide)
        return len((" " * column + spaces).expandtabs(self.spacing.tab))

    def _line(self, number: int, column: int, text: str, next_column: int) -> str:
        if self._flow:
            return self._collection(text, "")
        if text[0] in "#＃" or (column == 0 and _FENCE.fullmatch(text)):
            return ""
        if column == 0 and re.fullmatch(r"(---|\.\.\.)( +#.*)?|%YAML.*", text):
            return text
        item = _ITEM.match(text)
        while self._parents and self._parents[-1][0] >= column + bool(item):
            self._parents.pop()
        key = self._parents[-1][1] if self._parents else ""
        head, owner = "", column
        if item:
            gap = item.group(1)
            tidy = not gap or (self.spacing.one_space_after_dash and gap.strip(" "))
            head = "- " if tidy else "-".ljust(max(2, self._advance(column + 1, gap) - column))
            text = text[item.end() :]
        if key not in _PUZZLES and (found := _KEY.match(text)):
            owner, key = column + len(head), _stem(found.group(2))
            head, text = f"{head}{found.group(2)}: ", text[found.end() :]
            self._parents.append((owner, key))
        elif not item and text[0] not in _BRACKETS:
            return text
        if key not in _PROSE and (anchor := _ANCHOR.match(text)):
            self._anchors.add(anchor.group(1))
            head, text = f"{head}&{anchor.group(1)} ", text[anchor.end() :]
        if key in _PUZZLES and not text and next_column > owner:
            text = "|"
        if _BLOCK.fullmatch(text) or (text and next_column > owner and text[0] not in "[［{｛#"):
            self._verbatim_beyond = owner
            return head + (text.replace("｜", "|") if _BLOCK.fullmatch(text) else text)
        return head + self._value(number, key, text)

    def _value(self, number: int, key: str, text: str) -> str:
        if text[:1] in _BRACKETS and key not in _PROSE and not (key in _PUZZLES and text[:2] == "[]"):
            return self._collection(text, key)
        for pattern in (_QUOTED, _SMART_QUOTED):
            if (found := pattern.match(text)) and not _COMMENT.sub("", text[found.end() :]).strip():
                return (
                    _kept_quotes(found[0], key) if pattern is _QUOTED else _quote(found[1] or found[2] or "")
                )
        comment = (_SURE_COMMENT if key in _VERBATIM else _COMMENT).search(text)
        value = text[: comment.start()] if comment else text
        if comment and key in _PROSE and value[-1:].strip() and not comment[0][1:2].isspace():
            self.doubtful_comments.append(number)
        return self._scalar(value.strip(_SPACE), key)

    def _scalar(self, value: str, key: str) -> str:
        if not value or (value[0] == "*" and value[1:] in self._anchors):
            return value
        return value if value in ("null", "~") and key not in _PROSE else _quote(value)

    def _collection(self, text: str, key: str) -> str:
        """A line of a `[…]` or `{…}`, with ASCII punctuation and every value quoted."""
        pieces, at, spaced = [], 0, ", " in text
        while at < len(text) and not _FLOW_COMMENT.match(text, at):
            piece, at = self._token(text, at, key, spaced)
            pieces.append(piece)
            self._tokens += 1
            if self._tokens > 5 * limits.CONFIG_VALUES:
                raise refusal("too_many_values", limit=limits.CONFIG_VALUES)
        return "".join(pieces)

    def _token(self, text: str, at: int, key: str, spaced: bool) -> tuple[str, int]:
        character = text[at]
        inside = self._flow[-1] if self._flow else ["", key]
        if character.isspace():
            return " ", at + 1
        if character in _COMMAS:
            inside[1] = "" if inside[0] == "{" else inside[1]
            return ",", at + 1
        if bracket := _BRACKETS.get(character):
            if bracket in "[{":
                self._flow.append([bracket, inside[1] if bracket == "[" else ""])
                if len(self._flow) > limits.NESTING:
                    raise refusal("too_deep", limit=limits.NESTING)
            else:
                del self._flow[-1:]
            return bracket, at + 1
        if inside[0] == "{" and not inside[1] and (found := _KEY.match(text, at)):
            inside[1] = _stem(found.group(2))
            return f"{found.group(2)}: ", found.end()
        if found := _ANCHOR.match(text, at):
            self._anchors.add(found.group(1))
            return found[0], found.end()
        if found := _QUOTED.match(text, at):
            return _kept_quotes(found[0], inside[1]), found.end()
        if found := _SMART_QUOTED.match(text, at):
            return _quote(found[1] or found[2] or ""), found.end()
        if inside[0] == "{":
            pattern = _FLOW_PROSE if inside[1] in _PROSE else _FLOW_NUMBER
        else:
            # In `[1,200, 1,500]` the spaces show which commas separate.
            pattern = _FLOW_PUZZLE if inside[1] in _PUZZLES else _FLOW_NUMBER if spaced else _FLOW_VALUE
        value = found[0] if (found := pattern.match(text, at)) else character
        return self._scalar(value.strip(), inside[1]), at + len(value)
