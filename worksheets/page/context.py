"""The measures, words and fonts that all pages of one build share."""

from copy import copy
from functools import cache, cached_property, partial
from typing import Literal, NamedTuple

from worksheets.config.layout_files import under_layout
from worksheets.config.paper import PAPERS, paper_size
from worksheets.config.setup import Setup
from worksheets.core.errors import refusal
from worksheets.core.grades import is_young
from worksheets.drawing.figures import BOX, DIGITS, Size
from worksheets.drawing.ruby import without_ruby
from worksheets.drawing.style import Style
from worksheets.families.interface import AnyFamily
from worksheets.sheets import SectionSpec
from worksheets.words import Words
from worksheets.words.japanese import with_title_readings

View = Literal["sheet", "filled", "steps"]

SECTION_GAP = 8.0  # between sections that stand side by side
USUAL_TEXT = 13.0
FOOTER = 6.0
_YOUNG_BOX = 12.0
_KEY_SCALE = 14 / DIGITS  # the smallest digits that we print
_LEAST_SCALE = 0.78  # at which the smallest type in a figure is 7 pt
_LEAST_HEADER_WIDTH, _MOST_ENLARGEMENT, _LEAST_COLUMN, _NARROW_MARGIN = 120.0, 1.3, 55.0, 10.0
_SMALLEST_AREA = Size(70, 70)


class Scales(NamedTuple):
    """How much figures are enlarged."""

    least: float
    most: float
    last_resort: float  # for a figure that is too large at `least`


class Gaps(NamedTuple):
    gutter: float  # left of a figure, for its number
    columns: float
    rows: float
    lines: float  # between rows that are a line of writing


_USUAL_GAPS, _TIGHT_GAPS = Gaps(9.0, 5.0, 4.5, 3.0), Gaps(5.5, 1.5, 1.0, 0.5)


class PageContext:
    def __init__(self, setup: Setup, whole_paper: bool = False) -> None:
        self.setup, self.country = setup, setup.page.country_in_force
        self.layout = layout = setup.layout.settings
        short, long = paper_size(setup.page.paper)
        self.two_up = layout.per_page == 2 and not whole_paper
        sides = sorted((short, long / 2)) if self.two_up else [short, long]
        self.page = Size(*(reversed(sides) if layout.orientation == "landscape" else sides))
        margins = layout.margins
        self.left, self.top = margins.left, margins.top
        self.width = self.page.width - margins.left - margins.right
        self.height = self.page.height - margins.top - margins.bottom - FOOTER
        if self.width < _SMALLEST_AREA.width or self.height < _SMALLEST_AREA.height:
            raise refusal(
                "no_room", "layout", width=round(max(0, self.width)), height=round(max(0, self.height))
            )
        self.body_width = self.width  # of a column of sections
        self.gaps = _USUAL_GAPS if layout.boxes else _TIGHT_GAPS
        self._stated_scale = max(layout.box.min / BOX, layout.type.digits / DIGITS, _LEAST_SCALE)
        self._box_scale = least = max(self._stated_scale, _YOUNG_BOX / BOX * is_young(setup.page.grade))
        self._scales = Scales(least, max(least, layout.box.max / BOX), self._stated_scale)
        # Where a section fills the page, it leaves a little more room than the least.
        self.easy_scale = max(least, (3 * layout.box.min + layout.box.max) / 4 / BOX)
        if not layout.boxes:
            self._scales, self.easy_scale = Scales(1, max(1, DIGITS / layout.type.digits), 1), 1
        # The header, the footer and the problems' numbers grow with the text, as far as the page has room.
        self.enlargement = max(
            1, min(layout.type.text / USUAL_TEXT, self.width / _LEAST_HEADER_WIDTH, _MOST_ENLARGEMENT)
        )
        self.book_title: str | None = None  # where the header shows a day's title instead
        self._style, self._day = cache(self._new_style), cache(self._new_day)

    def for_day(self, title: str | None, layout: str | None) -> "PageContext":
        """For a day of a book, which may have a title and a layout of its own."""
        return self._day(title, layout) if title or layout else self

    def _new_day(self, title: str | None, layout: str | None) -> "PageContext":
        setup, book = self.setup, self.setup.page
        day = PageContext(
            setup._replace(
                page=book.changed(title=title or book.title),
                layout=under_layout(layout, setup.layout) if layout else setup.layout,
            )
        )
        day.book_title = book.title if title else None
        return day

    @cached_property
    def furniture(self) -> "PageContext":
        """For a header or a footer, which is drawn this narrow and then enlarged."""
        narrow = copy(self)
        narrow.width = self.width / self.enlargement
        return narrow

    @cached_property
    def choices(self) -> tuple["PageContext", ...]:
        """For a sheet's body: with sections side by side if the layout asks for that, and then without."""
        count = self.layout.section_columns
        narrow = copy(self)
        narrow.body_width = (self.width - SECTION_GAP * (count - 1)) / count
        return (narrow, self) if count > 1 and narrow.body_width >= _LEAST_COLUMN else (self,)

    def own_scale(self, section: SectionSpec) -> float:
        """What a section's figures get before the page's scale, where that is not the same for all."""
        if self.layout.boxes:
            return 1
        return (
            self.layout.type.digits / DIGITS if section.family.is_bare(section.options) else self._box_scale
        )

    def gutter(self, family: AnyFamily) -> float:
        return 0 if family.free_corner else self.gaps.gutter

    @cached_property
    def ways_to_room(self) -> tuple[str, ...]:
        """The codes of the remedies for a full page that are not in use already."""
        margins, is_upright = self.layout.margins, self.layout.orientation == "portrait"
        ways = {
            "larger_paper": max(paper_size(self.setup.page.paper)) < max(PAPERS["a3"]),
            "one_to_a_leaf": self.two_up,
            "other_orientation" if is_upright else "upright_page": True,
            "compact_layout": min(margins.left, margins.right) > _NARROW_MARGIN or self._stated_scale > 1,
        }
        return tuple(code for code, is_open in ways.items() if is_open)

    def scales(self, view: View) -> Scales:
        return Scales(_KEY_SCALE, 1.1, _LEAST_SCALE) if view == "steps" else self._scales

    def style(self, family: AnyFamily | None = None, view: View = "sheet") -> Style:
        """For figures that the page will enlarge."""
        least = _KEY_SCALE if view == "steps" else self._box_scale
        room = self.body_width - (self.gutter(family) if family else 0)
        return self._style(family, room / least, False, least)

    def true_style(self, family: AnyFamily, room: float) -> Style:
        """For figures that are printed at the size they are drawn."""
        return self._style(family, room)

    def reading_style(self, family: AnyFamily) -> Style:
        """For titles and instructions, which have room for a reading above a word."""
        return self._style(family, self.body_width, True)

    def _new_style(
        self, family: AnyFamily | None, room: float, has_ruby: bool = False, scale: float = 1
    ) -> Style:
        page, fonts = self.setup.page, self.setup.layout.fonts
        words = partial(
            Words, page.language, page.grade, family.name if family else None, self.country.spelling
        )
        groups_digits = family is None or family.groups_digits
        return Style(
            self.country,
            page.grade,
            room,
            words(has_ruby).say,
            fonts.measure,
            groups_digits,
            self.layout.boxes,
            scale,
            words(True).say,
        )

    def with_readings(self, title: str) -> str:
        page = self.setup.page
        return with_title_readings(title, page.grade) if page.language == "ja" else title

    def is_bold(self, title: str) -> bool:
        """The Japanese fonts have one weight, and bold digits would stand out from it."""
        return self.setup.layout.fonts.has_bold(without_ruby(title))
