"""Notices when the guardrail stays blind to something."""

import zlib
from collections.abc import Iterator, Mapping
from datetime import datetime, timedelta

from eks_guardrail.lifecycle.sight import KUBERNETES, Sight
from eks_guardrail.model.finding import Severity
from eks_guardrail.model.notice import Announcement
from eks_guardrail.model.snapshot import Snapshot

PATIENCE = timedelta(minutes=10)
"""Throttling, lagging reads and AWS's own errors pass by themselves, and are nobody's to act on."""

_RULE = "rule/"


def is_complete(snapshot: Snapshot) -> bool:
    """Whether AWS showed everything. A dead Kubernetes endpoint must not make every message cost a full read."""
    return all(key.startswith(KUBERNETES) for key in snapshot.unread)


def throttled_since(failing: Mapping[str, datetime], snapshot: Snapshot) -> datetime | None:
    """Since when the reads that AWS throttled in this look have been failing."""
    throttled = (key for key, why in snapshot.unread.items() if why.endswith(": throttled") and key in failing)
    return min((failing[key] for key in throttled), default=None)


def advance(failing: Mapping[str, datetime], sight: Sight) -> tuple[dict[str, datetime], dict[str, str]]:
    """Since when each thing has been unknown, and the reasons of those that have been so for long enough to tell."""
    reasons = _reasons(sight)
    since = {key: failing.get(key, sight.at) for key in reasons}
    lasting = {}
    for key, reason in reasons.items():
        if key.startswith(KUBERNETES):
            if sight.confirms(since[key]):
                lasting[key] = reason
        elif sight.at - since[key] >= PATIENCE:
            lasting[key] = reason
        else:
            sight.look_again(sight.at + sight.settle)
    return since, lasting


def _reasons(sight: Sight) -> dict[str, str]:
    snapshot = sight.snapshot
    reasons = {}
    for key, reason in snapshot.unread.items():
        if not key.startswith(KUBERNETES):
            reasons[key] = reason
        elif sight.settings.guards(_cluster(key)):
            # Each refusal has its own remedy: once a 401 is mended, the 403 behind it is news.
            reasons[f"{key}/{zlib.crc32(reason.encode()):08x}"] = reason
    if is_complete(snapshot):
        reasons |= {_RULE + each.rule: each.reason for each in sight.report.unchecked if each.gap == "verdict"}
    return reasons


def _cluster(key: str) -> str:
    return key.split("/")[1]


def announcements(lasting: Mapping[str, str], vpc_id: str) -> Iterator[Announcement]:
    unknown = "Until then, the findings that rest on it are neither opened nor resolved."
    for key, reason in sorted(lasting.items()):
        if key.startswith(KUBERNETES):
            title = f"The guardrail cannot read Kubernetes in {_cluster(key)}"
            yield Announcement(title, f"{reason[:1].upper()}{reason[1:]}.\n{unknown}", Severity.WARNING)
    if rules := [f"{key.removeprefix(_RULE)}: {why}" for key, why in sorted(lasting.items()) if key.startswith(_RULE)]:
        remedy = "`eks-guardrail scan --save FILE` shows the same, and saves what a bug report needs."
        yield Announcement(f"The guardrail cannot fully check {vpc_id}", "\n".join([*rules, remedy]), Severity.WARNING)
    if calls := sorted({reason for key, reason in lasting.items() if not key.startswith((KUBERNETES, _RULE))}):
        remedy = (
            "If access is denied, look for a service control policy or permissions boundary on the guardrail's roles. "
            "If it is throttled, the guardrail catches up by itself. Until the reads work, it fixes nothing, and the "
            "findings that rest on them are neither opened nor resolved. Other VPCs may be affected too."
        )
        yield Announcement(
            f"The guardrail keeps failing to read {vpc_id}", "\n".join([*calls, remedy]), Severity.WARNING
        )
