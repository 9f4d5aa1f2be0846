"""The Python files that the page embeds: all that the service can reach, and little else."""

import pickle
from collections.abc import Iterable
from pathlib import Path

from worksheets.config.bundled import LAYOUTS, PRESETS, presets
from worksheets.core.data_files import read_data
from worksheets.onefile.archives import Files, read_folder, unzipped, without

_PACKAGE = Path(__file__).parent.parent
_UNUSED_STANDARD = [
    f"{name}[/.]*"
    for name in (
        *("_pyrepl", "_pydecimal", "_pydatetime", "dbm", "doctest", "imaplib", "mailbox", "multiprocessing"),
        *("pdb", "pydoc", "smtplib", "sqlite3", "unittest", "wsgiref", "xmlrpc"),
        *("_pyio", "bdb", "ftplib", "optparse", "pickletools", "plistlib", "pstats", "tomllib", "trace"),
    )
]
_UNUSED_IN_WHEELS = [
    *("*.dist-info/*", "*.data/*", "*.pyi", "*.c", "*-linux-gnu.so", "_yaml/*", "pypdfium2_cli/*"),
    *("pydantic/v1/*", "pydantic/mypy.py"),
    *(f"reportlab/{name}/*" for name in ("fonts", "graphics", "platypus")),
    # The page takes no font of the user's, so fontTools only reads the character maps of ours.
    *("fontTools/ttLib/tables/ot[A-Z]*", "fontTools/ttLib/tables/[A-CE-Z]_*", "fontTools/unicodedata/*"),
    *(
        f"fontTools/{name}/*"
        for name in (
            *("colorLib", "cu2qu", "designspaceLib", "diff", "feaLib", "merge", "mtiLib", "otlLib"),
            *("cffLib", "qu2cu", "subset", "svgPath", "ufoLib", "varLib", "voltLib"),
        )
    ),
]
_NOT_FOR_THE_WORKER = [
    f"worksheets/{name}/*" for name in ("cli", "web/static", "fonts/files", "bundled", "onefile/browser")
]


def standard_library(pyodide: Files) -> Files:
    return without(unzipped(pyodide["python_stdlib.zip"]), _UNUSED_STANDARD)


def libraries(wheels: Iterable[Files]) -> Files:
    return without({name: data for wheel in wheels for name, data in wheel.items()}, _UNUSED_IN_WHEELS)


def own_package() -> Files:
    """Laid out as in a wheel, and with its YAML already parsed for `inside.py`."""
    files = without(read_folder(_PACKAGE, "worksheets/"), _NOT_FOR_THE_WORKER)
    for name in [name for name in files if name.endswith(".yaml")]:
        files[f"{name}.pickle"] = pickle.dumps(read_data(_PACKAGE.parent / name))
    files["worksheets/onefile/presets.pickle"] = pickle.dumps(presets())
    for folder in (LAYOUTS, PRESETS):
        files |= read_folder(folder, f"worksheets/bundled/{folder.name}/")
    return files
