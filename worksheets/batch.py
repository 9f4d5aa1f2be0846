"""Many configs in one run, a config to a process. A lone config has all the processes to itself."""

import os
import re
import signal
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from glob import glob
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from worksheets.config.bundled import PRESETS, bundled_file, open_config, read_yaml
from worksheets.config.layout import Layout
from worksheets.core.errors import Message, Refusal, message
from worksheets.core.forking import cores
from worksheets.core.pupils import Roster
from worksheets.core.spelling import recognise
from worksheets.output import Bundle
from worksheets.pipeline import build_job


class Outcome(NamedTuple):
    """Workers only make the files. One process writes them all in order, so names never race."""

    config: str
    bundle: Bundle | None = None
    errors: Sequence[Message] = ()
    warnings: Sequence[Message] = ()
    roster: Roster = Roster()


def configs_in(arguments: Sequence[str]) -> list[str]:
    """Each argument, with a folder replaced by the configs in it and in its subfolders."""
    found = []
    for argument in chain(*map(_expanded, arguments)):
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


def _expanded(argument: str) -> list[str]:
    """Windows' shells leave wildcards and ~ to the program."""
    if os.path.lexists(argument) or "\0" in argument:
        return [argument]
    typed = os.path.expanduser(argument)  # noqa: PTH111  # a Path would change how messages spell it
    return (sorted(glob(typed, recursive=True)) if re.search("[*?]", typed) else []) or [typed]  # noqa: PTH207


def _is_layout(path: Path) -> bool:
    try:
        data = read_yaml(path).data
    except Refusal:
        return False  # building it will say what is wrong
    if not isinstance(data, dict):
        return False
    # A config with a misspelt `sections` must be reported, not passed over.
    has_sections = any(
        recognise(key, ["sections", "days"]) or re.search("'(puzzle|topic)'", str(value))
        for key, value in data.items()
    )
    known = [recognise(key, Layout.model_fields) for key in data if key != "format"]
    return not has_sections and any(known) and known.count(None) <= len(known) / 2


def run_one(config: str, flags: Mapping[str, object], png: bool, processes: int = 1) -> Outcome:
    try:
        if os.path.isdir(config) and not bundled_file(PRESETS, config):  # noqa: PTH112
            return Outcome(config, errors=[message("no_configs", folder=config)])
        job, bundle = build_job(open_config(config).with_flags(flags), png, processes)
        return Outcome(config, bundle, warnings=job.warnings, roster=job.roster)
    except Refusal as refused:
        return Outcome(config, errors=refused.errors)
    except MemoryError:
        return Outcome(config, errors=[message("out_of_memory")])


def run_all(
    configs: Sequence[str], flags: Mapping[str, object], png: bool, jobs: int | None
) -> Iterator[Outcome]:
    """In the order given, whatever the number of processes."""
    work = partial(run_one, flags=flags, png=png)
    jobs = jobs or cores()
    workers = min(jobs, len(configs), 61)  # the most that Windows allows
    if workers == 1:
        yield from map(partial(work, processes=jobs), configs)
        return
    done = 0
    while done < len(configs):
        for outcome in _in_processes(work, configs[done:], workers):
            done += 1
            yield outcome
        if done < len(configs):
            # A process was killed, which ends them all. Alone, the next config shows whether it is the cause.
            died = Outcome(configs[done], errors=[message("worker_died", config=configs[done])])
            yield next(iter(list(_in_processes(work, [configs[done]], 1))), died)
            done += 1


def _in_processes(work: Callable[[str], Outcome], configs: Sequence[str], workers: int) -> Iterator[Outcome]:
    """Ends early if a process dies."""
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children, get_context

    # Spawn is the one start method that every system has. Ctrl-C is for this process to handle.
    ignore_interrupts = (signal.SIGINT, signal.SIG_IGN)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), signal.signal, ignore_interrupts)
    try:
        handler = signal.signal(*ignore_interrupts)  # which a child inherits, even while it starts
        try:
            outcomes = pool.map(work, configs)
        finally:
            signal.signal(signal.SIGINT, handler)
        yield from outcomes
    except BrokenProcessPool:
        return
    except BaseException:
        for child in active_children():
            child.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)
