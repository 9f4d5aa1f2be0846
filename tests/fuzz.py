"""Runs the any-input tests on fresh random inputs: python tests/fuzz.py MINUTES [pytest arguments]"""

import subprocess
import sys
import time
from pathlib import Path


def main(minutes, *arguments):
    end, rounds = time.monotonic() + float(minutes) * 60, 0
    tests = Path(__file__).with_name("test_any_input.py")
    while time.monotonic() < end:
        rounds += 1
        command = [sys.executable, "-m", "pytest", "-q", "--hypothesis-profile=fuzz", tests, *arguments]
        if subprocess.run(command, check=False).returncode:
            sys.exit(f"Round {rounds} found a fault. Mend it, and make its input a test.")
    print(f"{rounds} rounds found nothing.")


if __name__ == "__main__":
    main(*sys.argv[1:])
