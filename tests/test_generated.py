import re

import jsonschema
import pytest
import yaml

from tests.generated import FILES, ROOT
from tests.generated.settings_schema import schema


@pytest.mark.parametrize("name", FILES)
def test_the_committed_file_is_current(name):
    assert (ROOT / name).read_text(encoding="utf-8") == FILES[name](), "run `make docs`"


def test_the_picture_loads_nothing():
    assert re.findall(r"https?://[^\"]+", FILES["docs/scan.svg"]()) == ["http://www.w3.org/2000/svg"]


@pytest.mark.parametrize(
    ("text", "valid"),
    [
        ("", True),
        ("environments: [{account: 111122223333, region: us-west-2, auto_remediate: true}]", True),
        ("clusters: {prod: {kubernetes: {}, target_security_group_tags: {node: true}}}", True),
        ("auto_remediate: [discovery-tag-erased]", True),
        ("auto_remediate: [efa-spans-zones]", False),
        ("auto_remediat: true", False),
        ("mutes: [{reason: noisy}]", False),
        ("clusters: {prod: {controler: legacy-provider}}", False),
        ("environments: [{account: 111122223333, region: us-west-2, settle_seconds: 901}]", False),
    ],
)
def test_the_schema_tells_an_editor_what_is_wrong(text, valid):
    jsonschema.Draft202012Validator.check_schema(schema())
    assert jsonschema.Draft202012Validator(schema()).is_valid(yaml.safe_load(text)) == valid
