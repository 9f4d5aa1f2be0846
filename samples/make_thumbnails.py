"""Remakes the thumbnails of presets that have changed: python samples/make_thumbnails.py [--all]

They are kept in the package, since a grade's take seconds to make, and the browser page shows them at once.
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from PIL import Image

import worksheets.web
from worksheets.config.bundled import Preset, presets
from worksheets.config.document import Document
from worksheets.pipeline import make_job, print_job
from worksheets.render.png import render_png
from worksheets.web.catalogue import in_language, thumbnail_name
from worksheets.words import LANGUAGES

FOLDER = Path(worksheets.web.__file__).parent / "static" / "thumbnails"
INDEX = FOLDER / "index.txt"
_WIDTH, _HEIGHT = 240, 204  # the top of the page


def wanted() -> Iterator[tuple[str, Preset, str]]:
    """Each one's line in the index, which changes with its preset."""
    for preset in presets():
        for language in LANGUAGES[:1] if preset.country else LANGUAGES:
            digest = sha256(repr(preset.data).encode()).hexdigest()[:8]
            yield f"{thumbnail_name(preset, language)} {digest}", preset, language


def make(preset: Preset, language: str) -> None:
    config = in_language(preset.data, language) | {"seed": "gallery", "key": "none", "key_at_back": False}
    pdf = print_job(make_job(Document(config, preset.name, preset.name, None), most_sheets=1)).files[".pdf"]
    page = Image.open(BytesIO(render_png(pdf, 0, 90))).convert("L")
    top = page.crop((0, 0, page.width, page.width * _HEIGHT // _WIDTH))
    top.resize((_WIDTH, _HEIGHT), Image.Resampling.LANCZOS).save(
        FOLDER / thumbnail_name(preset, language), quality=30, method=6
    )


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    every = list(wanted())
    current = INDEX.read_text().splitlines() if INDEX.exists() and "--all" not in sys.argv else []
    stale = [each for each in every if each[0] not in current]
    with ProcessPoolExecutor() as pool:
        list(pool.map(make, [preset for _, preset, _ in stale], [language for *_, language in stale]))
    names = {line.split()[0] for line, *_ in every}
    for path in FOLDER.glob("*.webp"):
        if path.name not in names:
            path.unlink()
    INDEX.write_text("".join(f"{line}\n" for line, *_ in every), newline="\n")
