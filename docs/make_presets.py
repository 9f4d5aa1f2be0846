"""Writes presets.md from the presets: python docs/make_presets.py"""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from worksheets.config.bundled import Preset, presets
from worksheets.config.model import STRANDS
from worksheets.core.grades import grade_name
from worksheets.words import Words

PAGE = Path(__file__).with_name("presets.md")
COUNTRIES = {"us": "United States", "england": "England", "japan": "Japan", "germany": "Germany"}
# The Common Core's domains in each grade, with the cluster letter of each standard in turn.
_DOMAINS = {
    "K": "CC:AAABBCC OA:AAAAA NBT:A MD:AAB G:AAABBB",
    "1": "OA:AABBCCDD NBT:ABBCCC MD:AABC G:AAA",
    "2": "OA:ABCC NBT:AAAABBBBB MD:AAAABBCCDD G:AAA",
    "3": "OA:AAAABBCDD NBT:AAA NF:AAA MD:AABBCCCD G:AA",
    "4": "OA:AAABC NBT:AAABBB NF:AABBCCC MD:AAABCCC G:AAA",
    "5": "OA:AAB NBT:AAAABBB NF:AABBBBB MD:ABCCC G:AABB",
    "6": "RP:AAA NS:ABBBCCCC EE:AAAABBBBC G:AAAA SP:AAABB",
}
STANDARDS = [
    f"{grade}.{domain}.{cluster}.{number}"
    for grade, domains in _DOMAINS.items()
    for domain, clusters in (each.split(":") for each in domains.split())
    for number, cluster in enumerate(clusters, 1)
]
NOT_ON_PAPER = ("K.MD.A.1", "K.G.A.1", "K.G.B.5", "K.G.B.6", "1.G.A.2", "2.NBT.B.9", "6.SP.A.2")


def shelf(found: list[Preset]) -> list[str]:
    lines = ["| strand | presets |", "|---|---|"]
    for strand in (*STRANDS, None):
        names = [_entry(each) for each in found if each.strand == strand]
        label = Words("en").say(f"strand.{strand}") if strand else "Review and books"
        lines += [f"| {label} | {'<br>'.join(names)} |"] * bool(names)
    return lines


def _entry(preset: Preset) -> str:
    standards = f" ({', '.join(preset.standards)})" if preset.standards else ""
    return f"`{preset.name}` {preset.topic if preset.language == 'en' else preset.title}{standards}"


def standards(every: Sequence[Preset]) -> list[str]:
    named = {code for preset in every for code in preset.standards}
    on_paper = [code for code in STANDARDS if code not in NOT_ON_PAPER]
    missing = [code for code in on_paper if code not in named]
    return [
        "## Common Core standards",
        "",
        f"The US presets name {len(on_paper) - len(missing)} of the {len(on_paper)} standards for grades "
        "K to 6 that a printed sheet can practise. A preset names a standard only if it practises that "
        "standard's main point, but it may leave out other parts. These judgements are model-labelled.",
        "",
        f"No preset covers these: {', '.join(missing)}.",
        "",
        f"These need talk or things to handle, and are not counted: {', '.join(NOT_ON_PAPER)}.",
    ]


def reference() -> str:
    every = presets()
    lines = [
        "# Presets",
        "",
        f"A preset is a ready sheet or book, and there are {len(every)} of them. "
        "`worksheets build NAME` prints one, and "
        "`worksheets init NAME` writes its config for you to edit. "
        "You can search them by country, grade, words or standard:",
        "",
        "```console",
        "worksheets list presets --country japan --grade 3",
        "worksheets list presets --topic 筆算",
        "worksheets list presets --standard 4.NF",
        "```",
        "",
        "`python docs/make_presets.py` writes this page.",
        "",
        *standards(every),
        "",
        "## Any country and grade",
        "",
        *shelf([each for each in every if each.country is None]),
    ]
    for country, name in COUNTRIES.items():
        lines += ["", f"## {name}"]
        own = (each for each in every if each.country == country)
        for grade, found in groupby(own, key=lambda each: each.grade or 0):
            lines += ["", f"### {name}, grade {grade_name(grade).upper()}", "", *shelf(list(found))]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(reference(), encoding="utf-8", newline="\n")
