"""The table as EventBridge patterns."""

from dataclasses import dataclass
from typing import Any

from eks_guardrail.events.record import Condition
from eks_guardrail.events.table import TABLE, Feed

DETAIL_TYPE = "AWS API Call via CloudTrail"

WITH_READ_EVENTS = "ENABLED_WITH_ALL_CLOUDTRAIL_MANAGEMENT_EVENTS"


@dataclass(frozen=True)
class Pattern:
    name: str
    """Letters only, and stable: it goes into a logical id."""
    description: str
    pattern: dict[str, Any]
    """The rule's `EventPattern`, with EventBridge's own keys."""
    needs_read_events: bool
    """The rule's state must be `WITH_READ_EVENTS`."""


def patterns() -> tuple[Pattern, ...]:
    """No record matches more than one."""
    feeds = dict.fromkeys(row.feed for row in TABLE)
    return tuple(Pattern(feed.name, feed.description, _pattern(feed), feed.needs_read_events) for feed in feeds)


def _pattern(feed: Feed) -> dict[str, Any]:
    rows = [row for row in TABLE if row.feed is feed]
    always = [call for row in rows if not any(row.when) for call in row.calls]
    cases: list[Condition] = [{"eventName": always}] if always else []
    cases += [{"eventName": row.calls, **condition} for row in rows for condition in row.when if condition]
    nested = [_nest(case) for case in cases]
    return {
        "source": [f"aws.{feed.service}"],
        "detail-type": [DETAIL_TYPE],
        "detail": {
            "eventSource": [f"{feed.service}.amazonaws.com"],
            # A dry run has an error code too.
            "errorCode": [{"exists": False}],
            **({"$or": nested} if len(nested) > 1 else nested[0]),
        },
    }


def _nest(condition: Condition) -> dict[str, Any]:
    root: dict[str, Any] = {}
    for path, tests in condition.items():
        *parents, leaf = path.split(".")
        node = root
        for key in parents:
            node = node.setdefault(key, {})
        node[leaf] = list(tests)
    return root
