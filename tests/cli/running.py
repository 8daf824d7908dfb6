"""Runs the CLI in this process, as a user would in an empty folder."""

import json
from pathlib import Path
from typing import NamedTuple

import pytest

from eks_guardrail_cli.main import run


class Result(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def report(self):
        return json.loads(self.out)

    @property
    def prose(self):
        """The output with its wrapping undone."""
        return " ".join(self.out.split())

    @property
    def refusal(self):
        assert (self.code, self.out, self.err.count("\n")) == (2, "", 1), self
        return self.err


class Cli:
    def __init__(self, capsys):
        self._capsys = capsys

    def __call__(self, *arguments):
        return Result(run([str(each) for each in arguments]), *self._capsys.readouterr())

    def scan(self, account, *arguments):
        Path("snapshot.json").write_text(json.dumps(account.document))
        return self("scan", "--snapshot", "snapshot.json", *arguments)


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    for name in ("FORCE_COLOR", "NO_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(name, raising=False)
    return Cli(capsys)
