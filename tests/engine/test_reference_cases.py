import subprocess
import sys
from pathlib import Path


def test_every_reference_case_gets_its_verdict(shared):
    command = Path(sys.executable).with_name("eks-guardrail")
    run = subprocess.run([sys.executable, shared / "cases/check", "--command", command], capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
