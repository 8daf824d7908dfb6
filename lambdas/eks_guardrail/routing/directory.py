"""Which clusters there are, and in which VPCs."""

import logging
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import datetime

from eks_guardrail.events.known import KnownCluster
from eks_guardrail.inventory.errors import ReadError
from eks_guardrail.inventory.lookups import Lookups
from eks_guardrail.ledger.route_memory import RouteMemory
from eks_guardrail.model.settings import Settings

logger = logging.getLogger(__name__)

_NOT_READY = ("PENDING", "CREATING")


@dataclass(frozen=True)
class Directory:
    clusters: Mapping[str, KnownCluster]
    former_vpcs: Mapping[str, str]
    """Where each cluster was when route last saw it, those that have just gone included."""
    listed: bool
    failure: str
    """Why some cluster could not be read. What was remembered of it then stands in."""

    def guarded_vpcs(self, settings: Settings) -> set[str]:
        return {each.vpc_id for each in self.clusters.values() if each.vpc_id and settings.guards(each.name)}

    def names_in(self, vpc_id: str) -> tuple[str, ...] | None:
        """Without those that could not be read: evaluate finds a VPC's further clusters by their groups."""
        names = tuple(sorted(each.name for each in self.clusters.values() if each.vpc_id == vpc_id))
        return None if self.failure and not names else names


def remembered_directory(memory: RouteMemory, now: datetime) -> Directory | None:
    """None unless there are clusters, and all are ready."""
    clusters = memory.clusters(now)
    if not clusters or any(each.status in _NOT_READY for each in clusters.values()):
        return None
    return Directory(clusters, _vpcs(clusters), listed=False, failure="")


def read_directory(
    lookups: Lookups, memory: RouteMemory, now: datetime, *, afresh: Collection[str] = (), all_afresh: bool = False
) -> Directory:
    """Lists the clusters, so that memory hides no new one.

    A cluster never moves, so a remembered one is described again only if `afresh` names it or it is not ready yet.
    """
    remembered = memory.clusters(now)
    try:
        names, listed, failure = set(lookups.cluster_names()), True, ""
    except ReadError as error:
        names, listed, failure = set(remembered), False, str(error)
    clusters = {name: each for name, each in remembered.items() if name in names}
    # The list can lag behind CreateCluster, so an event's cluster is described whether or not it is listed.
    for name in sorted(names | set(afresh)):
        known = clusters.get(name)
        if known and name not in afresh and not all_afresh and known.status not in _NOT_READY:
            continue
        try:
            described = lookups.cluster(name)
        except ReadError as error:
            failure = failure or str(error)
            if error.code == "AccessDeniedException":
                continue  # A policy can deny one cluster alone.
            break  # Each further call would sit through the same retries.
        if described:
            clusters[name] = described
        else:
            clusters.pop(name, None)
    if failure:
        logger.warning("Some clusters are unknown: %s", failure)
    for name in sorted(remembered.keys() | clusters.keys()):
        if remembered.get(name) != clusters.get(name):
            memory.note_cluster(name, clusters.get(name))
    return Directory(clusters, _vpcs(remembered), listed, failure)


def _vpcs(clusters: Mapping[str, KnownCluster]) -> dict[str, str]:
    return {name: each.vpc_id for name, each in clusters.items() if each.vpc_id}
