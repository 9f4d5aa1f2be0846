"""Pinned packages, fetched through the user's npm and pip. Nothing is installed, and no script is run."""

import tarfile
from collections.abc import Callable
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from worksheets.core.errors import refusal
from worksheets.onefile import pins
from worksheets.onefile.archives import Files, unzipped
from worksheets.onefile.cache import Cache
from worksheets.onefile.pins import Pin
from worksheets.onefile.programs import failure_of


class Downloads:
    def __init__(self, cache: Cache, tell: Callable[[str], None]) -> None:
        self._cache, self._tell = cache, tell

    def npm_package(self, pin: Pin) -> Files:
        arguments = ["pack", f"{pin.name}@{pin.version}", "--ignore-scripts", "--fetch-retries=0"]
        data = self._checked(pin, "npm", [*arguments, "--pack-destination"])
        with tarfile.open(fileobj=BytesIO(data)) as archive:
            opened = ((each.name, archive.extractfile(each)) for each in archive)
            return {name.removeprefix("package/"): file.read() for name, file in opened if file}

    def wheel(self, pin: Pin) -> Files:
        arguments = [
            *("download", f"{pin.name}=={pin.version}", "--no-deps", "--only-binary=:all:", "--retries=1"),
            f"--platform={pins.OTHER_PLATFORMS.get(pin.name, pins.PLATFORM)}",
            f"--python-version={pins.PYTHON_VERSION}",
        ]
        return unzipped(self._checked(pin, "pip", [*arguments, "--dest"]))

    def _checked(self, pin: Pin, program: str, arguments: list[str]) -> bytes:
        """`arguments` end with the flag that takes the folder. A damaged copy in the cache is replaced."""
        name = f"{pin.name}-{pin.version}"
        if (kept := self._cache.get(name)) and sha256(kept).hexdigest() == pin.sha256:
            return kept
        self._tell(f"  fetching {pin} with {program}")
        with TemporaryDirectory() as folder:
            if reason := failure_of(program, [*arguments, folder]):
                raise refusal("download_failed", program=program, package=str(pin), reason=reason)
            data = b"".join(path.read_bytes() for path in Path(folder).iterdir())
        if (found := sha256(data).hexdigest()) != pin.sha256:
            raise refusal("wrong_download", program=program, package=str(pin), found=found)
        self._cache.put(name, data)
        return data
