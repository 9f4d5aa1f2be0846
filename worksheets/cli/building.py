"""The commands that make sheets: make, build and check."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from worksheets.batch import Outcome, configs_in, run_all
from worksheets.cli.console import reporting, show, tell_roster, warn, whole_flag
from worksheets.cli.language import phrase
from worksheets.cli.lazy import Command, command, flags_of, lazy_group
from worksheets.cli.progress import progress_bar
from worksheets.config.document import Document
from worksheets.config.model import Config, SectionSettings
from worksheets.core.errors import Refusal, message
from worksheets.core.forking import cores
from worksheets.families import family, family_names
from worksheets.output import Bundle, write_bundle
from worksheets.pipeline import Job, build_job
from worksheets.words import family_summary

_TOP_FLAGS = [
    name
    for name in Config.model_fields
    if name not in ("format", "sections", "days", "groups", "strand", "standards")
]
_SECTION_FLAGS = [name for name in SectionSettings.model_fields if name not in ("puzzle", "title")]

Out = Annotated[str, typer.Option("-o", "--out", metavar="DIR", help="The folder to write to.")]
Png = Annotated[bool, typer.Option("--png", help="Also write each page as a picture.")]
Open = Annotated[bool, typer.Option("--open", help="Open the sheet when it is done.")]
Force = Annotated[
    bool, typer.Option("--force", help="Replace files of the same name, and do not number new ones.")
]
Configs = Annotated[
    list[str], typer.Argument(metavar="CONFIG...", help="Config files, folders of them, or presets.")
]
Jobs = Annotated[
    str | None, typer.Option("-j", "--jobs", metavar="N", help="Processes to use. Default: all cores.")
]


def _processes(jobs: str | None) -> int | None:
    return None if jobs is None else whole_flag("jobs", jobs, 1, 1000)


def deliver(paths: Sequence[Path], open_sheet: bool) -> None:
    print(*paths, sep="\n")
    if open_sheet and not _opened(paths[0].absolute()):
        warn([message("cannot_open", file=paths[0])])


def _opened(path: Path) -> bool:
    try:
        if hasattr(os, "startfile"):  # on Windows, where typer runs `start` without the shell that it needs
            os.startfile(path)
            return True
        return typer.launch(str(path)) == 0
    except OSError:
        return False


def finish(make: Callable[[], tuple[Job, Bundle]], out: str, force: bool, open_sheet: bool) -> None:
    with progress_bar():
        job, bundle = make()
    tell_roster(job.roster)
    warn(job.warnings)
    deliver(write_bundle(bundle, Path(out).expanduser(), force), open_sheet)


def make_command() -> Command:
    def make() -> None:
        """One sheet and its key, with no config: worksheets make PUZZLE --help"""

    return lazy_group("make", make, family_names(), _make_family, family_summary)


def _make_family(name: str) -> Command:
    def make(
        out: Out = "out", png: Png = False, open: Open = False, force: Force = False, **settings: object
    ) -> None:
        top = {key: settings.pop(key) for key in _TOP_FLAGS if key in settings}
        document = Document({"sections": [{"puzzle": name, **settings}]}, name, None, Path(), flags=top)
        with reporting():
            finish(lambda: build_job(document, png, cores()), out, force, open)

    options, tasks = family(name).options, "|".join(task.name for task in family(name).tasks)
    flags = [
        *flags_of(SectionSettings, _SECTION_FLAGS, {"task": tasks}),
        *flags_of(options, options.offered()),
        *flags_of(Config, _TOP_FLAGS),
    ]
    return command(name, make, flags, help=family_summary(name))


def _with_progress(outcomes: Iterable[Outcome], total: int) -> Iterator[Outcome]:
    if total == 1:
        with progress_bar():
            outcomes = list(outcomes)
    if total == 1 or not sys.stderr.isatty():
        yield from outcomes
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(
        console=Console(stderr=True), transient=True, redirect_stdout=sys.stdout.isatty()
    ) as progress:
        yield from progress.track(outcomes, total=total, description="Building")


def _conclude(total: int, failed: list[str], done: str) -> None:
    if total > 1:
        faults = phrase("failed", count=len(failed), configs=", ".join(failed)) if failed else ""
        print(phrase(done, count=total - len(failed), total=total) + faults, file=sys.stderr)
    if failed:
        raise typer.Exit(1)


def build_command() -> Command:
    def build(
        configs: Configs,
        out: Out = "out",
        png: Png = False,
        open: Open = False,
        force: Force = False,
        jobs: Jobs = None,
        **settings: object,
    ) -> None:
        """Build config files, folders of them, or presets. A flag wins over the config."""
        found, failed = configs_in(configs), []
        spared = {Path(config).resolve() for config in found if "\0" not in config}
        for outcome in _with_progress(run_all(found, settings, png, _processes(jobs)), len(found)):
            tell_roster(outcome.roster)
            warn(outcome.warnings)
            try:
                if outcome.bundle is None:
                    raise Refusal(outcome.errors)
                paths = write_bundle(outcome.bundle, Path(out).expanduser(), force, spared)
            except Refusal as refused:
                show(refused.errors)
                failed.append(outcome.config)
            else:
                spared.update(path.resolve() for path in paths)
                deliver(paths, open)
        _conclude(len(found), failed, "built")

    return command("build", build, flags_of(Config, _TOP_FLAGS))


def check_command() -> Command:
    def check(configs: Configs, jobs: Jobs = None, **settings: object) -> None:
        """Report every mistake that build would, and write nothing."""
        found, failed = configs_in(configs), []
        for outcome in _with_progress(run_all(found, settings, False, _processes(jobs)), len(found)):
            tell_roster(outcome.roster, every_pupil=True)
            warn(outcome.warnings)
            show(outcome.errors)
            if outcome.errors:
                failed.append(outcome.config)
            else:
                print(f"{outcome.config}: ok")
        _conclude(len(found), failed, "right")

    return command("check", check, flags_of(Config, _TOP_FLAGS))
