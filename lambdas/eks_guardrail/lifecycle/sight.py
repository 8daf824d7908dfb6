"""One look, and the test that two looks agree."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from eks_guardrail.model.report import Report
from eks_guardrail.model.settings import Settings
from eks_guardrail.model.snapshot import Part, Snapshot
from eks_guardrail.model.work import Caller

ERASURE = "discovery-tag-erased"

_LISTED_IN = {"sg": Part.GROUPS, "subnet": Part.SUBNETS, "vpc": Part.VPCS}


@dataclass(frozen=True)
class Sight:
    vpc_id: str
    at: datetime
    """When the read began."""
    snapshot: Snapshot
    report: Report
    settings: Settings
    muted: frozenset[str]
    """The findings that the ledger's mutes hold."""
    mute_ends: Mapping[str, datetime]
    callers: Callable[[Sequence[str], str], Mapping[str, Caller]]
    """Who last touched each of some resources of a cluster. It is asked only about what is going to be told."""
    deadlines: list[datetime] = field(default_factory=list)
    """When another look would confirm something that this one left open."""

    @property
    def settle(self) -> timedelta:
        return timedelta(seconds=self.settings.settle_seconds)

    def confirms(self, since: datetime) -> bool:
        """Whether this is the second look for what looks have agreed on `since`. If not, it asks for that look."""
        if since < self.at and self.at - since >= self.settle:
            return True
        self.look_again(since + self.settle)
        return False

    def look_again(self, at: datetime) -> None:
        self.deadlines.append(at)

    def knows(self, resource: str) -> bool:
        """Whether the list that would hold a security group, subnet or VPC was read."""
        return is_listed(self.snapshot, resource)

    def is_deleted(self, cluster: str) -> bool:
        found = self.snapshot.clusters.get(cluster)
        if found is None:
            return self.snapshot.knows(Part.CLUSTERS)
        return found.vpc_id not in (None, self.vpc_id)

    def last_caller(self, cluster: str, *choices: Iterable[str], after: datetime | None = None) -> Caller | None:
        """Who last touched any of the first choice of resources that someone touched."""
        # CloudTrail's times are whole seconds.
        earliest = after and after.replace(microsecond=0)
        for resources in choices:
            touched = self.callers(sorted(set(resources)), cluster).values()
            if recent := [caller for caller in touched if earliest is None or caller.at >= earliest]:
                return max(recent, key=lambda caller: caller.at)
        return None


def is_listed(snapshot: Snapshot, resource: str) -> bool:
    return snapshot.knows(_LISTED_IN[resource.partition("-")[0]])
