"""The result of judging one snapshot."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from eks_guardrail.model.finding import Finding

Scheme = Literal["internet-facing", "internal"]


@dataclass(frozen=True, order=True)
class Unchecked:
    """Something that a failed read or a crash kept from being judged."""

    rule: str
    reason: str
    cluster: str = ""
    """Empty when it holds for every cluster."""
    gap: Literal["verdict", "kubernetes", "fix"] = "verdict"
    """`kubernetes`: only the cluster's objects went unjudged. `fix`: the verdict stands, but no fix can be offered."""

    def to_json(self) -> dict[str, Any]:
        return {"rule": self.rule, "reason": self.reason, "cluster": self.cluster or None}


@dataclass(frozen=True)
class Landing:
    """Where a new load balancer of one scheme would land."""

    subnets: tuple[str, ...]
    passed_over: Mapping[str, str]
    """Every other subnet of the VPC, with the reason."""
    known: bool = True


@dataclass(frozen=True)
class GroupMeeting:
    """Security groups that share an interface, now or at the next launch."""

    groups: tuple[str, ...]
    tagged: tuple[str, ...]
    nodes: int
    users: tuple[str, ...]
    """Node groups and Kubernetes objects, in words: `node group gpu`."""


@dataclass(frozen=True)
class ClusterReport:
    name: str
    vpc_id: str
    controller: str
    """The controller that was assumed, in words."""
    landings: Mapping[Scheme, Landing]
    meetings: tuple[GroupMeeting, ...]
    kubernetes_known: bool

    def to_json(self) -> dict[str, Any]:
        return {
            "name": self.name,
            "vpc_id": self.vpc_id,
            "controller": self.controller,
            "load_balancer_subnets": {scheme: list(each.subnets) for scheme, each in self.landings.items()},
            "passed_over_subnets": {scheme: dict(each.passed_over) for scheme, each in self.landings.items()},
        }


@dataclass(frozen=True)
class Report:
    findings: tuple[Finding, ...]
    """Errors first. Includes info and muted findings."""
    clusters: tuple[ClusterReport, ...]
    """The clusters that were judged."""
    unchecked: tuple[Unchecked, ...]

    def could_see(self, finding: Finding) -> bool:
        """Whether this report would hold the finding if its cause were still there. If not, its absence is unknown."""
        cluster = next((each for each in self.clusters if each.name == finding.cluster), None)
        if cluster is None or (finding.source == "kubernetes" and not cluster.kubernetes_known):
            return False
        return not any(
            each.gap == "verdict" and each.rule == finding.rule and each.cluster in ("", finding.cluster)
            for each in self.unchecked
        )

    def to_json(self) -> dict[str, Any]:
        return {
            "findings": [each.to_json() for each in self.findings],
            "clusters": [each.to_json() for each in self.clusters],
            "unchecked": [each.to_json() for each in self.unchecked],
        }
