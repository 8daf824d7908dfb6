"""Route's small reads: where a few ids are, and what a batch's launches look like. Never a whole VPC."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError

from eks_guardrail.events.known import KnownCluster
from eks_guardrail.model import document
from eks_guardrail.model.snapshot import Part, Snapshot

if TYPE_CHECKING:
    from types_boto3_autoscaling import AutoScalingClient
    from types_boto3_ec2 import EC2Client
    from types_boto3_eks import EKSClient

ACTIONS = (
    "autoscaling:DescribeAutoScalingGroups",
    "ec2:DescribeInstances",
    "ec2:DescribeNetworkInterfaces",
    "ec2:DescribeRouteTables",
    "ec2:DescribeSecurityGroups",
    "ec2:DescribeSubnets",
    "eks:DescribeCluster",
    "eks:DescribeNodegroup",
    "eks:ListClusters",
)
"""Every IAM action that `Lookups` uses."""

_FILTER_VALUES = 200
_GROUP_NAMES = 50
# Few attempts: a throttled lookup waits on the queue, where it costs Karpenter and the CNI nothing.
_CONFIG = Config(connect_timeout=3, read_timeout=10, retries={"mode": "adaptive", "total_max_attempts": 3})

_Raw = dict[str, Any]


class LookupFailedError(Exception):
    """The answer is unknown. The message is one line, and names the call."""


class Lookups:
    """Every method raises `LookupFailedError`."""

    def __init__(self, session: boto3.Session) -> None:
        self._session = session

    @cached_property
    def _ec2(self) -> "EC2Client":
        client: EC2Client = self._session.client("ec2", config=_CONFIG)
        return client

    @cached_property
    def _eks(self) -> "EKSClient":
        client: EKSClient = self._session.client("eks", config=_CONFIG)
        return client

    @cached_property
    def _auto_scaling(self) -> "AutoScalingClient":
        client: AutoScalingClient = self._session.client("autoscaling", config=_CONFIG)
        return client

    def cluster_names(self) -> list[str]:
        with _reading():
            return [name for page in self._eks.get_paginator("list_clusters").paginate() for name in page["clusters"]]

    def cluster(self, name: str) -> KnownCluster | None:
        with _reading():
            try:
                raw = self._eks.describe_cluster(name=name)["cluster"]
            except self._eks.exceptions.ResourceNotFoundException:
                return None
        network = raw.get("resourcesVpcConfig", {})
        issuer = raw.get("identity", {}).get("oidc", {}).get("issuer", "").removeprefix("https://")
        return KnownCluster(name, raw["status"], network.get("vpcId"), network.get("clusterSecurityGroupId"), issuer)

    def nodegroup_status(self, cluster: str, name: str) -> str | None:
        with _reading():
            try:
                return self._eks.describe_nodegroup(clusterName=cluster, nodegroupName=name)["nodegroup"]["status"]
            except self._eks.exceptions.ResourceNotFoundException:
                return None

    def resources(
        self, ids: Collection[str], auto_scaling_groups: Collection[str] = (), clusters: Iterable[KnownCluster] = ()
    ) -> Snapshot:
        """Those that exist, with an interface's instance, an instance's interfaces, their groups, and a group's subnets.

        One call for each kind. The ids go in filters, which leave out a missing one instead of failing.
        """

        def of(prefix: str) -> set[str]:
            return {each for each in ids if each.startswith(prefix)}

        with _reading():
            scaling = self._scaling_groups(auto_scaling_groups)
            instances, interfaces = self._nodes(of("i-"), of("eni-"))
            groups = of("sg-") | {group["GroupId"] for each in interfaces for group in each.get("Groups", ())}
            zones = " ".join(each.get("VPCZoneIdentifier", "") for each in scaling)
            subnets = of("subnet-") | set(zones.replace(",", " ").split())
            parts = {
                Part.CLUSTERS: [_as_described(each) for each in clusters],
                Part.AUTO_SCALING_GROUPS: scaling,
                Part.INSTANCES: instances,
                Part.INTERFACES: interfaces,
                Part.GROUPS: self._describe("describe_security_groups", Part.GROUPS, "group-id", groups),
                Part.SUBNETS: self._describe("describe_subnets", Part.SUBNETS, "subnet-id", subnets),
                Part.ROUTE_TABLES: self._describe(
                    "describe_route_tables", Part.ROUTE_TABLES, "route-table-id", of("rtb-"), page_size=100
                ),
            }
        return document.parse({"Version": document.VERSION, **{part.value: found for part, found in parts.items()}})

    def _nodes(self, instance_ids: set[str], interface_ids: set[str]) -> tuple[list[_Raw], list[_Raw]]:
        managed: dict[str, Any] = {"IncludeManagedResources": True}
        asked = self._describe(
            "describe_network_interfaces", Part.INTERFACES, "network-interface-id", interface_ids, **managed
        )
        hosts = {host for each in asked if (host := each.get("Attachment", {}).get("InstanceId"))}
        reservations = self._describe(
            "describe_instances", "Reservations", "instance-id", instance_ids | hosts, **managed
        )
        instances = [instance for each in reservations for instance in each["Instances"]]
        attached = [
            each | {"Attachment": each.get("Attachment", {}) | {"InstanceId": instance["InstanceId"]}}
            for instance in instances
            for each in instance.get("NetworkInterfaces", ())
        ]
        # An interface's own description has its tags, so it wins, unless it is the staler of the two.
        by_id = {each["NetworkInterfaceId"]: each for each in (*asked, *attached)}
        by_id |= {each["NetworkInterfaceId"]: each for each in asked if each.get("Attachment")}
        return instances, list(by_id.values())

    def _describe(
        self, call: Any, key: str, name: str, values: Collection[str], page_size: int = 1000, **options: Any
    ) -> list[_Raw]:
        return [
            each
            for chunk in _chunks(values, _FILTER_VALUES)
            for page in self._ec2.get_paginator(call).paginate(
                Filters=[{"Name": name, "Values": chunk}], PaginationConfig={"PageSize": page_size}, **options
            )
            for each in page.get(key, ())
        ]

    def _scaling_groups(self, names: Collection[str]) -> list[_Raw]:
        return [
            dict(each)
            for chunk in _chunks(names, _GROUP_NAMES)
            for page in self._auto_scaling.get_paginator("describe_auto_scaling_groups").paginate(
                AutoScalingGroupNames=chunk
            )
            for each in page["AutoScalingGroups"]
        ]


@contextmanager
def _reading() -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        raise LookupFailedError(f"{error.operation_name}: {error.response.get('Error', {}).get('Code')}") from error
    except BotoCoreError as error:
        raise LookupFailedError(str(error)) from error


def _chunks(values: Collection[str], size: int) -> Iterator[list[str]]:
    ordered = sorted(values)
    return (ordered[start : start + size] for start in range(0, len(ordered), size))


def _as_described(cluster: KnownCluster) -> _Raw:
    network = {"vpcId": cluster.vpc_id, "clusterSecurityGroupId": cluster.group}
    return {"name": cluster.name, "status": cluster.status, "resourcesVpcConfig": network}
