"""How sheets are printed: all that pages need besides the problems."""

from typing import NamedTuple

from worksheets.config.layout_files import LoadedLayout
from worksheets.config.model import PageSettings
from worksheets.core.errors import Findings, message
from worksheets.core.pupils import Pupil
from worksheets.fonts import Fonts


class Setup(NamedTuple):
    name: str
    seed: str
    page: PageSettings
    layout: LoadedLayout
    series: bool = False  # sheets are numbered by day
    readings: bool = False  # pupils' readings are printed in place of their names
    same_answers: bool = False  # one key serves all the sheets of a day


def check_printable(
    text: str | None, fonts: Fonts, findings: Findings, *path: str | int, pupil: bool = False
) -> None:
    if text and (missing := fonts.missing(text)):
        codes = " ".join(f"U+{ord(each):04X}" for each in missing[0])
        code = "unprintable_name" if pupil else "unprintable"
        findings.add([message(code, *path, character=missing[0], code=codes, name=text)])


def check_pupil(pupil: Pupil, readings: bool, fonts: Fonts, findings: Findings, *path: str) -> None:
    check_printable(pupil.printed(readings), fonts, findings, *path, pupil=True)
    check_printable(f"{pupil.year or ''}{pupil.class_name or ''}", fonts, findings, *path)


def check_binding(page: PageSettings, findings: Findings) -> None:
    """A cover and a key at the back belong to one pupil's pages, which must therefore lie together."""
    if page.collate == "day" and page.by_pupil:
        findings.add(
            [message("settings_clash", "cover" if page.cover else "key_at_back", other="collate: day")]
        )
