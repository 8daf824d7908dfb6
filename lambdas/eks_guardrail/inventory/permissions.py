"""The IAM actions that reading takes. Tests compare them with the calls that are made."""

READ_ACTIONS = (
    "autoscaling:DescribeAutoScalingGroups",
    "ec2:DescribeAvailabilityZones",
    "ec2:DescribeInstances",
    "ec2:DescribeLaunchTemplateVersions",
    "ec2:DescribeNetworkInterfaces",
    "ec2:DescribePlacementGroups",
    "ec2:DescribeRouteTables",
    "ec2:DescribeSecurityGroupVpcAssociations",
    "ec2:DescribeSecurityGroups",
    "ec2:DescribeSubnets",
    "ec2:DescribeVpcs",
    "eks:DescribeCluster",
    "eks:DescribeNodegroup",
    "eks:ListClusters",
    "eks:ListNodegroups",
)
"""For `Inventory.read` and `.tags`: all that a scan needs."""

CLUSTER_ACTIONS = ("eks:DescribeCluster", "eks:ListClusters")
"""For `Inventory.clusters`."""

TRAIL_ACTIONS = ("cloudtrail:DescribeTrails", "cloudtrail:GetEventSelectors", "cloudtrail:GetTrailStatus")
"""For `Inventory.trail`."""
