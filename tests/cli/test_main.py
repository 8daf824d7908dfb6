import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from eks_guardrail.rules import RULES
from tests.generated import ROOT

EXAMPLE = ROOT / "examples/snapshot.json"
HEAVY = {"aws_cdk", "boto3", "botocore", "jinja2", "jsii", "pydantic", "rich", "yaml"}
LIST_MODULES = """
import atexit, sys
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
from eks_guardrail_cli.main import main
main()
"""


@pytest.mark.parametrize(
    ("arguments", "settings", "needed"),
    [
        (["--help"], "emails: [a@example.com]", set()),
        (["scan", "--snapshot", EXAMPLE, "--format", "json"], None, set()),
        (["scan", "--snapshot", EXAMPLE], None, {"rich"}),
        (["scan", "--snapshot", EXAMPLE, "--format", "json"], "# nothing yet", {"yaml"}),
        (["scan", "--snapshot", EXAMPLE, "--format", "html"], "settle_seconds: 5", {"jinja2", "pydantic", "yaml"}),
    ],
)
def test_a_command_loads_only_what_it_needs(tmp_path, arguments, settings, needed):
    if settings:
        (tmp_path / "guardrail.yaml").write_text(settings)
    run = subprocess.run([sys.executable, "-c", LIST_MODULES, *arguments], cwd=tmp_path, capture_output=True, text=True)
    assert run.stdout
    assert HEAVY & set(run.stderr.split()) == needed


def process(*arguments, before="", **options):
    code = f"from eks_guardrail_cli import main\n{before}\nmain.main()"
    return subprocess.run([sys.executable, "-c", code, *arguments], stderr=subprocess.PIPE, text=True, **options)


@pytest.mark.parametrize("form", ["table", "json", "html"])
def test_a_closed_pipe_is_quiet_and_no_verdict(form):
    reading, writing = os.pipe()
    os.close(reading)
    run = process("scan", "--snapshot", EXAMPLE, "--format", form, stdout=writing)
    os.close(writing)
    assert (run.returncode, run.stderr) == (141, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("form", ["table", "json", "html"])
def test_a_full_disk_is_one_line(form):
    with Path("/dev/full").open("w") as full:
        run = process("scan", "--snapshot", EXAMPLE, "--format", form, stdout=full)
    assert (run.returncode, run.stderr) == (2, "eks-guardrail: No space left on device\n")


def test_a_bug_does_not_pass_for_a_finding():
    run = process(before="main.run = lambda: 1 / 0")
    assert (run.returncode, "ZeroDivisionError" in run.stderr) == (2, True)


def test_a_path_that_the_system_refuses(cli):
    assert "File name too long" in cli("check", "a" * 300, "--snapshot", EXAMPLE).refusal


def test_version(cli):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert cli("--version") == (0, f"eks-guardrail {version}\n", "")


def test_no_command_shows_the_help_and_a_wrong_one_the_nearest(cli):
    assert (cli().code, "Commands:" in cli().err) == (2, True)
    assert "'scan'" in cli("scna").refusal


def test_the_shell_completes_rule_names(cli, monkeypatch, capsys):
    monkeypatch.setenv("_EKS_GUARDRAIL_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", "eks-guardrail explain efa-")
    monkeypatch.setenv("COMP_CWORD", "2")
    with pytest.raises(SystemExit):
        cli()
    assert sorted(capsys.readouterr().out.split()) == ["efa-security-group-rules", "efa-spans-zones"]


@pytest.mark.parametrize("rule", RULES)
def test_explain(cli, rule):
    result = cli("explain", rule.upper())
    assert (result.code, rule in result.out, len(result.prose) > 200) == (0, True, True)
    assert rule in cli("explain").out


def test_explain_an_unknown_rule(cli):
    assert "did you mean missing-reference?" in cli("explain", "missing-ref").refusal
    assert "`eks-guardrail explain` lists them" in cli("explain", "\x1b\nzzz").refusal
