"""What the worker runs in Pyodide: the service, with JSON text in and out."""

import gc
import json
import os
import pickle
import sys
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any

Answerer = Callable[[str, str, str, Callable[[float], None]], str]


def start() -> Answerer:
    gc.set_threshold(200_000, 50, 100)  # a build makes many small objects and few cycles
    os.environ["PYDANTIC_DISABLE_PLUGINS"] = "1"
    # Pillow has no wheel for the browser. Reportlab imports this name, and we never make it use it.
    sys.modules["PIL"], sys.modules["PIL.Image"] = ModuleType("PIL"), ModuleType("PIL.Image")
    _use_parsed_yaml()
    from worksheets.web.service import answer

    def answer_as_text(call: str, body: str, language: str, progress: Callable[[float], None]) -> str:
        return json.dumps(answer(call, body.encode(), language, progress))

    return answer_as_text


def _use_parsed_yaml() -> None:
    """PyYAML has no C parser here, so the package's words and presets were parsed when the page was built.

    Each function is replaced before any module has imported it by name.
    """
    from worksheets.core import data_files

    parse = data_files.read_data

    def read_data(path: Path, typed: bool = False) -> Any:
        return parse(path, typed) if typed else _unpickled(Path(f"{path}.pickle"))

    data_files.read_data = read_data
    from worksheets.config import bundled

    bundled.presets = cache(lambda: _unpickled(Path(__file__).with_name("presets.pickle")))


def _unpickled(path: Path) -> Any:
    return pickle.loads(path.read_bytes())
