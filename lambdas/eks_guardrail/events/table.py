"""The one table of the API calls that can change a verdict. The EventBridge patterns and the parser both come from it.

Left out on purpose, because no rule reads what they change: scaling (SetDesiredCapacity, UpdateNodegroupConfig),
CreateRouteTable (a table counts once it is associated), and tags on anything but what is listed here.
"""

from dataclasses import dataclass

from eks_guardrail.events.record import Condition, Test
from eks_guardrail.model.tags import CLUSTER_TAG_PREFIX, LEGACY_CLUSTER_KEY

Paths = tuple[str, ...]


@dataclass(frozen=True)
class Feed:
    """One EventBridge rule. Calls are spread over several, as a pattern may have only 2,048 characters."""

    name: str
    service: str
    description: str
    needs_read_events: bool = False


@dataclass(frozen=True)
class Row:
    """Some calls, and the paths in their records that fill the `Hint` fields of the same names."""

    feed: Feed
    calls: tuple[str, ...]
    when: tuple[Condition, ...] = ({},)
    """The call matters if it meets any of these."""
    changed: Paths = ()
    joined: Paths = ()
    tagged: Paths = ()
    """Groups, subnets and VPCs count as `changed`, instances and interfaces as `joined`."""
    named: Paths = ()
    deleted: Paths = ()
    within: Paths = ()
    auto_scaling_groups: Paths = ()
    cluster: Paths = ()
    nodegroup: Paths = ()
    arn: Paths = ()
    """Of a cluster or a node group."""
    takes_time: bool = False
    blame: tuple[Condition, ...] = ({},)
    """The caller is remembered if the call meets any of these, so that routine calls do not hide who did harm."""


NETWORK = Feed("Network", "ec2", "Changes to security groups, subnets, routes, launch templates and placement groups")
NODES = Feed("Nodes", "ec2", "Launches, terminations and changes to the security groups of an interface")
TAGS = Feed("Tags", "ec2", "Tags on security groups, subnets and VPCs, and those that tie a node to a cluster")
CLUSTERS = Feed("Clusters", "eks", "Changes to clusters and managed node groups")
AUTO_SCALING = Feed("AutoScaling", "autoscaling", "Changes to what an Auto Scaling group launches, and where")
KARPENTER = Feed("Karpenter", "ec2", "The security groups and subnets that Karpenter asks for by id", True)

NETWORK_IDS = ("sg-", "subnet-", "vpc-")
NODE_IDS = ("i-", "eni-")
OWNER_KEYS = (
    CLUSTER_TAG_PREFIX,
    LEGACY_CLUSTER_KEY,
    "aws:eks:cluster-name",
    "eks:",
    "alpha.eksctl.io/cluster-name",
    "eksctl.cluster.k8s.io/",
    "k8s.io/cluster-autoscaler/",
    "sigs.k8s.io/cluster-api-provider-aws/cluster/",
    "cluster.k8s.amazonaws.com/name",
    "karpenter.sh/nodepool",
    "karpenter.k8s.aws/ec2nodeclass",
    "kops.k8s.io/",
)
"""How the keys start that say whose an instance, an interface or an Auto Scaling group is."""

_PRESENT: tuple[Test, ...] = ({"exists": True},)
_ABSENT: tuple[Test, ...] = ({"exists": False},)


def _starts(prefixes: tuple[str, ...]) -> tuple[Test, ...]:
    return tuple({"prefix": prefix} for prefix in prefixes)


def _request(*paths: str) -> Paths:
    return tuple(f"requestParameters.{path}" for path in paths)


def _response(*paths: str) -> Paths:
    return tuple(f"responseElements.{path}" for path in paths)


def _any_of(paths: Paths) -> tuple[Condition, ...]:
    return tuple({path: _PRESENT} for path in paths)


def _template_call(call: str) -> Row:
    fields = ("launchTemplateId", "launchTemplateName")
    replies = (
        f"{call}Response.{holder}.{key}" for holder in ("launchTemplate", "launchTemplateVersion") for key in fields
    )
    request = _request(f"{call}Request.LaunchTemplateId", f"{call}Request.LaunchTemplateName")
    return Row(NETWORK, (call,), named=request + _response(*replies))


_TAGGED = "requestParameters.resourcesSet.items.resourceId"
_TAG_KEY = "requestParameters.tagSet.items.key"
_PROTOCOL = "requestParameters.ipPermissions.items.ipProtocol"
_PEER = "requestParameters.ipPermissions.items.groups.items.groupId"
_NEW_GROUPS = _any_of(_request("groupSet.items.groupId"))
_FLEET = "CreateFleetResponse.fleetInstanceSet.item"
_MIXED = "mixedInstancesPolicy.launchTemplate"
# The API's own name for the cluster is `name`, while public queries of these records use `clusterName`.
_CLUSTER = _request("name", "clusterName")

TABLE = (
    Row(NETWORK, ("CreateSecurityGroup",), changed=_response("groupId"), within=_request("vpcId")),
    Row(NETWORK, ("DeleteSecurityGroup",), deleted=_request("groupId") + _response("groupId")),
    # A new rule can only close a finding, or show which group a controller uses.
    Row(
        NETWORK,
        ("AuthorizeSecurityGroupIngress", "AuthorizeSecurityGroupEgress", "UpdateSecurityGroupRuleDescriptionsIngress"),
        changed=_request("groupId", "UpdateSecurityGroupRuleDescriptionsIngressRequest.GroupId"),
        blame=(),
    ),
    Row(
        NETWORK,
        ("RevokeSecurityGroupIngress", "RevokeSecurityGroupEgress", "ModifySecurityGroupRules"),
        changed=_request("groupId", "ModifySecurityGroupRulesRequest.GroupId"),
        # Only a rule for all traffic with a group can break EFA. One that is named by its id may be such a rule.
        blame=({_PROTOCOL: ("-1",), _PEER: _PRESENT}, {_PROTOCOL: _ABSENT}),
    ),
    *(
        Row(NETWORK, (call,), changed=_request(f"{call}Request.GroupId", f"{call}Request.VpcId", "groupId", "vpcId"))
        for call in ("AssociateSecurityGroupVpc", "DisassociateSecurityGroupVpc")
    ),
    Row(NETWORK, ("CreateSubnet",), changed=_response("subnet.subnetId"), within=_request("vpcId")),
    Row(NETWORK, ("DeleteSubnet",), deleted=_request("subnetId")),
    Row(
        NETWORK,
        ("CreateRoute", "ReplaceRoute", "DeleteRoute", "AssociateRouteTable", "ReplaceRouteTableAssociation"),
        changed=_request("routeTableId", "subnetId"),
    ),
    # It names only an association that no longer exists.
    Row(NETWORK, ("DisassociateRouteTable",)),
    *map(
        _template_call,
        (
            "CreateLaunchTemplate",
            "CreateLaunchTemplateVersion",
            "ModifyLaunchTemplate",
            "DeleteLaunchTemplate",
            "DeleteLaunchTemplateVersions",
        ),
    ),
    Row(NETWORK, ("CreatePlacementGroup", "DeletePlacementGroup"), named=_request("groupName")),
    Row(
        NODES,
        ("RunInstances",),
        joined=_response("instancesSet.items.instanceId"),
        within=_response("instancesSet.items.vpcId") + _request("subnetId", "networkInterfaceSet.items.subnetId"),
    ),
    Row(
        NODES,
        ("CreateFleet",),
        joined=_response(f"{_FLEET}.instanceIds.item"),
        within=_response(f"{_FLEET}.launchTemplateAndOverrides.overrides.subnetId"),
    ),
    Row(NODES, ("TerminateInstances",), named=_request("instancesSet.items.instanceId")),
    Row(
        NODES,
        ("CreateNetworkInterface",),
        joined=_response("networkInterface.networkInterfaceId"),
        within=_response("networkInterface.vpcId"),
    ),
    Row(NODES, ("AttachNetworkInterface",), joined=_request("networkInterfaceId", "instanceId")),
    # The VPC CNI makes the first of these for every new interface, to change only its attachment.
    Row(
        NODES,
        ("ModifyNetworkInterfaceAttribute", "ModifyInstanceAttribute"),
        when=_NEW_GROUPS,
        changed=_request("networkInterfaceId", "instanceId"),
    ),
    Row(
        TAGS,
        ("CreateTags", "DeleteTags"),
        when=(
            # Any key: a selector can read it. No resource: CloudTrail left the parameters out.
            {_TAGGED: (*_starts(NETWORK_IDS), *_ABSENT)},
            # No key: DeleteTags then deletes every tag.
            {_TAGGED: _starts(NODE_IDS), _TAG_KEY: (*_starts(OWNER_KEYS), *_ABSENT)},
        ),
        tagged=(_TAGGED,),
    ),
    Row(
        CLUSTERS,
        ("CreateCluster", "DeleteCluster", "UpdateClusterConfig", "UpdateClusterVersion"),
        cluster=_CLUSTER,
        takes_time=True,
    ),
    Row(
        CLUSTERS,
        ("CreateNodegroup", "DeleteNodegroup", "UpdateNodegroupVersion"),
        cluster=_CLUSTER + _response("nodegroup.clusterName"),
        nodegroup=_request("nodegroupName"),
        takes_time=True,
    ),
    Row(CLUSTERS, ("TagResource", "UntagResource"), arn=_request("resourceArn")),
    Row(AUTO_SCALING, ("CreateAutoScalingGroup",), auto_scaling_groups=_request("autoScalingGroupName")),
    Row(
        AUTO_SCALING,
        ("UpdateAutoScalingGroup",),
        when=_any_of(
            _request(
                "vPCZoneIdentifier",
                "placementGroup",
                "launchConfigurationName",
                "launchTemplate.launchTemplateId",
                "launchTemplate.launchTemplateName",
                f"{_MIXED}.launchTemplateSpecification.launchTemplateId",
                f"{_MIXED}.launchTemplateSpecification.launchTemplateName",
                f"{_MIXED}.overrides.instanceType",
            )
        ),
        auto_scaling_groups=_request("autoScalingGroupName"),
    ),
    Row(AUTO_SCALING, ("DeleteAutoScalingGroup",), named=_request("autoScalingGroupName")),
    Row(
        AUTO_SCALING,
        ("CreateOrUpdateTags", "DeleteTags"),
        when=({"requestParameters.tags.key": _starts(OWNER_KEYS)},),
        auto_scaling_groups=_request("tags.resourceId"),
    ),
    Row(
        KARPENTER,
        ("DescribeSecurityGroups", "DescribeSubnets"),
        when=(
            {
                "userAgent": ({"wildcard": "*karpenter.sh-*"},),
                "requestParameters.filterSet.items.name": ("group-id", "subnet-id"),
            },
        ),
    ),
)
