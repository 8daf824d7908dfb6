"""What the sweep tells people of the account as a whole, each thing once."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from eks_guardrail.inventory.trail import Coverage
from eks_guardrail.model.finding import Severity
from eks_guardrail.model.notice import Announcement
from eks_guardrail.model.settings import Settings
from eks_guardrail.routing.directory import Directory

FAILURES_BEFORE_ALERT = 3
_MAX_CLUSTERS_NAMED = 30


@dataclass
class AccountNews:
    announcements: list[Announcement] = field(default_factory=list)
    conditions: dict[str, Any] = field(default_factory=dict)
    """What to remember, once the announcements are out."""


def account_news(before: Mapping[str, Any], directory: Directory, trail: Coverage, settings: Settings) -> AccountNews:
    news = AccountNews()
    if directory.listed and not before.get("introduced"):
        news.announcements.append(_introduction(directory, trail, settings))
        news.conditions["introduced"] = True

    if trail.writes != "unknown" and (missing := trail.writes == "no") != before.get("trail_missing", False):
        news.announcements.append(_trail_missing(settings) if missing else _TRAIL_BACK)
        news.conditions["trail_missing"] = missing

    if trail.writes == "yes" and trail.reads != "unknown":
        logged = trail.reads == "yes"
        if before.get("reads_logged") and not logged:
            news.announcements.append(_READS_GONE)
        if logged != before.get("reads_logged", False):
            news.conditions["reads_logged"] = logged

    reads = (
        ("cluster_failures", directory.failure, _clusters_unreadable),
        ("trail_failures", trail.reason if trail.writes == "unknown" else "", _trail_unknown),
    )
    for key, failure, announce in reads:
        streak = min(before.get(key, 0) + 1, FAILURES_BEFORE_ALERT) if failure else 0
        if streak != before.get(key, 0):
            news.conditions[key] = streak
            if streak == FAILURES_BEFORE_ALERT:
                news.announcements.append(announce(failure))
    return news


def _introduction(directory: Directory, trail: Coverage, settings: Settings) -> Announcement:
    hosted = {name: each for name, each in sorted(directory.clusters.items()) if each.vpc_id}
    guarded = [f"{name} ({each.vpc_id})" for name, each in hosted.items() if settings.guards(name)]
    lines = [f"Guarded: {_listed(guarded)}."] if guarded else ["A new cluster is picked up by itself."]
    if left_out := [name for name in hosted if not settings.guards(name)]:
        lines.append(f"Left out by the settings: {_listed(left_out)}.")
    if directory.failure:
        lines.append(f"Some clusters could not be read ({directory.failure}).")
    elif absent := sorted({*settings.include_clusters, *settings.clusters} - directory.clusters.keys()):
        lines.append(f"Named in the settings, but not in this region: {_listed(absent)}.")
    lines.append(_mode(settings))
    lines.append(f"Besides following events, it looks at every cluster {_sweep_interval(settings)}.")
    if trail.writes == "unknown":
        lines.append(f"It could not tell whether a CloudTrail trail logs this region ({trail.reason}).")
    elif (trail.writes, trail.reads) == ("yes", "no"):
        lines.append("No trail logs read events, so only Kubernetes access can show what Karpenter asks for.")
    count = {0: "no cluster yet", 1: "1 cluster"}.get(len(guarded), f"{len(guarded)} clusters")
    return Announcement(f"Guarding {count}", "\n".join(lines))


def _mode(settings: Settings) -> str:
    if not settings.auto_remediate:
        return "Auto-remediation is off: it alerts, and changes nothing."
    if settings.auto_remediate is True:
        return "Auto-remediation is on: it applies every safe fix."
    return f"Auto-remediation is on for {', '.join(settings.auto_remediate)}."


def _listed(names: list[str]) -> str:
    rest = len(names) - _MAX_CLUSTERS_NAMED
    return ", ".join(names[:_MAX_CLUSTERS_NAMED]) + (f" and {rest} more" if rest > 0 else "")


def _sweep_interval(settings: Settings) -> str:
    return "every minute" if settings.sweep_minutes == 1 else f"every {settings.sweep_minutes} minutes"


def _trail_missing(settings: Settings) -> Announcement:
    text = (
        f"Without one, no event arrives. Only the sweep finds a fault, {_sweep_interval(settings)}, and an alert "
        "cannot say who made the change.\n"
        "Start a trail that logs management events here. An organization's trail counts."
    )
    return Announcement("No CloudTrail trail logs this region's changes", text, Severity.WARNING)


_TRAIL_BACK = Announcement("CloudTrail now logs this region's changes", "Changes are judged as they happen.")
_READS_GONE = Announcement(
    "CloudTrail no longer logs this region's read events",
    "Only Kubernetes access can now show what Karpenter asks for. A finding from its calls stays open.",
)


def _clusters_unreadable(failure: str) -> Announcement:
    text = (
        f"The last {FAILURES_BEFORE_ALERT} sweeps failed with {failure}. An unread cluster is not guarded.\n"
        "Look for a service control policy or a permissions boundary that denies the call to the stack's roles."
    )
    return Announcement("The guardrail cannot read this region's clusters", text, Severity.ERROR)


def _trail_unknown(failure: str) -> Announcement:
    text = (
        f"The last {FAILURES_BEFORE_ALERT} sweeps could not tell ({failure}), so no alert will come if logging stops.\n"
        "`eks-guardrail status` shows when the last event arrived."
    )
    return Announcement("Whether CloudTrail logs this region is unknown", text, Severity.WARNING)
