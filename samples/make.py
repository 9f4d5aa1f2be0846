"""Remakes this folder's PDFs, pictures and index, and the README's picture: python -m samples.make"""

import json
import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import ImageOps

from samples.pictures import laid_out, page_picture, save

HERE = Path(__file__).parent
SAMPLES = {
    "pyramid-mix": "build pyramid-mix --key steps",
    "pyramid": "make pyramid --level hard --language ja --paper b5",
    "magic-mix": "build magic-mix",
    "necklace-mix": "build necklace-mix",
    "stairs-mix": "build stairs-mix --language ja --grade 5",
    "chain-mix": "build chain-mix",
    "drill": "make drill --operation / --form column --grade 4 --level hard",
    "count": "make count --grade k --paper letter",
    "bonds": "make bonds --task bridge --grade 1 --language ja",
    "place": "make place --task blocks --grade 2",
    "compare": "make compare --grade 5",
    "sequence": "make sequence --task chart --grade 2 --language de",
    "numberline": "make numberline --grade 4 --language ja",
    "factors": "make factors --grade 4 --paper letter",
    "expression": "make expression --grade 6",
    "fraction": "make fraction --grade 3 --paper letter",
    "percent": "make percent --task change --grade 6",
    "ratio": "make ratio --task rate --grade 6 --language ja",
    "clock": "make clock --grade 2 --language ja",
    "round": "make round --grade 4 --paper letter",
    "money": "make money --grade 2 --language de",
    "measure": "make measure --task ruler --grade 2 --language ja",
    "shape": "make shape --task complete --grade 4",
    "angle": "make angle --grade 4 --paper letter",
    "area": "make area --grade 5 --language ja",
    "chart": "make chart --grade 3",
    "story": "make story --grade 2 --paper letter",
    "triangle": "make triangle --grade 2 --language de",
    "digits": "make digits --grade 3 --language ja",
    "puzzle-club": "build puzzle-club --language de",
}
SEED = "--seed 2026"
OVERVIEW = HERE / "overview.png"
_IN_OVERVIEW = (
    *("pyramid-mix", "count", "clock", "drill", "fraction"),
    *("bonds", "chart", "necklace-mix", "area", "money"),
)
_OVERVIEW_PAGE = (330, 467)
_DPI = 80

Run = Callable[..., None]


def run_in_a_process(*arguments: str) -> None:
    subprocess.run(
        [sys.executable, "-m", "worksheets", *arguments],
        check=True,
        stdout=subprocess.DEVNULL,
        env=os.environ | {"PYTHONPATH": str(HERE.parent)},
    )


def pdf_paths(name: str, folder: Path = HERE) -> list[Path]:
    return [folder / f"{name}.pdf", folder / f"{name}-answers.pdf"]


def stored(name: str) -> list[bytes]:
    return [path.read_bytes() for path in pdf_paths(name)]


def build(name: str, run: Run = run_in_a_process) -> tuple[list[bytes], set[str]]:
    """A sample's sheet and key, and the families of its problems."""
    with TemporaryDirectory() as folder:
        run(*shlex.split(f"{SAMPLES[name]} {SEED}"), "-o", folder)
        [sheet] = json.loads(Path(folder, f"{name}.json").read_bytes())["sheets"]
        pdfs = [path.read_bytes() for path in pdf_paths(name, Path(folder))]
    return pdfs, {problem["puzzle"] for problem in sheet["problems"]}


def overview_sheets() -> list[bytes]:
    return [stored(name)[0] for name in _IN_OVERVIEW]


def draw_overview() -> None:
    sheets = overview_sheets()
    pages = [ImageOps.pad(page_picture(pdf, 0, _DPI), _OVERVIEW_PAGE, color="white") for pdf in sheets]
    save(laid_out(pages, across=5), OVERVIEW, sheets)


def index() -> str:
    lines = [
        "# Gallery",
        "",
        "Here is a sheet of every [puzzle and topic](../docs/puzzles.md), beside its answer key. "
        "`python -m samples.make` remakes this folder.",
        "",
        " · ".join(f"[{name}](#{name})" for name in SAMPLES),
    ]
    for name, command in SAMPLES.items():
        lines += [
            "",
            f"## {name}",
            "",
            f"`worksheets {command} {SEED}` gives [the sheet]({name}.pdf) and [its key]({name}-answers.pdf).",
        ]
        lines += ["", f"![{name}: a sheet and its key]({name}.png)"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    for name in SAMPLES:
        pdfs, _ = build(name)
        for path, pdf in zip(pdf_paths(name), pdfs, strict=True):
            path.write_bytes(pdf)
        save(laid_out([page_picture(pdf, 0, _DPI) for pdf in pdfs], across=2), HERE / f"{name}.png", pdfs)
    draw_overview()
    (HERE / "README.md").write_text(index(), encoding="utf-8", newline="\n")
