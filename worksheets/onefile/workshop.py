"""The steps that run in Node.js: compiling Python, and joining scripts."""

from hashlib import sha256
from pathlib import Path

from worksheets.onefile import pins
from worksheets.onefile.archives import Files, read_folder, unzipped, without, write_folder, zipped
from worksheets.onefile.cache import Cache
from worksheets.onefile.programs import run_node
from worksheets.web import STATIC

_HERE = Path(__file__).parent
_PAGE = ["onefile/browser/page.js", "--format=esm"]
# Chromium refuses a module as the worker of a local file, so this one is a classic script.
_WORKER = [
    *("onefile/browser/worker.js", "--format=iife", "--external:node:*", "--external:ws"),
    *("--alias:pyodide=./pyodide", '--define:import.meta.url="file:///"'),
]


class Workshop:
    def __init__(self, folder: Path, pyodide: Files, esbuild: Files) -> None:
        self._folder = folder
        write_folder(folder / "pyodide", pyodide)
        write_folder(folder / "esbuild", esbuild)
        write_folder(folder / "onefile/browser", read_folder(_HERE / "browser"))
        write_folder(folder, {"compile.mjs": (_HERE / "compile.mjs").read_bytes()})
        scripts = {path.name: path.read_bytes() for path in STATIC.glob("*.js")}
        scripts["transport.js"] = b'export * from "../../onefile/browser/transport.js";'
        write_folder(folder / "web/static", scripts)

    def compiled(self, files: Files, cache: Cache | None = None) -> Files:
        """With bytecode in place of each source, which nearly halves the time that Python takes to start."""
        sources = zipped({name: data for name, data in files.items() if name.endswith(".py")})
        recipe = pins.PYODIDE.sha256.encode() + (self._folder / "compile.mjs").read_bytes() + sources
        key = f"bytecode-{sha256(recipe).hexdigest()[:16]}"
        if not (bytecode := cache and cache.get(key)):
            write_folder(self._folder, {"in.zip": sources})
            run_node("Pyodide", ["compile.mjs"], self._folder)
            bytecode = (self._folder / "out.zip").read_bytes()
            if cache:
                cache.put(key, bytecode)
        return unzipped(bytecode) | without(files, ["*.py"])

    def page_script(self) -> str:
        return self._joined(_PAGE)

    def worker_script(self) -> str:
        return self._joined(_WORKER)

    def _joined(self, arguments: list[str]) -> str:
        run_node("esbuild", ["esbuild/bin/esbuild", *arguments, "--bundle", "--outfile=out.js"], self._folder)
        return (self._folder / "out.js").read_text(encoding="utf-8")
