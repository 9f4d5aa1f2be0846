"""The served page's own HTML, with everything that it would ask for put inside it."""

import gzip
import json
import re
from base64 import b64encode
from collections.abc import Iterator
from hashlib import sha256
from html import escape
from pathlib import Path

from worksheets.core.errors import message
from worksheets.onefile.archives import Files
from worksheets.web import STATIC
from worksheets.web.catalogue import catalogue
from worksheets.web.wording import worded
from worksheets.words import LANGUAGES

_BROWSER = Path(__file__).parent / "browser"
_PICTURE_TYPES = {".svg": "image/svg+xml", ".webp": "image/webp"}
_FONT_RULE = re.compile(r"@font-face\s*\{[^}]*\}")
_PIECE = 750_000  # bytes in one element; between elements the browser is free to draw and to answer clicks
# Only what is in the file, or was made from it, can be loaded. Frames and objects are for printing a PDF.
_POLICY = (
    "default-src 'none'; script-src {scripts} 'wasm-unsafe-eval'; style-src {style}; worker-src blob:; "
    "img-src data:; font-src blob:; frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'"
)


def page_html(script: str, parts: Files, licences: str) -> str:
    """What the gallery needs comes first, so that it shows while the browser still reads `parts`."""
    check, sheet = _text(_BROWSER / "check.js"), _text(STATIC / "style.css")
    style = _FONT_RULE.sub("", sheet) + _text(_BROWSER / "style.css")
    policy = _POLICY.format(scripts=f"{_hash(check)} {_hash(script)}", style=_hash(style))
    head = [
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">',
        f'<link rel="icon" href="{_address(STATIC / "icon.svg")}">',
        f"<style>{style}</style>",
    ]
    pictures = (path for path in sorted(STATIC.rglob("*")) if path.suffix in _PICTURE_TYPES)
    body = [
        _json("failures", {language: _failures(language) for language in LANGUAGES}),
        *(_json(f"catalogue-{language}", catalogue(language)) for language in LANGUAGES),
        _json("pictures", {path.relative_to(STATIC).as_posix(): _address(path) for path in pictures}),
        _json("font-rules", _FONT_RULE.findall(sheet)),
        f'<script type="text/plain" id="page-script">{script}</script>',
        f"<script>{check}</script>",
        *(element for name, data in parts.items() for element in _part(name, data)),
        f'<template id="licence-texts">{escape(licences, quote=False)}</template>',
    ]
    frame = re.sub(r' *<(link|script) .*"/static/.*\n', "", _text(STATIC / "index.html"))
    return frame.replace("</head>", "\n".join([*head, "</head>"])).replace(
        "</body>", "\n".join([*body, "</body>"])
    )


def _failures(language: str) -> dict[str, object]:
    """What has to be said when Python is not there to say it."""
    known = [message("browser_too_old"), message("page_incomplete"), message("out_of_memory")]
    return {
        each["code"]: each for each in worded([*known, message("page_failed", reason="{reason}")], language)
    }


def _part(name: str, data: bytes) -> Iterator[str]:
    packed = gzip.compress(data, compresslevel=6, mtime=0)
    for at in range(0, len(packed), _PIECE):
        piece = b64encode(packed[at : at + _PIECE]).decode()
        yield f'<script type="text/plain" data-part="{name}">{piece}</script>'
    yield f'<template data-end="{name}"></template>'


def _json(name: str, data: object) -> str:
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c")
    return f'<script type="application/json" id="{name}">{text}</script>'


def _address(path: Path) -> str:
    return f"data:{_PICTURE_TYPES[path.suffix]};base64,{b64encode(path.read_bytes()).decode()}"


def _hash(text: str) -> str:
    return f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'"


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")
