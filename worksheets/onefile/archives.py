"""Sets of files in memory."""

import json
from collections.abc import Iterable
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

Files = dict[str, bytes]  # by their paths, with forward slashes


def matches(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern) for pattern in patterns)


def without(files: Files, patterns: Iterable[str]) -> Files:
    return {name: data for name, data in files.items() if not matches(name, patterns)}


def read_folder(folder: Path, prefix: str = "") -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file() and path.suffix != ".pyc")
    return {prefix + path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_folder(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def unzipped(data: bytes) -> Files:
    with ZipFile(BytesIO(data)) as archive:
        return {each.filename: archive.read(each) for each in archive.infolist() if not each.is_dir()}


def zipped(files: Files) -> bytes:
    """With no dates and no compression."""
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)
    return file.getvalue()


def joined(files: Files) -> bytes:
    """A line of JSON with names and sizes, and then the contents, which the worker need not copy."""
    files = dict(sorted(files.items()))  # files that are alike then lie together, and compress better
    sizes = json.dumps([[name, len(data)] for name, data in files.items()])
    return b"".join([sizes.encode(), b"\n", *files.values()])
