"""What many tests need: running the product, and measuring what it draws."""

import io
import json
import os
import re
import subprocess
import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from unittest import mock

import pypdfium2
import pytest
import yaml

import worksheets
from worksheets.cli import main
from worksheets.config.bundled import preset_file
from worksheets.core.grades import is_young
from worksheets.drawing.figures import POINT, Box, Circle, Line, Text, leaves
from worksheets.page import key_booklet, pupil_booklet
from worksheets.page.context import PageContext
from worksheets.pipeline import document_for, make_job
from worksheets.words.japanese import untaught

ROOT = Path(__file__).parent.parent
INPUTS = ROOT / "tests" / "inputs"


def config(*sections, **top):
    return {"seed": "test", "sections": list(sections), **top}


def settings_of(preset):
    """As plain YAML, without the product's repairs."""
    text = preset_file(preset.name).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))


def families_and_country(preset):
    """For a sweep that is to reach each."""
    return [preset.country, *(name for name, _ in preset.sections)]


def problems(section, **top):
    """The record's problems for one section, with any warning as a failure."""
    with warnings.catch_warnings(action="error"):
        record = worksheets.generate(config(section, **top))
    return [problem for sheet in record["sheets"] for problem in sheet["problems"]]


def generated(*sections, **top):
    """The record, and the warnings as text."""
    with warnings.catch_warnings(record=True, action="always") as caught:
        record = worksheets.generate(config(*sections, **top))
    return record, [str(each.message) for each in caught]


def drawn(section, **top):
    """Each problem of a section with its figures for the sheet and the key, as inks."""
    pages = Pages(config(section, **top))
    [(spec, found)] = pages.job.sheets[0].parts
    style, fonts = pages.context.style(spec.family), pages.job.setup.layout.fonts
    return [
        (
            each,
            *(
                inks(spec.family.figure(each.puzzle, spec.options, style, answer), fonts)
                for answer in (None, each.answer)
            ),
        )
        for each in found
    ]


def refused(section, **top):
    """The message for a section that has a mistake."""
    with pytest.raises(worksheets.WorksheetError) as caught:
        worksheets.generate(config(section, **top))
    return str(caught.value)


@dataclass
class Run:
    status: int
    out: str
    err: str


def cli(*arguments):
    """The command line, in this process."""
    out, err = io.StringIO(), io.StringIO()
    with (
        mock.patch.object(sys, "argv", ["worksheets", *map(str, arguments)]),
        mock.patch("gc.set_threshold"),
        redirect_stdout(out),
        redirect_stderr(err),
        pytest.raises(SystemExit) as ended,
    ):
        main()
    return Run(ended.value.code, out.getvalue(), err.getvalue())


def process(*arguments, cwd=None, **environment):
    """The command line, in a process of its own."""
    return subprocess.run(
        [sys.executable, "-m", "worksheets", *map(str, arguments)],
        cwd=cwd,
        env=os.environ | {"PYTHONPATH": str(ROOT)} | environment,
        capture_output=True,
        check=False,
    )


def solve(*arguments):
    run = cli("solve", *arguments, "--json")
    assert run.status == 0, run.err
    return json.loads(run.out)


def pdf_texts(pdf):
    """The text of each page."""
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_textpage().get_text_range() for page in document]


@dataclass
class Ink:
    """A shape's extent on the page, in mm. For text, that of its digits and capitals."""

    shape: object
    left: float
    top: float
    right: float
    bottom: float
    scale: float

    def overlaps(self, other, slack=0.05):
        across = min(self.right, other.right) - max(self.left, other.left)
        return across > slack and min(self.bottom, other.bottom) - max(self.top, other.top) > slack


def inks(figure, fonts):
    found = []
    for shape, (_, x, y, scale) in leaves(figure):
        if isinstance(shape, Text):
            em = shape.size * POINT
            width = fonts.measure(shape.text, shape.bold or shape.role == "answer") * em
            left = shape.x - width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
            extent = left, shape.y - em * 0.38, left + width, shape.y + em * 0.38
        elif isinstance(shape, Circle):
            extent = (
                shape.x - shape.radius,
                shape.y - shape.radius,
                shape.x + shape.radius,
                shape.y + shape.radius,
            )
        elif isinstance(shape, Line):
            xs, ys = [point[-2] for point in shape.points], [point[-1] for point in shape.points]
            extent = min(xs), min(ys), max(xs), max(ys)
        else:
            extent = shape.x, shape.y, shape.x + shape.width, shape.y + shape.height
        left, top, right, bottom = (value * scale for value in extent)
        found.append(Ink(shape, x + left, y + top, x + right, y + bottom, scale))
    return found


class Pages:
    """A config's pages as laid out, before any PDF."""

    def __init__(self, source):
        self.job = make_job(document_for(source))
        self.context = PageContext(self.job.setup)
        fonts = self.job.setup.layout.fonts
        self.pupil = [inks(page.figure, fonts) for page in pupil_booklet(self.job.sheets, self.context).pages]
        self.key = [inks(page.figure, fonts) for page in key_booklet(self.job.sheets, self.context).pages]

    def text(self):
        return "\n".join(ink.shape.text for page in self.pupil + self.key for ink in texts(page))

    def untaught(self):
        """The kanji that the grade has not met and that have no reading above them."""
        found = []
        for page in map(texts, self.pupil + self.key):
            readings = [
                ink for ink in page if re.fullmatch("[ぁ-ん]+", ink.shape.text) and ink.shape.size < 10
            ]
            for ink in page:
                middle = (ink.left + ink.right) / 2
                if not any(
                    each.left < middle < each.right and 0 < ink.top - each.bottom < 2 for each in readings
                ):
                    found += untaught(ink.shape.text, self.job.setup.page.grade)
        return found

    def assert_well_made(self):
        """Nothing leaves the margins, no text overlaps or is tiny, and there is room to write."""
        days = (self.context.for_day(sheet.title, sheet.layout) for sheet in self.job.sheets)
        context = min(days, key=lambda day: day.left)  # a book's day may have narrower margins
        least_box = 12 if is_young(self.job.setup.page.grade) else min(10, context.layout.box.min)
        for page in self.pupil + self.key:
            for ink in () if context.two_up else page:
                assert context.left - 0.3 <= ink.left and ink.right <= context.left + context.width + 0.3, ink
                assert context.top - 0.3 <= ink.top, ink
                assert ink.bottom <= context.page.height - context.layout.margins.bottom + 0.3, ink
            words = sorted(texts(page), key=lambda ink: ink.top)
            for position, ink in enumerate(words):
                assert ink.shape.size * ink.scale >= 6.99, ink
                for other in words[position + 1 :]:
                    if other.top >= ink.bottom:
                        break
                    assert not ink.overlaps(other), (ink, other)
        for page in self.pupil:
            blanks = [
                ink for ink in page if isinstance(ink.shape, Box | Circle) and ink.shape.role == "blank"
            ]
            assert all(ink.bottom - ink.top >= least_box - 0.01 for ink in blanks)
            boxes = [ink for ink in blanks if isinstance(ink.shape, Box) and ink.shape.weight < 0.8]
            assert not any(one.overlaps(other, 0.2) for one, other in combinations(boxes[:150], 2))


def texts(page):
    return [ink for ink in page if isinstance(ink.shape, Text)]
