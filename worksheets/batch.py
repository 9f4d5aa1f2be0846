"""Many configs in one run, a config to a process."""

import os
import signal
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from worksheets.config.bundled import PRESETS, bundled_file, open_config
from worksheets.config.layout import Layout
from worksheets.config.yaml_file import read_yaml
from worksheets.core.errors import Mistake, Refusal, mistake
from worksheets.core.spelling import recognise
from worksheets.output import Bundle
from worksheets.pipeline import make_job, print_job


class Outcome(NamedTuple):
    """Workers only make the files. One process writes them all in order, so names never race."""

    config: str
    bundle: Bundle | None = None
    mistakes: Sequence[Mistake] = ()
    warnings: Sequence[Mistake] = ()


def configs_in(arguments: Sequence[str]) -> list[str]:
    """Each argument, with a folder replaced by the configs in it and in its subfolders."""
    found = []
    for argument in arguments:
        files = sorted(Path(argument).rglob("*")) if argument and os.path.isdir(argument) else []  # noqa: PTH112
        hidden = (".", "~$")
        visible = (
            path
            for path in files
            if not any(part.startswith(hidden) for part in path.relative_to(argument).parts)
        )
        configs = [
            str(path) for path in visible if path.suffix.lower() in (".yaml", ".yml") and not _is_layout(path)
        ]
        found += configs or [argument]
    return list(dict.fromkeys(found))


def _is_layout(path: Path) -> bool:
    try:
        data = read_yaml(path).data
    except Refusal:
        return False  # building it will say what is wrong
    if not isinstance(data, dict) or any(recognise(key, ["sections"]) for key in data):
        return False
    return any(recognise(key, Layout.model_fields) not in (None, "format") for key in data)


def run_one(config: str, flags: Mapping[str, object], png: bool) -> Outcome:
    try:
        if os.path.isdir(config) and not bundled_file(PRESETS, config):  # noqa: PTH112
            return Outcome(config, mistakes=[mistake("no_configs", folder=config)])
        job = make_job(open_config(config).with_flags(flags))
        return Outcome(config, print_job(job, png), warnings=job.warnings)
    except Refusal as refused:
        return Outcome(config, mistakes=refused.mistakes)


def run_all(
    configs: Sequence[str], flags: Mapping[str, object], png: bool, jobs: int | None
) -> Iterator[Outcome]:
    """In the order given, whatever the number of processes."""
    work = partial(run_one, flags=flags, png=png)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    workers = min(jobs or cores, len(configs), 61)  # the most that Windows allows
    if workers == 1:
        yield from map(work, configs)
        return
    from multiprocessing import get_context

    # Spawn is the one start method that every system has. Ctrl-C is for this process to handle.
    with get_context("spawn").Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap(work, configs)
