"""Shapes: their names and properties, symmetry, coordinates, nets and enlargement."""

from worksheets.families.topic import Topic
from worksheets.topics.shape.classify import Classify
from worksheets.topics.shape.complete import Complete
from worksheets.topics.shape.coordinates import Coordinates
from worksheets.topics.shape.enlarge import Enlarge
from worksheets.topics.shape.find import Find
from worksheets.topics.shape.naming import Name
from worksheets.topics.shape.net import Net
from worksheets.topics.shape.options import Options
from worksheets.topics.shape.plot import Plot
from worksheets.topics.shape.properties import Properties
from worksheets.topics.shape.symmetry import Symmetry

FAMILY = Topic(
    "shape",
    Options,
    [
        Name(),
        Properties(),
        Find(),
        Classify(),
        Symmetry(),
        Complete(),
        Coordinates(),
        Plot(),
        Net(),
        Enlarge(),
    ],
    "shape=hexagon count=sides",
    level_options=("names",),
)
