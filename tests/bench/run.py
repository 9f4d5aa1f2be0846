"""Times whole processes against the targets: python tests/bench/run.py [PART...]

Needs Linux or macOS, for the peak memory of a child process. Exits with 1 if a target is missed.
"""

import compileall
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

import worksheets
from worksheets.config.bundled import presets
from worksheets.families import families
from worksheets.families.topic import Topic
from worksheets.fonts import FILES

WORKSHEETS = [sys.executable, "-m", "worksheets"]
PYRAMIDS = ["make", "pyramid", "--rows", "4", "--level", "medium", "--count", "8", "--seed", "1"]
BUILDS = 600
missed = []


def measure(*command):
    """Seconds, peak megabytes, and the bytes of PDF written into the folder that ends the command."""
    with tempfile.TemporaryDirectory() as folder:
        start = time.perf_counter()
        child = subprocess.Popen(
            [*map(str, command), folder], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if status:
            sys.exit(f"failed: {command}")
        size = sum(path.stat().st_size for path in Path(folder).glob("*.pdf"))
    return seconds, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024), size


def ours(*arguments):
    return measure(*WORKSHEETS, *arguments, "-o")


def baseline(sheets):
    return measure(
        sys.executable, Path(__file__).with_name("baseline.py"), FILES / "Andika-Regular.ttf", sheets
    )


def report(name, value, limit, unit, detail=""):
    print(
        f"{name:44} {value:7.2f} {unit:3} (target {limit}) {detail}{'' if value <= limit else '  MISSED'}",
        flush=True,
    )
    if value > limit:
        missed.append(name)


def in_turn(name, limit, runs, first, second):
    """Alternating runs meet the same load, so the median of their ratios is steady."""
    pairs = [(first(), second()) for _ in range(runs)]
    seconds = [median(pair[side][0] for pair in pairs) for side in (0, 1)]
    peak = max(one[1] for one, _ in pairs)
    detail = f"{seconds[0]:.2f} s against {seconds[1]:.2f} s, peak {peak:.0f} MB"
    report(name, median(one[0] / other[0] for one, other in pairs), limit, "×", detail)
    return peak, pairs[0][0][2]


def speed():
    in_turn("one sheet, against the baseline", 2.7, 25, lambda: ours(*PYRAMIDS), lambda: baseline(1))
    in_turn(
        "--help, against the baseline", 2.7, 15, lambda: measure(*WORKSHEETS, "--help"), lambda: baseline(1)
    )
    many, most = (lambda count=count: ours(*PYRAMIDS, "--sheets", count) for count in (500, 5000))
    in_turn("500 sheets, against the baseline", 0.35, 7, many, lambda: baseline(500))
    peak, size = in_turn("5,000 sheets, against 500", 11, 3, most, many)
    report("5,000 sheets, peak memory", peak, 400, "MB")
    report("5,000 sheets, size of a page", size / 10_000 / 1000, 2.5, "KB")


def drills():
    columns = ["--left", "100-999", "--right", "100-999", "--form", "column", "--count", 8, "--sheets", 957]
    sums, many, most = (
        lambda flags=flags: ours("make", "drill", *flags, "--seed", 1)
        for flags in (columns, ["--sheets", 350], ["--sheets", 3500])
    )
    in_turn("957 sheets of column sums, against the baseline", 0.6, 7, sums, lambda: baseline(500))
    in_turn("350 drill sheets, against the baseline", 0.5, 7, many, lambda: baseline(500))
    peak, _ = in_turn("3,500 drill sheets, against 350", 11, 1, most, many)
    report("3,500 drill sheets, peak memory", peak, 400, "MB")
    with tempfile.TemporaryDirectory() as folder:
        flags = ["--grade", 3, "--count", 20, "--seed", 1, "--roster", class_list(folder)]
        year, month = (
            lambda days=days: ours("make", "drill", *flags, "--sheets", days) for days in (200, 20)
        )
        peak, _ = in_turn("a class's 200 days, against 20", 11, 1, year, month)
    report("a class's 200 days, peak memory", peak, 400, "MB")


def memory():
    """One process that keeps making records, each from another seed."""
    script = f"""import worksheets
for seed in range({BUILDS}):
    section = {{"puzzle": "pyramid", "rows": 4, "level": "medium", "count": 10}}
    worksheets.generate({{"seed": seed, "sheets": 50, "sections": [section]}})"""
    report(
        f"{BUILDS} builds of 500 pyramids, peak memory", measure(sys.executable, "-c", script)[1], 150, "MB"
    )


def class_list(folder):
    (path := Path(folder, "class.txt")).write_text("".join(f"Pupil {n}\n" for n in range(35)))
    return path


def breadth():
    with tempfile.TemporaryDirectory() as folder:
        roster = class_list(folder)
        seconds = median(ours("build", "pyramid-mix", "--roster", roster)[0] for _ in range(5))
        report("a named class of 35", seconds, 1.2, "s")
    puzzles = [each for each in families() if not isinstance(each, Topic)]
    levels = [("make", each.name, "--level", level) for each in puzzles for level in each.levels]
    slowest_of("family and level", levels, 3)
    topics = [each for each in families() if isinstance(each, Topic)]
    slowest_of(
        "task of a topic",
        [("make", each.name, "--task", task.name) for each in topics for task in each.tasks],
        2,
    )


def shelves():
    slowest_of("preset", [("build", each.name) for each in presets() if each.sections], 2)


def slowest_of(kind, commands, limit):
    times = {" ".join(command): ours(*command, "--sheets", 35, "--seed", 1)[0] for command in commands}
    slowest, over = max(times, key=times.get), sum(each > limit for each in times.values())
    detail = f"{slowest}; median {median(times.values()):.2f} s; {over} of {len(times)} over"
    report(f"35 sheets, the slowest {kind}", times[slowest], limit, "s", detail)


def marks():
    """A simulated class, in which each problem is missed one time in five."""
    chance = random.Random(1)
    with tempfile.TemporaryDirectory() as folder:
        section = {"puzzle": "drill", "operation": "-", "level": "auto", "count": 20}
        config = {"seed": 1, "grade": 3, "roster": [f"Pupil {n}" for n in range(35)], "sections": [section]}
        records, tables = [], []
        for week in range(10):
            earlier = {"after": records, "marks": tables} if week else {}
            record = worksheets.build(config | earlier, Path(folder, str(week)))[-1]
            rows = [
                f"{sheet['number']},{' '.join(str(n) for n in range(1, 21) if chance.random() < 0.2) or 'ok'}"
                for sheet in json.loads(record.read_bytes())["sheets"]
            ]
            record.with_suffix(".csv").write_text("\n".join(["sheet,wrong", *rows]))
            records, tables = [*records, str(record)], [*tables, str(record.with_suffix(".csv"))]
        (next_week := Path(folder, "next.yaml")).write_text(
            json.dumps(config | {"after": records, "marks": tables})
        )
        for name, command in (
            ("a class's next sheets, from ten weeks", ("build", next_week)),
            ("a class's follow-up sheets and report", ("review", records[-1], tables[-1])),
        ):
            report(name, median(ours(*command)[0] for _ in range(5)), 3, "s")


def preview():
    with subprocess.Popen(
        [*WORKSHEETS, "serve", "--port", "0", "--no-open"], stdout=subprocess.PIPE, text=True
    ) as server:
        connection = HTTPConnection(re.search(r"http://([^/]+)", server.stdout.readline())[1])
        for language in ("en", "ja"):
            times = []
            for seed in range(25):
                section = {"puzzle": "pyramid", "mix": {"easy": 4, "medium": 3, "hard": 1}}
                config = {"seed": str(seed), "language": language, "sections": [section]}
                body = json.dumps({"draft": {"name": "a", "config": config}})
                start = time.perf_counter()
                connection.request("POST", "/api/preview", body)
                assert b"data:image/png" in connection.getresponse().read()
                times.append(time.perf_counter() - start)
            report(f"a warm preview of sheet and key, {language}", median(times[5:]) * 1000, 150, "ms")
        server.terminate()


def page():
    """The one-file page that WORKSHEETS_HTML names, or else one that is built now."""
    from one_file import first_visit, warm_preview  # only this part needs Playwright

    with tempfile.TemporaryDirectory() as folder:
        path = Path(os.environ.get("WORKSHEETS_HTML") or Path(folder, "worksheets.html")).resolve()
        if not path.exists():
            subprocess.run([*WORKSHEETS, "bundle", "-o", path], check=True)
        report("the one-file page, size", path.stat().st_size / 1e6, 40, "MB")
        runs = []
        for _ in range(5):
            native = median(ours("build", "pyramid-mix")[0] for _ in range(3))
            with first_visit(path) as (opened, gallery, first):
                warm = median([warm_preview(opened) for _ in range(12)][4:])
            runs.append((gallery, first / native, first, native, warm))
    gallery, ratio, first, native, warm = map(median, zip(*runs, strict=True))
    report("the one-file page, gallery", gallery, 1, "s")
    report(
        "its first preview, against a native build", ratio, 12, "×", f"{first:.2f} s against {native:.2f} s"
    )
    report("its warm preview", warm, 200, "ms")


if __name__ == "__main__":
    compileall.compile_dir(FILES.parents[1], quiet=1)  # as installing does
    parts = {part.__name__: part for part in (speed, drills, memory, breadth, shelves, marks, preview, page)}
    for name in sys.argv[1:] or parts:
        parts[name]()
    sys.exit(bool(missed))
