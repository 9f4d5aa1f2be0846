import json

import jsonschema
import pytest
import yaml

from tests.support import ROOT, cli
from worksheets.config.layout import Layout
from worksheets.config.schema import config_schema, layout_schema


@pytest.mark.parametrize(("folder", "schema"), [("configs", config_schema), ("layouts", layout_schema)])
def test_bundled_files_are_plain_yaml_that_fits_the_schema(folder, schema):
    jsonschema.Draft7Validator.check_schema(schema())
    validator = jsonschema.Draft7Validator(schema())
    for path in (ROOT / folder).rglob("*.yaml"):
        validator.validate(yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


@pytest.mark.parametrize(
    "section", [{"puzzle": "piramid"}, {"puzzle": "pyramid", "rows": 99}, {"puzzle": "pyramid", "x": 1}]
)
def test_the_schema_refuses_mistakes(section):
    assert not jsonschema.Draft7Validator(config_schema()).is_valid({"sections": [section]})


def test_init_writes_a_config_that_builds_and_names_its_schema(tmp_path):
    assert cli("init", "-o", tmp_path).status == 0
    first_line = (tmp_path / "worksheet.yaml").read_text(encoding="utf-8").splitlines()[0]
    assert (
        json.loads((tmp_path / first_line.split("$schema=")[1]).read_text())["properties"]
        == config_schema()["properties"]
    )
    assert cli("check", tmp_path).status == 0
    (tmp_path / "worksheet.yaml").write_text("mine")
    assert "worksheet-2.yaml" in cli("init", "-o", tmp_path).out
    assert (tmp_path / "worksheet.yaml").read_text() == "mine"


def test_the_standard_layout_spells_out_the_defaults():
    stated = Layout.read(yaml.safe_load((ROOT / "layouts/standard.yaml").read_bytes()))
    assert stated.written() == Layout.read({}).written()
