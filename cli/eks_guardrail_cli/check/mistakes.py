"""The files that are easy to take for what `check` reads, each with what to run instead."""

import re
from typing import Any

from eks_guardrail.model.errors import InputError
from eks_guardrail_cli.check.fields import RENDER_FIRST

PLAN_KEYS = frozenset({"planned_values", "resource_changes"})

_MAKE_A_PLAN = "run `terraform plan -out=tfplan`, then `terraform show -json tfplan | eks-guardrail check -`"
_SIGNS = (
    (r'\A\s*\{"@level"', f"this is the log of `terraform plan -json`, not the plan; {_MAKE_A_PLAN}"),
    (r"\A\[command\]", "this is the output of setup-terraform's wrapper; set `terraform_wrapper: false`"),
    (
        r"(?:Terraform|OpenTofu) will perform the following|No changes\.\S* Your",
        f"this is a plan as text; {_MAKE_A_PLAN}",
    ),
    (
        r'(?m)^(?:(?:resource|module|provider|variable) "[\w-]+"|terraform \{)',
        f"this is Terraform source; {_MAKE_A_PLAN}",
    ),
    (r'\A(?!\s*\{\s*")(?s:.*?)(?:\{\{|(?m:^)\{%|(?m:^)%\{)', RENDER_FIRST),
)


def refuse_archive(content: bytes, name: str) -> None:
    if content.startswith(b"PK\x03\x04"):
        raise InputError(f"{name} is a binary plan; run `terraform show -json PLAN | eks-guardrail check -`")


def likely_cause(text: str, name: str) -> InputError | None:
    """Why a text is not the JSON or YAML that it should be."""
    return next((InputError(f"{name}: {cause}") for sign, cause in _SIGNS if re.search(sign, text)), None)


def refuse_look_alike(data: Any, text: str, name: str) -> None:
    if isinstance(data, str) and data[:20] in text[:100] and (error := likely_cause(text, name)):
        raise error  # To YAML, much prose is one long value.
    if not isinstance(data, dict) or not PLAN_KEYS.isdisjoint(data):
        return
    if "@level" in data:
        raise InputError(f"{name}: {_SIGNS[0][1]}")
    if "encrypted_data" in data:
        raise InputError(f"{name} is encrypted by OpenTofu; run `tofu show -json PLAN | eks-guardrail check -`")
    if {"lineage", "serial"} <= data.keys() or ("format_version" in data and ("values" in data or len(data) < 3)):
        raise InputError(f"{name} is a Terraform state, not a plan; {_MAKE_A_PLAN}")
