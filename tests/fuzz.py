"""Runs the any-input tests on fresh random inputs: python tests/fuzz.py MINUTES [pytest arguments]"""

import subprocess
import sys
import time
from pathlib import Path

# A test that takes ten minutes has hung, and the place where it did is printed.
OPTIONS = [
    "--hypothesis-profile=fuzz",
    "-o",
    "faulthandler_timeout=600",
    "-o",
    "faulthandler_exit_on_timeout=1",
]


def main(minutes, *arguments):
    end, rounds = time.monotonic() + float(minutes) * 60, 0
    tests = sorted(Path(__file__).parent.glob("test_any_*.py"))
    while time.monotonic() < end:
        rounds += 1
        command = [sys.executable, "-m", "pytest", "-q", *OPTIONS, *tests, *arguments]
        if subprocess.run(command, check=False).returncode:
            sys.exit(f"Round {rounds} found a fault. Mend it, and make its input a test.")
    print(f"{rounds} rounds found nothing.")


if __name__ == "__main__":
    main(*sys.argv[1:], "--thorough")
