"""Number bonds: a whole and its parts in circles, frames and houses, and the facts that follow from them."""

from worksheets.topics.bonds.bridge import Bridge
from worksheets.topics.bonds.double import Double
from worksheets.topics.bonds.facts import FactFamily
from worksheets.topics.bonds.family import Bonds
from worksheets.topics.bonds.frame import Frame
from worksheets.topics.bonds.house import House
from worksheets.topics.bonds.options import Options
from worksheets.topics.bonds.parts import Parts

FAMILY = Bonds(
    "bonds",
    Options,
    [Parts(), Frame(), House(), Bridge(), FactFamily(), Double()],
    "whole=7 left=3",
    level_options=("max", "whole"),
)
