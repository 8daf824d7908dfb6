"""Findings, and what went unchecked, for the terminal."""

from collections.abc import Iterable, Sequence

from eks_guardrail.model.finding import Finding
from eks_guardrail.model.report import Unchecked
from eks_guardrail.model.snippets import aws_commands
from eks_guardrail_cli.terminal import Page
from eks_guardrail_cli.wording import by_reason

STYLES = {
    "error": "bold red",
    "warning": "bold yellow",
    "info": "bold cyan",
    "unchecked": "bold magenta",
    "ok": "bold green",
}


def label_of(finding: Finding) -> tuple[str, str]:
    return ("MUTED", "dim") if finding.muted else (finding.severity.upper(), STYLES[finding.severity])


def add_title(page: Page, finding: Finding) -> None:
    page.line()
    page.text(f"{finding.cluster}: {finding.title}", label_of(finding), " ", style="dim" if finding.muted else "bold")
    page.text(f"{finding.rule}, finding {finding.id}", "  ", style="dim")


def add_finding(page: Page, finding: Finding, region: str, *, where: str = "") -> None:
    """`where` says what file or address the finding comes from."""
    add_title(page, finding)
    if where:
        page.text(where, "  ", style="cyan")
    if finding.muted:
        return
    page.text(finding.message, "  ")
    if finding.fix:
        page.line("  ", ("Fix now", "bold green"))
        for command in aws_commands(finding.fix, region):
            page.line("    ", (command, "green"))
    page.line("  ", ("For good" if finding.fix else "What to do", "bold"))
    page.text(finding.advice, "    ")


def add_findings(page: Page, findings: Iterable[Finding], region: str) -> None:
    for finding in sorted(findings, key=lambda each: each.muted):
        add_finding(page, finding, region)


def add_unchecked(page: Page, unchecked: Sequence[Unchecked]) -> None:
    if unchecked:
        page.heading(("UNCHECKED", STYLES["unchecked"]))
    for reason, rules in by_reason(unchecked).items():
        page.text(reason, "  ")
        page.text(", ".join(rules), "    ", style="dim")
