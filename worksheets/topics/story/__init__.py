"""Word problems. The stories are data, in `stories/`, and docs/topics/story.md describes their format."""

from worksheets.topics.story.family import Stories
from worksheets.topics.story.options import Options
from worksheets.topics.story.tasks import Add, Measures, Multiply, Steps

FAMILY = Stories(
    "story",
    Options,
    [Add(), Multiply(), Steps(), Measures()],
    "Mia has 12 grapes and eats 5. How many are left? | 12 - 5 = _",
    level_options=("situation",),
)
