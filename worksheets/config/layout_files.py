"""Following a layout through the ones that it extends, and loading its font and logo."""

from collections.abc import Mapping
from typing import NamedTuple

from worksheets.config.bundled import LAYOUTS, bundled_file, read_yaml
from worksheets.config.document import Document
from worksheets.config.layout import Layout, overlay
from worksheets.core import limits
from worksheets.core.data_files import names_in
from worksheets.core.errors import Findings, refusal
from worksheets.core.files import Attached, File
from worksheets.core.readers import choose, scalar
from worksheets.drawing.figures import Picture
from worksheets.fonts import Fonts, fonts_with


class LoadedLayout(NamedTuple):
    settings: Layout
    fonts: Fonts
    logo: Picture | None = None  # one unit high


def standard_layout() -> LoadedLayout:
    return LoadedLayout(Layout.model_construct(), fonts_with(None))


def under_layout(name: str, loaded: LoadedLayout) -> LoadedLayout:
    """For a day of a book: a bundled layout, wherever the book's own is as `standard`."""
    own, standard = loaded.settings, standard_layout().settings
    day = load_layout(name, Document(None, name, name, None)).settings
    names = (each for each in Layout.model_fields if own.written()[each] == standard.written()[each])
    return loaded._replace(settings=own.changed(**{each: getattr(day, each) for each in names}))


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
