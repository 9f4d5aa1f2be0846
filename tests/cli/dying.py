"""A worker for the batch tests. It has a module of its own, so that a spawned process can import it."""

import os

from worksheets.batch import Outcome


def die_on_b(config, flags, png):
    if config == "b":
        os._exit(9)
    return Outcome(config)
