"""Mistakes read well in every language."""

import re

import pytest

from tests.support import refused
from worksheets.core.errors import Refusal
from worksheets.core.levels import LEVELS
from worksheets.core.problems import ProblemSpec
from worksheets.countries import country_named
from worksheets.families.interface import Purpose
from worksheets.puzzles.magic import FAMILY
from worksheets.words.reporting import cause_and_remedy


@pytest.mark.parametrize("language", ["ja", "de"])
@pytest.mark.parametrize(
    ("options", "levels", "names"),
    [
        ({"size": 3}, ["expert"], {"expert", "hard"}),
        ({"tell": "neither"}, ["starter"], {"tell", "starter"}),
        ({"size": 3, "blanks": 8}, LEVELS[:4], {"starter", "hard"}),
    ],
)
def test_config_words_are_marked_for_the_browser_to_label(options, levels, names, language):
    with pytest.raises(Refusal) as caught:
        FAMILY.resolve_options(
            FAMILY.options.read(options),
            Purpose(None, country_named("us"), (ProblemSpec("fill", tuple(levels)),)),
        )
    text = " ".join(cause_and_remedy(caught.value.errors[0], language))
    assert names <= set(re.findall(r"`([^`]*)`", text))
    assert not re.search("|".join([*LEVELS, "neither"]), re.sub(r"`\w+`", "", text))


def test_the_counts_of_numbers_are_alternatives():
    assert "needs 9, 16 or 25 different numbers, not 5" in refused(
        {"puzzle": "magic", "numbers": "2-10", "step": 2}
    )
