"""The clusters' self-managed Auto Scaling groups."""

from collections.abc import Collection
from typing import Any

from eks_guardrail.inventory import fields
from eks_guardrail.inventory.aws import Aws, Item, distinct, in_chunks, in_parallel
from eks_guardrail.model.tags import CLUSTER_TAG_PREFIX, LEGACY_CLUSTER_KEY

_NAME_IN_KEY = (CLUSTER_TAG_PREFIX, "k8s.io/cluster-autoscaler/", "sigs.k8s.io/cluster-api-provider-aws/cluster/")
_NAME_IN_VALUE = (
    "aws:eks:cluster-name",
    "eks:cluster-name",
    "eks:eks-cluster-name",
    "alpha.eksctl.io/cluster-name",
    "eksctl.cluster.k8s.io/v1alpha1/cluster-name",
    LEGACY_CLUSTER_KEY,
)
_MAX_FILTER_VALUES = 5
_OPERATION = "DescribeAutoScalingGroups"
_PARAMETERS = {"MaxRecords": 100, "IncludeInstances": False}


def self_managed_groups(aws: Aws, clusters: Collection[str]) -> list[Item]:
    """Most regions' groups fit on one page. Past that, filters keep each VPC from reading those of all the others."""
    if not clusters:
        return []
    keys = {prefix + name for prefix in _NAME_IN_KEY for name in clusters}
    pages = [aws.call("autoscaling", _OPERATION, **_PARAMETERS)]
    if pages[0].get("NextToken"):
        filters = [
            {"Name": name, "Values": chunk}
            for name, values in (("tag-key", keys), ("tag-value", clusters))
            for chunk in in_chunks(values, _MAX_FILTER_VALUES)
        ]
        pages = [page for found in in_parallel(lambda each: _filtered(aws, each), filters) for page in found]

    def is_self_managed(group: Item) -> bool:
        tags = {tag["Key"]: tag.get("Value") for tag in group.get("Tags", ())}
        named = not keys.isdisjoint(tags) or any(tags.get(key) in clusters for key in _NAME_IN_VALUE)
        return named and "eks:nodegroup-name" not in tags

    groups = filter(is_self_managed, (group for page in pages for group in page.get("AutoScalingGroups", ())))
    return distinct((fields.keep(group, fields.AUTO_SCALING_GROUP) for group in groups), "AutoScalingGroupName")


def _filtered(aws: Aws, tag_filter: Any) -> list[Item]:
    return list(aws.pages("autoscaling", _OPERATION, Filters=[tag_filter], **_PARAMETERS))
