"""One look, and the test that two looks agree."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property

from eks_guardrail.controllers.node_groups import NodeGroup, node_groups
from eks_guardrail.model.report import Report
from eks_guardrail.model.settings import Settings
from eks_guardrail.model.snapshot import Part, Snapshot
from eks_guardrail.model.work import Touch

ERASURE = "discovery-tag-erased"
KUBERNETES = "KubernetesObjects/"
"""Before a cluster's name, in a snapshot's `unread`."""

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
    touches: Callable[[Iterable[str], str], Iterable[Touch]]
    """The calls on some resources of a cluster. It is asked only about what is going to be told."""
    hears_karpenter: Callable[[], bool]
    """Whether the absence of one of Karpenter's calls means that it is no longer made."""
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

    @cached_property
    def node_groups(self) -> Mapping[str, list[NodeGroup]]:
        return node_groups(self.snapshot)

    @cached_property
    def tearing_down(self) -> set[str]:
        """The clusters that are deleting a node group, in which no erasure is a finding."""
        return {name for name, groups in self.node_groups.items() if any(each.deleting for each in groups)}

    def failed_to_read_objects(self, cluster: str) -> bool:
        return KUBERNETES + cluster in self.snapshot.unread


def is_listed(snapshot: Snapshot, resource: str) -> bool:
    return snapshot.knows(_LISTED_IN[resource.partition("-")[0]])
