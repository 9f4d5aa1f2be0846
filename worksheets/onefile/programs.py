"""Running the user's own npm, pip and Node.js."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from worksheets.core.errors import refusal

_TELLING = ("Error", "ERROR", "ENOTFOUND", "ECONN", "ETIMEDOUT", "EAI_AGAIN", "error")


def program(name: str) -> list[str]:
    """The start of a command that runs it."""
    if name == "pip":
        if not find_spec("pip"):
            raise refusal("pip_missing")
        return [sys.executable, "-m", "pip"]
    if not (path := shutil.which(name)):
        raise refusal("program_missing", program=name)
    return [path]


def failure_of(name: str, arguments: Sequence[str], folder: Path | None = None) -> str | None:
    """Runs it. If it fails, this is the line of its output that is most likely to say why."""
    try:
        done = subprocess.run(
            [*program(name), *arguments], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True
        )
    except OSError as error:
        return str(error)
    if done.returncode == 0:
        return None
    lines = (done.stderr + done.stdout).decode(errors="replace").splitlines()
    telling = (line.strip() for word in _TELLING for line in lines if word in line)
    return next(telling, f"exit status {done.returncode}")


def run_node(tool: str, arguments: Sequence[str], folder: Path) -> None:
    if reason := failure_of("node", arguments, folder):
        raise refusal("node_failed", tool=tool, reason=reason)
