"""Following a layout through the ones that it extends, and loading its font and logo."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from worksheets.config.bundled import LAYOUTS, PRESETS, bundled_file, read_yaml
from worksheets.config.document import Document
from worksheets.config.layout import Layout, overlay
from worksheets.core import limits
from worksheets.core.data_files import names_in
from worksheets.core.errors import Findings, Message, Refusal, message, refusal
from worksheets.core.files import Attached, File
from worksheets.core.readers import choose, scalar
from worksheets.core.settings import S, Settings
from worksheets.drawing.figures import Picture
from worksheets.fonts import Fonts, fonts_with


class LoadedLayout(NamedTuple):
    settings: Layout
    fonts: Fonts
    logo: Picture | None = None  # one unit high


def standard_layout() -> LoadedLayout:
    return LoadedLayout(Layout.model_construct(), fonts_with(None))


def under_layout(name: str, loaded: LoadedLayout) -> LoadedLayout:
    """With a preset's layout, which is a bundled one, wherever `loaded` is as `standard`."""
    own, below = loaded.settings, load_layout(name, Document(None, name, name, None)).settings
    # Size by size, since a smaller title should not cost a timed sheet its small digits.
    return loaded._replace(settings=_over(own, below).changed(type=_over(own.type, below.type)))


def _over(own: S, below: S) -> S:
    return own.changed(**{name: getattr(below, name) for name in _as_standard(own)})


def _as_standard(settings: Settings) -> list[str]:
    own, standard = settings.written(), settings.model_construct().written()
    return [name for name in own if own[name] == standard[name]]


def layout_in_force(raw: object, stated: object, document: Document, findings: Findings) -> LoadedLayout:
    """A flag's layout lies over a preset's `stated` one, and replaces that of any other config."""
    loaded = load_layout(raw, document)
    if stated is None or "layout" not in document.flags or raw == "standard":
        return loaded
    if document.folder and document.folder.resolve().is_relative_to(PRESETS.resolve()):
        return under_layout(scalar(stated), loaded)
    with suppress(Refusal):  # a layout that is replaced need not be right
        own = load_layout(stated, document.with_flags({}))
        findings.warnings += replacement_warning(own.settings, loaded.settings)
    return loaded


def replacement_warning(old: Layout, new: Layout) -> list[Message]:
    """Names the settings that go back to their defaults."""
    usual = _as_standard(old)
    lost = [name for name in _as_standard(new) if name not in usual]
    return [message("layout_replaced", "layout", names=lost)] if lost else []


def load_layout(
    raw: object, document: Document, setting: str = "layout", seen: tuple[object, ...] = ()
) -> LoadedLayout:
    """A layout by name, by path, or as a mapping inside `document`."""
    if len(seen) > limits.NESTING:
        raise refusal("too_deep", limit=limits.NESTING)
    if isinstance(raw, Mapping):
        return _extended(raw, document, (*seen, None))
    name = scalar(raw)
    if name == "standard":
        return standard_layout()
    path = bundled_file(LAYOUTS, name)
    if path is None:
        path = document.path(name, setting)
        if not path.is_file() and path.name == name and not path.suffix:
            choose(name, names_in(LAYOUTS))
    if path.resolve() in seen:
        raise refusal("layout_loop", file=path)
    file = read_yaml(path)
    with file.locating():
        return _extended(file.data or {}, file, (*seen, path.resolve()))


def _extended(raw: object, document: Document, seen: tuple[object, ...]) -> LoadedLayout:
    findings = Findings()
    findings.add(document.faults if seen[-1] else ())
    layer = Layout.read_what_is_right(raw, findings)
    loaded = standard_layout()
    if layer.extends is not None:
        with findings.gather("extends"):
            loaded = load_layout(layer.extends, document, "extends", seen)
    settings = overlay(loaded.settings, layer.without("extends"))
    if layer.font is not None:
        with findings.gather("font"):
            settings = settings.changed(font=str(document.path(layer.font).absolute()))
            loaded = loaded._replace(fonts=fonts_with(str(settings.font)))
    if layer.logo is not None:
        with findings.gather("logo"):
            file = document.file(layer.logo).absolute()
            settings = settings.changed(logo=str(file))
            loaded = loaded._replace(logo=_logo(file))
    box = settings.box
    if box.min > box.max:
        with findings.gather("box"):
            if layer.box.stated("min") and layer.box.stated("max"):
                raise refusal("min_over_max", "min", min=f"{box.min:g}", max=f"{box.max:g}")
        height = box.min if layer.box.stated("min") else box.max
        settings = settings.changed(box=box.changed(min=height, max=height))
    findings.stop_if_any()
    return loaded._replace(settings=settings)


def _logo(file: File) -> Picture:
    """The readers are imported only here, since Pillow is slow to import and the one-file page has none."""
    if isinstance(file, Attached):
        from worksheets.config.page_logo import read_page_logo

        return read_page_logo(file)
    from worksheets.config.logo import read_logo

    return read_logo(file)
