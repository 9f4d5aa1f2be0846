import csv
import json

import pytest

import worksheets
from tests.support import cli, config


class Week:
    """A build whose sheets can be marked."""

    def __init__(self, folder, record):
        self.folder, self.record, self.name = folder, record, record.stem
        self.sheets = json.loads(record.read_text(encoding="utf-8"))["sheets"]

    def marked(self, wrong):
        """`wrong` gives a sheet's entry, or the numbers of its missed problems."""
        path = self.folder / f"{self.name}-marks.csv"
        with path.open("w", encoding="utf-8", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(["sheet", "code", "name", "wrong"])
            for sheet in self.sheets:
                entry = wrong(sheet)
                entry = entry if isinstance(entry, str) else " ".join(map(str, entry)) or "ok"
                writer.writerow(
                    [sheet["number"], sheet.get("code"), (sheet["pupil"] or {}).get("name"), entry]
                )
        return path

    def review(self, *arguments):
        return cli("review", self.record, *arguments, "-o", self.folder)

    def reviewed(self, *arguments):
        run = self.review(*arguments)
        assert run.status == 0, run.err
        return Week(self.folder, self.folder / run.out.splitlines()[2])


@pytest.fixture
def week(tmp_path):
    def built(*sections, record=None, **top):
        return Week(tmp_path, record or worksheets.build(config(*sections, **top), tmp_path)[-1])

    return built
