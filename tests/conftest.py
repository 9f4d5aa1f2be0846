import gc
import os

import pytest
from hypothesis import HealthCheck, Phase, settings

pytest_plugins = ["tests.sampling"]
pytest.register_assert_rewrite("tests.support", "tests.strategies")

os.environ["LANGUAGE"] = "en"  # of the messages that tests read

# No deadline, since speed belongs to the benchmark. The usual profile draws the same examples on every run.
_UNTIMED = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("seeded", derandomize=True, max_examples=25, **_UNTIMED)
settings.register_profile("fuzz", derandomize=False, max_examples=400, phases=[Phase.generate], **_UNTIMED)
settings.load_profile("seeded")

gc.set_threshold(200_000, 50, 100)  # as the command line does: a build makes many objects and few cycles


def pytest_collection_finish():
    gc.freeze()  # all that was collected lives to the end
