"""Printable maths sheets with checked answer keys.

The names in `__all__` are public. Every submodule is internal and may change.
"""

import json
import os
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from worksheets.core.errors import Refusal, WorksheetError, message

if TYPE_CHECKING:
    from worksheets.pipeline import Job

__all__ = ["WorksheetError", "build", "generate"]

_Config = str | os.PathLike[str] | Mapping[str, Any]


def build(
    config: _Config, out: str | os.PathLike[str] = "out", *, png: bool = False, force: bool = False
) -> list[Path]:
    """Write a config's sheets, key and record into the folder `out`, and return their paths in that order.

    `config` is a path, a preset's name or a mapping. `png` adds a picture of each page. `force` replaces
    earlier files of the same name. Mistakes raise WorksheetError, and warnings are UserWarnings.
    """
    # The rest is imported on first use, so that `import worksheets` and `--help` stay quick.
    from worksheets.output import write_bundle
    from worksheets.pipeline import print_job

    with _worded():
        return write_bundle(print_job(_job(config, png), png), Path(out), force)


def generate(config: _Config) -> dict[str, Any]:
    """A config's record as plain data. Nothing is written."""
    from worksheets.record.writing import write_record

    with _worded():
        job = _job(config)
    record: dict[str, Any] = json.loads(write_record(job.setup, job.sheets))
    return record


def _job(config: _Config, png: bool = False) -> "Job":
    from worksheets.pipeline import document_for, make_job
    from worksheets.words.reporting import report

    job = make_job(document_for(config if isinstance(config, Mapping) else os.fspath(config)), png=png)
    for warning in job.warnings:
        warnings.warn(report([warning]), stacklevel=3)
    return job


@contextmanager
def _worded() -> Iterator[None]:
    try:
        yield
    except (Refusal, MemoryError) as failure:
        from worksheets.words.reporting import report

        errors = failure.errors if isinstance(failure, Refusal) else [message("out_of_memory")]
        raise WorksheetError(report(errors)) from None
