"""Area, perimeter, circles, volume and surface area, from figures that are in proportion to their labels."""

from worksheets.topics.area.areas import Area
from worksheets.topics.area.circles import Circles
from worksheets.topics.area.family import Areas
from worksheets.topics.area.options import Options
from worksheets.topics.area.perimeters import Perimeter
from worksheets.topics.area.squares import Squares
from worksheets.topics.area.surfaces import Surface
from worksheets.topics.area.volumes import Volume

FAMILY = Areas(
    "area",
    Options,
    [Area(), Squares(), Perimeter(), Circles(), Volume(), Surface()],
    "shape=rectangle width=8 height=5",
    level_options=("shape",),
)
