"""Whose Karpenter made a Describe call, and what is remembered of the call."""

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta

from eks_guardrail.controllers.attribution import named_clusters
from eks_guardrail.events.hint import Ask, Kind
from eks_guardrail.events.known import KnownCluster
from eks_guardrail.model.settings import Settings
from eks_guardrail.model.snapshot import Snapshot
from eks_guardrail.model.tags import KARPENTER_DISCOVERY

REMEMBERED_FOR = timedelta(minutes=20)
"""Karpenter asks for its groups every 5 minutes, so two lost events in a row resolve nothing."""


@dataclass(frozen=True)
class Request:
    """The latest of a series of equal calls."""

    kind: Kind
    ids: tuple[str, ...]
    role: str
    clusters: tuple[str, ...]
    """Whose it may be. A finding is raised on the first."""
    asked_at: datetime
    looked_at: datetime | None
    """The time of the last call that led to a look. None while one is owed."""

    def vouched_for(self, deletions: Mapping[str, datetime]) -> list[str]:
        """Leaves out what was deleted since the call: the node class may well have dropped it first."""
        return [each for each in self.ids if deletions.get(each, self.asked_at) <= self.asked_at]

    def is_news(self, deletions: Mapping[str, datetime]) -> bool:
        if self.looked_at is None:
            return True
        return any(self.looked_at < deletions[each] <= self.asked_at for each in self.ids if each in deletions)


def by_identity(ask: Ask, clusters: Collection[KnownCluster]) -> list[KnownCluster]:
    """The clusters that the caller's credentials allow: none, if they come from a cluster outside EKS."""
    hosts = [each for each in clusters if each.vpc_id]
    if ask.provider:
        return [each for each in hosts if each.issuer == ask.provider] or [each for each in hosts if not each.issuer]
    # Pod Identity names a session `eks-<cluster>-<pod>-<uuid>`. It also fits a cluster whose name starts the true one.
    named = [each for each in hosts if ask.session.startswith(f"eks-{each.name}-")]
    exact = [each for each in named if ask.session.startswith(f"eks-{each.name}-karpenter")]
    return exact or named or hosts


def series(ask: Ask, candidates: Iterable[KnownCluster]) -> str:
    """The same for every repeat of a call, also after the pod restarts, but not for two clusters that share a role."""
    named = sorted(each.name for each in candidates if ask.session.startswith(f"eks-{each.name}-"))
    parts = (ask.caller.principal, ask.provider, named, ask.kind, ask.ids)
    return hashlib.blake2b(ascii(parts).encode(), digest_size=12).hexdigest()


def narrow(
    ask: Ask, candidates: Sequence[KnownCluster], found: Snapshot, others: Iterable[Request]
) -> Sequence[KnownCluster]:
    """Each clue, the best first, narrows the candidates unless it would leave none. `found` has the ids that exist."""
    existing = [each for name in ask.ids if (each := found.groups.get(name) or found.subnets.get(name))]
    vpcs = {each.vpc_id for each in existing}
    tagged = {name for each in existing for name in (*named_clusters(each.tags), each.tags.get(KARPENTER_DISCOVERY))}
    role = ask.caller.principal
    clues = (
        {each.name for each in candidates if each.vpc_id in vpcs},
        {each.name for each in candidates if each.group in ask.ids},
        # A subnet's tags say who may put load balancers there, not whose nodes it holds.
        tagged if ask.kind == "security-group" else set(),
        _named_in(role.removeprefix("role/"), [each.name for each in candidates]),
        {each.clusters[0] for each in others if each.role == role and len(each.clusters) == 1},
    )
    for clue in clues:
        candidates = [each for each in candidates if each.name in clue] or candidates
    return candidates


def ranked(candidates: Iterable[KnownCluster], settings: Settings) -> tuple[str, ...]:
    """First comes one on which the rules will raise the finding. They ignore calls where they can read the objects."""

    def rank(cluster: KnownCluster) -> tuple[bool, bool, bool, str]:
        judged = cluster.status in ("ACTIVE", "UPDATING")
        has_access = settings.cluster(cluster.name).kubernetes is not None
        return not settings.guards(cluster.name), not judged, has_access, cluster.name

    return tuple(each.name for each in sorted(candidates, key=rank))


def _named_in(role: str, names: list[str]) -> set[str]:
    """`karpenter-prod-eu` names `prod-eu`, and neither `prod` nor `pro`."""
    found = {name for name in names if re.search(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])", role, re.IGNORECASE)}
    return {name for name in found if not any(name != other and name in other for other in found)}
