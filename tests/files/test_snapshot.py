import io
import json
import sys

import pytest

from eks_guardrail.files import bounded, snapshot
from eks_guardrail.model.errors import InputError
from tests.accounts import Account


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_any_unicode_encoding_reads_the_same(tmp_path, encoding):
    account = Account()
    account.tag(["vpc-main"], {"Name": "Zürich"})
    (tmp_path / "s.json").write_text(json.dumps(account.document, ensure_ascii=False), encoding)
    document, parsed = snapshot.load(tmp_path / "s.json")
    assert (document, parsed.vpcs["vpc-main"].tags) == (account.document, {"Name": "Zürich"})


@pytest.mark.parametrize(
    ("content", "error"),
    [
        (b"\n", "s.json is empty"),
        (b'{"Version": 1, "Clusters": [', "s.json:1:29: not valid JSON: it ends too early"),
        (b'{"Version": 1,\n}', "remove the comma"),
        (b"// ours\n{}", "JSON has no comments"),
        (b'{"Account": "Z\xfcrich"}', "save it as UTF-8"),
        pytest.param(b"[" * 1_000_000, "nested too deeply", id="deep"),
        pytest.param(b"1" * 10_000, "too many digits", id="long-number"),
        (b"[]", "s.json: not a snapshot"),
        (b'{"Version": 1, "Subnets": [{}]}', r"s.json: Subnets\[0\] has no 'SubnetId'"),
    ],
)
def test_a_broken_file_names_its_cause(tmp_path, content, error):
    (tmp_path / "s.json").write_bytes(content)
    with pytest.raises(InputError, match=error):
        snapshot.load(tmp_path / "s.json")


def test_a_missing_file_or_folder(tmp_path):
    with pytest.raises(InputError, match=r"cannot read .*No such file"):
        snapshot.load(tmp_path / "absent.json")
    with pytest.raises(InputError, match=r"cannot write .*No such file"):
        snapshot.save(tmp_path / "absent/s.json", Account().document)


def test_standard_input_is_bounded_too(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b" " * bounded.MB)))
    assert len(bounded.read(bounded.STANDARD_INPUT, 1)) == bounded.MB
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b" " * (bounded.MB + 1))))
    with pytest.raises(InputError, match="standard input is larger than the limit of 1 MB"):
        bounded.read(bounded.STANDARD_INPUT, 1)
