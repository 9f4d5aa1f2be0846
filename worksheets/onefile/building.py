"""The steps of building the page."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from worksheets import fonts
from worksheets.onefile import contents, pins
from worksheets.onefile.archives import joined, zipped
from worksheets.onefile.cache import Cache
from worksheets.onefile.downloads import Downloads
from worksheets.onefile.licences import licences
from worksheets.onefile.markup import page_html
from worksheets.onefile.workshop import Workshop


def build_page(cache: Cache, tell: Callable[[str], None]) -> bytes:
    """`tell` is given a line for the user at each step."""
    tell("1/4 Collecting Pyodide and the libraries")
    downloads = Downloads(cache, tell)
    pyodide, esbuild, texts = map(downloads.npm_package, (pins.PYODIDE, pins.ESBUILD, pins.LICENCE_TEXTS))
    wheels = {pin: downloads.wheel(pin) for pin in pins.WHEELS}
    with TemporaryDirectory() as folder:
        workshop = Workshop(Path(folder), pyodide, esbuild)
        tell("2/4 Compiling Python")
        standard = workshop.compiled(contents.standard_library(pyodide), cache)
        libraries = workshop.compiled(contents.libraries(wheels.values()), cache)
        own = workshop.compiled(contents.own_package())
        tell("3/4 Joining the scripts")
        page, worker = workshop.page_script(), workshop.worker_script()
    tell("4/4 Packing the page")
    # In the order in which the worker needs them.
    parts = {
        "worker.js": worker.encode(),
        "pyodide.asm.wasm": pyodide["pyodide.asm.wasm"],
        "python_stdlib.zip": zipped(standard),
        "packages": joined(libraries | own),
        **{f"fonts/{path.name}": path.read_bytes() for path in sorted(fonts.FILES.glob("*.ttf"))},
    }
    return page_html(page, parts, licences(wheels, texts)).encode()
