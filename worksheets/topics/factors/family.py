"""Where factors need more than other topics do: their numbers stand in lists."""

from worksheets.families.topic import Topic
from worksheets.topics.factors.options import Options


class Divisibility(Topic[Options]):
    groups_digits = False  # a list's commas part its numbers, and a number looks the same outside the list
