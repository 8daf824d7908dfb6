"""What route knows of a cluster."""

from dataclasses import dataclass


@dataclass(frozen=True)
class KnownCluster:
    name: str
    status: str
    vpc_id: str | None
    group: str | None
    """The cluster security group, which EKS makes some time after the cluster."""
    issuer: str
    """Its OIDC issuer, as `host/path`."""


def is_busy(status: str | None) -> bool:
    """Whether EKS is still at work on a cluster or node group."""
    return status in ("PENDING", "CREATING", "UPDATING", "DELETING")
