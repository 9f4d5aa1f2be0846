"""CI runs the sample and then the rest, so no case may fall between them."""

import os
import subprocess
import sys

from tests.support import ROOT

SUITE = """
import pytest

@pytest.mark.parametrize("task", "abcd")
@pytest.mark.parametrize("paper", "xyz")
@pytest.mark.sweep("task", "paper")
def test_sweep(task, paper): ...

@pytest.mark.thorough
def test_slow(): ...

def test_plain(): ...
"""


def test_the_sample_reaches_every_value_and_the_rest_is_all_else(tmp_path):
    (tmp_path / "test_suite.py").write_text(SUITE)
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}

    def cases(*flags):
        command = [sys.executable, "-m", "pytest", "-p", "tests.sampling", "--collect-only", "-q", *flags]
        shown = subprocess.check_output(command, cwd=tmp_path, env=environment, text=True)
        return {line.partition("::test_")[2] for line in shown.splitlines() if "::test_" in line}

    usual, rest, every = cases(), cases("--rest"), cases("--thorough")
    assert len(every) == 14 and usual | rest == every and usual.isdisjoint(rest)
    assert "plain" in usual and "slow" in rest and len(usual) <= 7
    assert set("".join(each.removeprefix("sweep") for each in usual - {"plain"})) >= set("abcdxyz")
    assert cases("-k", "sweep") == every - {"plain", "slow"}
