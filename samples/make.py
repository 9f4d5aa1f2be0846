"""Remakes this folder's PDFs, pictures and index: python samples/make.py"""

import shlex
import subprocess
import sys
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PIL.PngImagePlugin import PngInfo

from worksheets.render.png import render_png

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
_DPI = 80
_BORDER = 10


def build(name: str) -> tuple[bytes, bytes]:
    """A sample's sheet and key."""
    with TemporaryDirectory() as folder:
        arguments = shlex.split(f"{SAMPLES[name]} {SEED}")
        subprocess.run(
            [sys.executable, "-m", "worksheets", *arguments, "-o", folder],
            check=True,
            stdout=subprocess.DEVNULL,
        )
        return Path(folder, f"{name}.pdf").read_bytes(), Path(folder, f"{name}-answers.pdf").read_bytes()


def digest(sheet: bytes, key: bytes) -> str:
    return sha256(sheet + key).hexdigest()


def side_by_side(sheet: bytes, key: bytes, path: Path) -> None:
    pages = [Image.open(BytesIO(render_png(pdf, 0, _DPI))) for pdf in (sheet, key)]
    width, height = pages[0].size
    picture = Image.new("RGB", (2 * width + 3 * _BORDER, height + 2 * _BORDER), "#b9b6ad")
    for position, page in enumerate(pages):
        picture.paste(page, (_BORDER + position * (width + _BORDER), _BORDER))
    notes = PngInfo()
    notes.add_text("Comment", digest(sheet, key))  # lets a test tell that the picture shows these PDFs
    picture.quantize(128).save(path, pnginfo=notes, optimize=True)


def index() -> str:
    lines = ["# Gallery", "", "Each sheet beside its key. `python samples/make.py` remakes this folder."]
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
        sheet, key = build(name)
        (HERE / f"{name}.pdf").write_bytes(sheet)
        (HERE / f"{name}-answers.pdf").write_bytes(key)
        side_by_side(sheet, key, HERE / f"{name}.png")
    (HERE / "README.md").write_text(index(), encoding="utf-8", newline="\n")
