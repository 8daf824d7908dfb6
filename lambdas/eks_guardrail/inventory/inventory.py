"""Reads the snapshot document of one VPC, or of every VPC that has a cluster."""

import gc
from collections.abc import Callable, Collection, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from eks_guardrail.inventory import auto_scaling, ec2, eks, fields, references, trail
from eks_guardrail.inventory import kubernetes as kubernetes_objects
from eks_guardrail.inventory.aws import Aws, Item, distinct, tags_of
from eks_guardrail.inventory.draft import Draft
from eks_guardrail.inventory.errors import ReadError
from eks_guardrail.model.document import VERSION, Document, parse
from eks_guardrail.model.errors import InputError
from eks_guardrail.model.snapshot import Cluster, Part, Snapshot
from eks_guardrail.model.tags import Tags

if TYPE_CHECKING:
    from boto3 import Session

_ASSOCIATIONS = "SecurityGroupVpcAssociations"
_BY_VPC = {
    Part.GROUPS: ec2.GROUPS,
    Part.INTERFACES: ec2.INTERFACES,
    Part.INSTANCES: ec2.INSTANCES,
    Part.SUBNETS: ec2.SUBNETS,
    Part.ROUTE_TABLES: ec2.ROUTE_TABLES,
    Part.VPCS: ec2.VPCS,
}
_TAGGED = (("sg-", "group-id", ec2.GROUPS), ("subnet-", "subnet-id", ec2.SUBNETS), ("vpc-", "vpc-id", ec2.VPCS))


class Inventory:
    """Keeps its clients between reads, and nothing that it has read. Any method may raise `CredentialsError`."""

    def __init__(self, session: "Session") -> None:
        self._aws = Aws(session)

    def clusters(self, names: Iterable[str] | None = None) -> list[Cluster]:
        """The named clusters that exist, or all of the region. Raises `ReadError`."""
        return list(parse({"Version": VERSION, Part.CLUSTERS: eks.clusters(self._aws, names)}).clusters.values())

    def tags(self, resource_ids: Collection[str]) -> dict[str, Tags]:
        """The tags of security groups, subnets and VPCs. One that is gone has no entry. Raises `ReadError`."""
        return {
            item[listing.identity[0]]: tags_of(item)
            for prefix, name, listing in _TAGGED
            for item in ec2.describe(self._aws, listing, (name, [i for i in resource_ids if i.startswith(prefix)]))
        }

    def trail(self) -> trail.Coverage:
        return trail.coverage(self._aws)

    def read(
        self,
        vpc_id: str | None = None,
        clusters: Collection[str] | None = None,
        *,
        kubernetes: kubernetes_objects.Access | None = None,
        karpenter_requests: Callable[[list[str]], list[Item]] | None = None,
        progress: Callable[[str], None] | None = None,
    ) -> Document:
        """A list that cannot be read is absent, with its reason in `Unread`.

        With `vpc_id`, `clusters` saves describing every cluster of the region. Without it, `clusters` chooses the VPCs,
        and a name that does not exist is an `InputError`. Either way the document holds all the clusters of its VPCs.
        `karpenter_requests` gets their names. `progress` gets a few words for each list, from any thread.
        """
        draft = Draft({"Version": VERSION, "Account": "", "Region": self._aws.region}, progress)
        try:
            described = self._read_vpcs(draft, vpc_id, clusters)
        except ReadError as error:
            # Without its clusters, nothing in a VPC can be judged.
            header = {key: draft.document[key] for key in ("Version", "Account", "Region")}
            return header | {"Unread": {part.value: str(error) for part in Part}}
        if karpenter_requests:
            draft.document["KarpenterRequests"] = karpenter_requests([each["name"] for each in described])
        snapshot = parse(draft.document)
        if kubernetes:
            draft.add_kubernetes(kubernetes_objects.read(self._aws, described, kubernetes(snapshot)))
            snapshot = replace(snapshot, kubernetes=draft.outline("KubernetesObjects").kubernetes)
        self._follow_references(draft, snapshot)
        if Part.INTERFACES in draft.document:
            for instance in draft.document.get(Part.INSTANCES, ()):
                instance.pop("NetworkInterfaces", None)  # They only stand in for a list that could not be read.
        return draft.document

    def follow_references(self, document: Document) -> Document:
        """A copy that also holds what the document's references resolve to: for one that was edited after `read`.

        What the document holds already stays as it is.
        """
        draft = Draft(dict(document), None)
        draft.extend(Part.TEMPLATES, partial(references.further_templates, self._aws, draft.outline(Part.TEMPLATES)))
        self._follow_references(draft, parse(draft.document))
        return draft.document

    def _read_vpcs(self, draft: Draft, vpc_id: str | None, names: Collection[str] | None) -> list[Item]:
        aws = self._aws
        described = eks.clusters(aws, names)
        if vpc_id is None and (unknown := sorted(set(names or ()) - {each["name"] for each in described})):
            raise InputError(f"no cluster named {', '.join(unknown)} in {aws.region}")
        draft.document["Account"] = self._account(described)
        vpcs = {vpc_id} if vpc_id else set(filter(None, map(eks.vpc_of, described)))
        with _collector_paused(), ThreadPoolExecutor(len(_BY_VPC) + 1) as pool:
            lists = {
                part: pool.submit(draft.read, part, partial(ec2.describe, aws, listing, ("vpc-id", vpcs)))
                for part, listing in _BY_VPC.items()
            }
            if names is not None:
                # The names may be minutes old, and a fix must not harm a newer cluster. EKS gives each one a group.
                lists[Part.GROUPS].result()
                neighbours = eks.clusters(aws, _cluster_names(draft.document.get(Part.GROUPS, ())) - set(names))
                described += [each for each in neighbours if eks.vpc_of(each) in vpcs]
            described = distinct((each for each in described if vpc_id in (None, eks.vpc_of(each))), "name")
            draft.read(Part.CLUSTERS, lambda: [fields.keep(each, fields.CLUSTER) for each in described])
            present = [each["name"] for each in described]

            def once_read(part: Part) -> list[Item]:
                lists[part].result()
                return draft.require(part)

            scaling = pool.submit(
                draft.read, Part.AUTO_SCALING_GROUPS, lambda: auto_scaling.self_managed_groups(aws, present, once_read)
            )
            draft.read(Part.NODEGROUPS, lambda: eks.nodegroups(aws, present))
            scaling.result()
            draft.read(Part.TEMPLATES, partial(references.further_templates, aws, draft.outline()))
            for each in lists.values():
                each.result()
        draft.document |= {Part.PLACEMENT_GROUPS.value: [], Part.ZONES.value: []}
        return described

    def _account(self, clusters: list[Item]) -> str:
        if clusters and "arn" in clusters[0]:
            return str(clusters[0]["arn"].split(":")[4])
        with suppress(ReadError):
            return str(self._aws.call("sts", "GetCallerIdentity")["Account"])
        return ""

    def _follow_references(self, draft: Draft, snapshot: Snapshot) -> None:
        aws = self._aws
        named = references.placement_groups(snapshot)
        named -= {name for group in snapshot.placement_groups for name in (group.id, group.name)}
        further = (
            (Part.GROUPS, partial(references.further_groups, aws, snapshot)),
            (Part.SUBNETS, partial(references.further_subnets, aws, snapshot)),
            (Part.PLACEMENT_GROUPS, partial(ec2.placement_groups, aws, named)),
        )
        with ThreadPoolExecutor(len(further)) as pool:
            list(pool.map(lambda each: draft.extend(*each), further))

        snapshot = draft.outline(Part.INSTANCES, Part.GROUPS, Part.SUBNETS, Part.PLACEMENT_GROUPS, Part.ZONES)
        draft.extend(Part.INSTANCES, partial(references.further_instances, aws, snapshot))
        zones = {subnet.zone for subnet in snapshot.subnets.values()} - snapshot.zone_types.keys()
        draft.extend(Part.ZONES, partial(ec2.zones, aws, zones))
        vpcs = {cluster.vpc_id for cluster in snapshot.clusters.values() if cluster.vpc_id}
        if any(vpcs - {group.vpc_id} for group in snapshot.groups.values()):
            draft.read(_ASSOCIATIONS, partial(ec2.describe, aws, ec2.GROUP_ASSOCIATIONS, ("vpc-id", vpcs)))


@contextmanager
def _collector_paused() -> Iterator[None]:
    """A page's XML tree has no cycles, yet makes the collector walk all that was kept: half of a large read."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def _cluster_names(groups: Iterable[Item]) -> set[str]:
    return {name for group in groups if (name := tags_of(group).get("aws:eks:cluster-name"))}
