"""The fields that `model.document` reads. All else, user data above all, is dropped page by page."""

import sys
from collections.abc import Mapping
from typing import Any, TypeAlias

Fields: TypeAlias = Mapping[str, "Fields | None"]
"""Field names, each with the fields to keep inside it or its items. None keeps the value whole."""


def fields(names: str = "", **nested: Fields) -> Fields:
    return {**dict.fromkeys(names.split()), **nested}


def keep(value: Any, wanted: Fields | None) -> Any:
    if isinstance(value, str):
        # Tens of thousands of interfaces repeat the same few ids and tags.
        return sys.intern(value)
    if wanted is None or value is None:
        return value
    if isinstance(value, list):
        return [keep(item, wanted) for item in value]
    return {name: keep(value[name], inner) for name, inner in wanted.items() if name in value}


_TAGS = fields("Key Value")
_ENABLED = fields("enabled")
_TEMPLATE = fields("LaunchTemplateId LaunchTemplateName Version")
_PEER = fields("Description")

CLUSTER = fields(
    "name status tags",
    resourcesVpcConfig=fields("vpcId clusterSecurityGroupId subnetIds securityGroupIds"),
    kubernetesNetworkConfig=fields(elasticLoadBalancing=_ENABLED),
    computeConfig=_ENABLED,
)
NODEGROUP = fields(
    "nodegroupName clusterName status subnets tags",
    launchTemplate=fields("id name version"),
    resources=fields(autoScalingGroups=fields("name")),
)
AUTO_SCALING_GROUP = fields(
    "AutoScalingGroupName Status VPCZoneIdentifier PlacementGroup",
    LaunchTemplate=_TEMPLATE,
    MixedInstancesPolicy=fields(
        LaunchTemplate=fields(
            LaunchTemplateSpecification=_TEMPLATE, Overrides=fields(LaunchTemplateSpecification=_TEMPLATE)
        )
    ),
    Tags=_TAGS,
)
TEMPLATE_VERSION = fields(
    "LaunchTemplateId LaunchTemplateName VersionNumber DefaultVersion",
    LaunchTemplateData=fields(
        "SecurityGroupIds SecurityGroups",
        NetworkInterfaces=fields("InterfaceType Groups SubnetId"),
        Placement=fields("GroupName GroupId"),
        TagSpecifications=fields("ResourceType", Tags=_TAGS),
    ),
)
VPC = fields("VpcId OwnerId", Tags=_TAGS)
SUBNET = fields("SubnetId VpcId AvailabilityZone AvailableIpAddressCount OutpostArn OwnerId", Tags=_TAGS)
ROUTE_TABLE = fields(
    "RouteTableId VpcId",
    Associations=fields("Main SubnetId", AssociationState=fields("State")),
    Routes=fields(
        "DestinationCidrBlock DestinationIpv6CidrBlock GatewayId VpcEndpointId NetworkInterfaceId InstanceId"
        " CarrierGatewayId LocalGatewayId"
    ),
)
ZONE = fields("ZoneName ZoneType")
GROUP = fields(
    "GroupId VpcId GroupName Description",
    IpPermissions=fields(
        "IpProtocol",
        UserIdGroupPairs=fields("GroupId Description"),
        IpRanges=_PEER,
        Ipv6Ranges=_PEER,
        PrefixListIds=_PEER,
    ),
    IpPermissionsEgress=fields("IpProtocol", UserIdGroupPairs=fields("GroupId")),
    Tags=_TAGS,
)
GROUP_ASSOCIATION = fields("GroupId VpcId State")
INTERFACE = fields(
    "NetworkInterfaceId VpcId SubnetId InterfaceType Description Status",
    Groups=fields("GroupId"),
    Attachment=fields("InstanceId Status"),
    TagSet=_TAGS,
)
INSTANCE = fields(
    "InstanceId VpcId SubnetId",
    State=fields("Name"),
    Placement=fields("AvailabilityZone GroupName GroupId"),
    NetworkInterfaces=INTERFACE,
    Tags=_TAGS,
)
PLACEMENT_GROUP = fields("GroupId GroupName Strategy State")

_TERM = fields("id name tags")
_METADATA = fields("name namespace")
NODE_CLASS = fields(
    metadata=_METADATA,
    spec=fields(
        securityGroupSelectorTerms=_TERM,
        subnetSelectorTerms=_TERM,
        podSecurityGroupSelectorTerms=_TERM,
        podSubnetSelectorTerms=_TERM,
        placementGroupSelector=_TERM,
    ),
)
ENI_CONFIG = fields(metadata=_METADATA, spec=fields("subnet securityGroups"))
SECURITY_GROUP_POLICY = fields(metadata=_METADATA, spec=fields(securityGroups=fields("groupIds")))
