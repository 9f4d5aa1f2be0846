"""Most of the time for one sheet goes on imports, so those that a build does not use are put off."""

import atexit
import gc
import sys
from importlib.util import find_spec, module_from_spec
from threading import RLock
from typing import Any

# Typer, pydantic and reportlab import these by name, for features such as opening a file or reading a logo.
_RARELY_USED = ("subprocess", "platform", "secrets", "PIL.Image")


def _defer(name: str, **known: object) -> None:
    """The module loads when something other than `known` is first asked of it."""
    spec = None if name in sys.modules else find_spec(name)
    if not (spec and (loader := spec.loader)):
        return
    sys.modules[name] = module = module_from_spec(spec)

    lock, waiting = RLock(), [loader]  # the server has threads

    # importlib's LazyLoader will not do: a second `import` of its module loads it.
    def load(attribute: str) -> Any:
        with lock:
            if waiting and attribute != "__path__":
                waiting.pop().exec_module(module)
        if attribute not in module.__dict__:
            raise AttributeError(f"module {name!r} has no attribute {attribute!r}")
        return module.__dict__[attribute]

    module.__dict__.update(known, __getattr__=load)
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)


def prepare() -> None:
    # A build makes many small objects and few cycles, so collecting often, or at the exit, only costs time.
    gc.set_threshold(700_000, 50, 100)
    atexit.register(gc.freeze)
    for name in _RARELY_USED:
        _defer(name)
    # Pydantic would search every installed package for plugins, and we use none.
    _defer("pydantic.plugin._loader", get_plugins=tuple)
