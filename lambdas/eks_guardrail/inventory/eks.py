"""Clusters and managed node groups. One that vanishes between List and Describe is gone, not unknown."""

from collections.abc import Iterable

from eks_guardrail.inventory import fields
from eks_guardrail.inventory.aws import Aws, Item, in_parallel
from eks_guardrail.inventory.errors import ReadError

_GONE = "ResourceNotFoundException"


def cluster_names(aws: Aws) -> list[str]:
    return [name for page in aws.pages("eks", "ListClusters", maxResults=100) for name in page.get("clusters", ())]


def clusters(aws: Aws, names: Iterable[str] | None) -> list[Item]:
    """Whole, because reading Kubernetes needs fields that no rule does. Without names, all of the region."""
    names = cluster_names(aws) if names is None else names
    described = in_parallel(lambda name: _describe(aws, "DescribeCluster", name=name), sorted(set(names)))
    return [reply["cluster"] for reply in described if reply]


def vpc_of(cluster: Item) -> str | None:
    return cluster.get("resourcesVpcConfig", {}).get("vpcId") or None


def nodegroups(aws: Aws, of_clusters: Iterable[str]) -> list[Item]:
    listed = in_parallel(lambda cluster: _nodegroup_names(aws, cluster), of_clusters)
    wanted = sorted({names for of_cluster in listed for names in of_cluster})
    return [each for each in in_parallel(lambda names: nodegroup(aws, *names), wanted) if each]


def nodegroup(aws: Aws, cluster: str, name: str) -> Item | None:
    reply = _describe(aws, "DescribeNodegroup", clusterName=cluster, nodegroupName=name)
    return fields.keep(reply["nodegroup"], fields.NODEGROUP) if reply else None


def _nodegroup_names(aws: Aws, cluster: str) -> list[tuple[str, str]]:
    try:
        pages = aws.pages("eks", "ListNodegroups", clusterName=cluster, maxResults=100)
        return [(cluster, name) for page in pages for name in page.get("nodegroups", ())]
    except ReadError as error:
        if error.code == _GONE:
            return []
        raise


def _describe(aws: Aws, operation: str, **names: str) -> Item | None:
    try:
        return aws.call("eks", operation, **names)
    except ReadError as error:
        if error.code == _GONE:
            return None
        raise
