"""The measures, words and fonts that all pages of one build share."""

from functools import cache
from typing import Literal, NamedTuple

from worksheets.config.paper import paper_size
from worksheets.config.setup import Setup
from worksheets.core.errors import refusal
from worksheets.core.grades import is_young
from worksheets.drawing.figures import BOX, DIGITS, Size
from worksheets.drawing.style import Style
from worksheets.families.interface import AnyFamily
from worksheets.words import Words

View = Literal["sheet", "filled", "steps"]

GUTTER = 9.0  # left of a figure, for its number
FOOTER = 6.0
_YOUNG_BOX = 12.0
_KEY_SCALE = 14 / DIGITS  # the smallest digits that we print
_LEAST_SCALE = 0.78  # at which the smallest type in a figure is 7 pt
_SMALLEST_AREA = Size(70, 70)


class Scales(NamedTuple):
    """How much figures are enlarged."""

    least: float
    most: float
    last_resort: float  # for a figure that is too large at `least`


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
        young = _YOUNG_BOX if is_young(setup.page.grade) else 0
        least = max(layout.box.min / BOX, young / BOX, layout.type.digits / DIGITS, _LEAST_SCALE)
        self._scales = Scales(least, max(least, layout.box.max / BOX), least)
        # Where a section fills the page, it leaves a little more room than the least.
        self.easy_scale = max(least, (3 * layout.box.min + layout.box.max) / 4 / BOX)
        if not layout.boxes:
            self.easy_scale = least = layout.type.digits / DIGITS
            self._scales = Scales(least, max(least, 1), least)
        self._style = cache(self._new_style)

    def scales(self, view: View) -> Scales:
        return Scales(_KEY_SCALE, 1.1, _LEAST_SCALE) if view == "steps" else self._scales

    def style(self, family: AnyFamily | None = None, view: View = "sheet") -> Style:
        """For figures that the page will enlarge."""
        gutter = 0 if family and family.free_corner else GUTTER
        return self._style(family, (self.width - gutter) / self.scales(view).least)

    def true_style(self, family: AnyFamily, room: float) -> Style:
        """For figures that are printed at the size they are drawn."""
        return self._style(family, room)

    def _new_style(self, family: AnyFamily | None, room: float) -> Style:
        page, fonts = self.setup.page, self.setup.layout.fonts
        words = Words(page.language, page.grade, family.name if family else None, self.country.spelling)
        groups_digits = family is None or family.groups_digits
        return Style(
            self.country, page.grade, room, words.say, fonts.measure, groups_digits, self.layout.boxes
        )

    def is_bold(self, title: str) -> bool:
        """The Japanese fonts have one weight, and bold digits would stand out from it."""
        return self.setup.layout.fonts.has_bold(title)
