"""The licences of all that the page embeds, as one text."""

import json
from collections.abc import Iterator, Mapping

from worksheets import fonts
from worksheets.onefile import pins
from worksheets.onefile.archives import Files, matches
from worksheets.onefile.pins import Pin

_LICENCE_FILES = ["*.dist-info/licenses/*", "*.dist-info/LICEN[CS]E*"]
# Pyodide's npm package has no licence files, so its parts get the standard texts, by their SPDX names.
_IN_PYODIDE = {
    f"{pins.PYODIDE}, by its contributors and Mozilla. Source: github.com/pyodide/pyodide": "MPL-2.0",
    f"Python {pins.PYTHON_VERSION} as bytecode, in part. © Python Software Foundation": "Python-2.0.1",
    "Emscripten, © the Emscripten authors; musl, © Rich Felker and others; Expat, © the Expat maintainers; "
    "libffi, © Anthony Green, Red Hat and others; HACL*, © INRIA, CMU and Microsoft; hiwire, © Hood Chatham; "
    "error-stack-parser and stackframe, © Eric Wendelin and others; MiniLZ4, © Pierre Curto": "MIT",
    "The runtime libraries of LLVM (Apache-2.0 WITH LLVM-exception)": "Apache-2.0",
    "zlib, © Jean-loup Gailly and Mark Adler": "Zlib",
    "bzip2, © Julian Seward": "bzip2-1.0.6",
    "libmpdec, © Stefan Krah": "BSD-2-Clause",
    "Zstandard, © Meta Platforms": "BSD-3-Clause",
    "liblzma, by the XZ Utils authors": "0BSD",
    "SQLite": "blessing",
    "The Unicode Character Database, © Unicode, Inc.": "Unicode-3.0",
}


def licences(wheels: Mapping[Pin, Files], standard_texts: Files) -> str:
    return "\n\n\n".join(
        f"{title}\n{'=' * 40}\n\n{text.strip()}" for title, text in _sections(wheels, standard_texts)
    )


def _sections(wheels: Mapping[Pin, Files], standard_texts: Files) -> Iterator[tuple[str, str]]:
    for title, name in _IN_PYODIDE.items():
        yield title, json.loads(standard_texts[f"licenses/{name}.json"])["licenseText"]
    for path in sorted(fonts.FILES.glob("*-OFL.txt")):
        yield f"The font {path.name.removesuffix('-OFL.txt')}", path.read_text(encoding="utf-8")
    for pin, files in wheels.items():
        for name, data in files.items():
            if matches(name, _LICENCE_FILES):
                yield f"{pin}: {name.partition('/')[2]}", data.decode(errors="replace")
            elif matches(name, ["*.dist-info/sboms/*.json"]):
                yield f"{pin}: the libraries compiled into it", _components(data)


def _components(bill_of_materials: bytes) -> str:
    """A Rust wheel names them, with their authors and licences, in a CycloneDX file."""
    lines = []
    for each in json.loads(bill_of_materials).get("components", ()):
        terms = [one.get("expression") or one["license"].get("id") for one in each.get("licenses", ())]
        facts = (f"{each['name']} {each.get('version', '')}", each.get("author"), *terms)
        lines.append("; ".join(filter(None, facts)))
    return "\n".join(lines)
