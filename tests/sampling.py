"""Keeps the usual run short. `--thorough` takes every case, and `--rest` only those that the usual run omits.

    @pytest.mark.sweep("task", "paper")     enough cases to reach each task and each paper
    @pytest.mark.sweep("task, paper")       enough to reach each task on each paper
    @pytest.mark.sweep(preset=features)     enough to reach all that `features(preset)` lists
    @pytest.mark.sweep                      one case
    @pytest.mark.thorough                   none

Cases are tried in an order that is hashed from their ids, and one is taken if it reaches something new. So
the sample is the same on every run, differs from test to test, and hardly changes when a case is added.
A test with no mark always runs, and tests that are chosen by `-k`, `--lf` or `FILE::NAME` are not sampled.
"""

from collections import defaultdict
from hashlib import sha256

import pytest

_LEFT_OUT = pytest.StashKey[int]()


def pytest_addoption(parser):
    parser.addoption("--thorough", action="store_true", help="run every case, and not a sample of the sweeps")
    parser.addoption("--rest", action="store_true", help="run only the cases that the usual run leaves out")


def reached_by(item, sweep):
    values = item.callspec.params
    return {
        item.originalname,
        *((names, repr([values[name.strip()] for name in names.split(",")])) for names in sweep.args),
        *((name, each) for name, features in sweep.kwargs.items() for each in features(values[name])),
    }


def usual_cases(items):
    taken, reached = set(), defaultdict(set)
    for item in sorted(items, key=lambda item: sha256(item.nodeid.encode()).digest()):
        if item.get_closest_marker("thorough"):
            continue
        if sweep := item.get_closest_marker("sweep"):
            so_far, own = reached[item.parent, item.originalname], reached_by(item, sweep)
            if own <= so_far:
                continue
            so_far |= own
        taken.add(item)
    return taken


def is_chosen_by_name(config):
    """Whoever asks for particular tests means all of their cases."""
    return config.option.keyword or config.getoption("lf", False) or any("::" in each for each in config.args)


@pytest.hookimpl(tryfirst=True)  # the sample must not depend on what other options deselect
def pytest_collection_modifyitems(config, items):
    wants_rest = config.option.rest
    if not wants_rest and (config.option.thorough or is_chosen_by_name(config)):
        return
    usual = usual_cases(items)
    omitted = [item for item in items if (item in usual) == wants_rest]
    items[:] = [item for item in items if (item in usual) != wants_rest]
    config.hook.pytest_deselected(items=omitted)
    if not wants_rest:
        config.stash[_LEFT_OUT] = len(omitted)
        if hasattr(config, "workeroutput"):
            config.workeroutput["left_out"] = len(omitted)


@pytest.hookimpl(optionalhook=True)
def pytest_testnodedown(node):
    """Under xdist only the workers collect."""
    if count := getattr(node, "workeroutput", {}).get("left_out"):
        node.config.stash[_LEFT_OUT] = count


def pytest_terminal_summary(terminalreporter, config):
    if count := config.stash.get(_LEFT_OUT, 0):
        terminalreporter.write_line(f"This sample left out {count:,} cases. Add --thorough to run them too.")
