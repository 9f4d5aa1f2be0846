"""Writing a build's files so that nothing is ever lost: all of them, or none, and never over another's."""

import errno
import os
import re
import signal
import threading
import time
from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from worksheets.core.errors import Refusal, refusal
from worksheets.core.files import from_system, to_system

_STALE_LOCK, _LOCK_PAUSE, _LOCK_TRIES = 600, 0.05, 100  # seconds, seconds, and how many
# Windows cannot remove any link to a file that is open in a viewer, so a link would be left behind.
_KEEPS_BY_LINK = os.name != "nt"
_LONGEST_NAME = 200  # in bytes, which leaves room for the endings
_SHARING_VIOLATIONS = (32, 33)  # Windows' codes for a file that another program has open


class Bundle(NamedTuple):
    """The files of one build."""

    name: str
    fingerprint: str  # every file holds it, which marks it as ours and as showing these problems
    files: Mapping[str, bytes]  # by the ending of their names
    suffix: str = ""  # with which the endings of its sheet and key begin


def safe_name(name: str) -> str:
    """A record may carry any name, so none may reach outside the output folder."""
    name = re.sub(r'[\x00-\x1f/\\:*?"<>|]', "_", name).strip(". ")
    name = from_system(name).encode()[:_LONGEST_NAME].decode(errors="ignore")
    # Windows takes these for devices, whatever follows a dot.
    device = r"^(con|prn|aux|nul|conin\$|conout\$|(?:com|lpt)[\d¹²³])(?= *(?:\.|$))"
    return re.sub(device, r"\1_", name, flags=re.IGNORECASE) or "worksheet"


def write_bundle(
    bundle: Bundle, folder: Path, force: bool = False, spared: Collection[Path] = ()
) -> list[Path]:
    """Write under the first name that is free. `spared` files are not replaced even by force."""
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for number in count(1):
                name = to_system(safe_name(bundle.name)) + (f"-{number}" if number > 1 else "")
                files = {folder / (name + ending): data for ending, data in bundle.files.items()}
                if any(path.resolve() in spared for path in files):
                    continue
                is_ours = held.enter_context(_reserved(folder / f".worksheets-{name}.lock", waits=force))
                # Another sheet's key must not lie beside a sheet that has none.
                taken = (*files, folder / f"{name}{bundle.suffix}-answers.pdf")
                if force or (is_ours and all(_is_free(path, bundle.fingerprint) for path in taken)):
                    break
                held.close()
        except OSError as error:
            raise _cannot_write(folder, error) from None
        except ValueError:
            raise refusal("cannot_write", file=folder) from None
        _replace_all(files)
    if force:
        _remove_stale_files(folder, name + bundle.suffix, bundle.fingerprint)
    return list(files)


@contextmanager
def _reserved(lock: Path, waits: bool) -> Iterator[bool]:
    """Whether this process alone may use a name. Creating the file is the test, so two cannot both pass."""
    with suppress(OSError):
        if time.time() - lock.stat().st_mtime > _STALE_LOCK:
            lock.unlink()  # its process was killed
    is_ours = False
    for _ in range(_LOCK_TRIES if waits else 1):
        with suppress(FileExistsError):
            lock.touch(exist_ok=False)
            is_ours = True
            break
        time.sleep(_LOCK_PAUSE * waits)
    try:
        yield is_ours
    finally:
        if is_ours:
            with suppress(OSError):
                lock.unlink()


def _remove_stale_files(folder: Path, name: str, fingerprint: str) -> None:
    """Our key and pictures of the replaced sheet would lie beside the new one as if they were its own."""
    with suppress(OSError):
        for path in folder.iterdir():
            if re.fullmatch(rf"{re.escape(name)}(-answers\.pdf|(-answers)?-page\d+\.png)", path.name):
                mark = re.search(rb"(?:Comment\0|/Keywords \()(worksheets-[0-9a-f]{24})", path.read_bytes())
                if mark and mark[1] != fingerprint.encode():
                    path.unlink()


def _is_free(path: Path, fingerprint: str) -> bool:
    if not os.path.lexists(path):
        return True
    try:
        return path.is_file() and not path.is_symlink() and fingerprint.encode() in path.read_bytes()
    except PermissionError:
        return False


def write_new_file(folder: Path, name: str, ending: str, data: bytes) -> Path:
    """Under the first name that nothing has, for a file that the user goes on to fill in."""
    for number in count(1):
        path = folder / (to_system(safe_name(name)) + (f"-{number}" if number > 1 else "") + ending)
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except (OSError, ValueError):
            raise refusal("cannot_write", file=folder) from None
        try:
            path.touch(exist_ok=False)
            break
        except FileExistsError:
            continue
        except OSError as error:
            raise _cannot_write(path, error) from None
    try:
        write_file(path, data)
    except BaseException:
        path.unlink(missing_ok=True)
        raise
    return path


def write_file(path: Path, data: bytes) -> None:
    _replace_all({path: data})


def _replace_all(files: Mapping[Path, bytes]) -> None:
    """Stage every file, keep each earlier one, and then rename. On any failure, put them back."""
    token = os.urandom(4).hex()
    staged = {path: path.with_name(f".worksheets-{token}-{n}.new") for n, path in enumerate(files)}
    earlier: dict[Path, Path] = {}
    touched: list[Path] = []
    path = next(iter(files))
    try:
        with _termination_as_interrupt():
            for path, data in files.items():
                with staged[path].open("wb") as file:
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
                if path.is_file():
                    earlier[path] = staged[path].with_suffix(".old")
                    _keep(path, earlier[path])
            for path in files:
                touched.append(path)
                staged[path].replace(path)
    except BaseException as error:
        for each in touched:
            if not staged[each].exists():
                _restore(each, earlier)
        if isinstance(error, OSError):
            raise _cannot_write(path, error, renaming=bool(touched)) from None
        raise
    finally:
        for leftover in (*staged.values(), *earlier.values()):
            with suppress(OSError):
                leftover.unlink()


def _keep(path: Path, copy: Path) -> None:
    if _KEEPS_BY_LINK:
        with suppress(OSError):  # memory sticks have no links
            os.link(path, copy)
            return
    copy.write_bytes(path.read_bytes())


def _restore(path: Path, earlier: dict[Path, Path]) -> None:
    # If even this fails, the earlier file stays under its temporary name, which is better than gone.
    with suppress(OSError):
        if path in earlier:
            earlier.pop(path).replace(path)
        else:
            path.unlink()


@contextmanager
def _termination_as_interrupt() -> Iterator[None]:
    """Let a polite kill roll back as Ctrl-C does, unless the calling program handles it."""
    ours = (
        threading.current_thread() is threading.main_thread()
        and signal.getsignal(signal.SIGTERM) == signal.SIG_DFL
    )
    if ours:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        yield
    finally:
        if ours:
            signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _cannot_write(path: Path, error: OSError, renaming: bool = False) -> Refusal:
    if error.errno in (errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", None)):
        return refusal("disk_full", file=path)
    in_use = getattr(error, "winerror", None) in _SHARING_VIOLATIONS or error.errno in (
        errno.EBUSY,
        errno.ETXTBSY,
    )
    if in_use or (renaming and isinstance(error, PermissionError)):
        return refusal("file_in_use", file=path)
    return refusal("cannot_write", file=path)
