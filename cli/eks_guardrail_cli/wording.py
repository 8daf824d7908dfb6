"""Phrases that the terminal and the HTML page share."""

from collections import Counter
from collections.abc import Iterable

from eks_guardrail.model.finding import Finding, Severity
from eks_guardrail.model.report import Unchecked
from eks_guardrail.model.spelling import count


def tally(findings: Iterable[Finding]) -> str:
    """For example `1 error, 2 warnings, 1 muted`."""
    counts = Counter("muted" if each.muted else each.severity.value for each in findings)
    alerting = [count(counts[kind], kind) for kind in (Severity.ERROR, Severity.WARNING) if counts[kind]]
    quiet = [f"{counts[kind]:,} {kind}" for kind in (Severity.INFO, "muted") if counts[kind]]
    return ", ".join((alerting or ["no errors or warnings"]) + quiet)


def mood(findings: Iterable[Finding], unchecked: bool) -> str:
    """What colours a summary: `error`, `warning`, `unchecked` or `ok`."""
    alerting = [each.severity for each in findings if each.alerts]
    if alerting:
        return max(alerting, key=lambda each: each.rank).value
    return "unchecked" if unchecked else "ok"


def by_reason(unchecked: Iterable[Unchecked]) -> dict[str, list[str]]:
    """One failed read keeps many rules from judging, and is said once: the rules, by the reason."""
    rules: dict[str, dict[str, None]] = {}
    for each in unchecked:
        reason = f"{each.cluster}: {each.reason}" if each.cluster else each.reason
        rules.setdefault(reason, {})[each.rule] = None
    return {reason: list(names) for reason, names in rules.items()}
