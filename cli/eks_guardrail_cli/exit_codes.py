"""The exit codes that users script against."""

from collections.abc import Iterable
from enum import StrEnum

from eks_guardrail.model.finding import Finding, Severity

CLEAN = 0
FOUND = 1
BAD_INPUT = 2
UNCHECKED = 3
CLOSED_PIPE = 141  # What a shell reports for any program whose reader has left.


class FailOn(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    UNCHECKED = "unchecked"


def exit_code(findings: Iterable[Finding], fail_on: FailOn, *, unchecked: bool) -> int:
    if any(each.alerts and (each.severity is Severity.ERROR or fail_on is not FailOn.ERROR) for each in findings):
        return FOUND
    return UNCHECKED if unchecked and fail_on is FailOn.UNCHECKED else CLEAN
