"""The security group that EKS creates lacks tags that the cluster has.

### What it does
Compares the cluster's tags with those of its cluster security group. A missing key is a warning. A key that is there
with another value is `info`, and stays. The setting `copy_tags` narrows the keys.

Some keys are never expected, because controllers act on them: `Name`, `KubernetesCluster`, `terraform-aws-modules`,
any key that a known security group selector reads, and those that start with `aws:`, `eks:`, `kubernetes.io/`,
`k8s.io/`, `karpenter.sh/`, `karpenter.k8s.aws/`, `elbv2.k8s.aws/`, `alpha.eksctl.io/`, `eksctl.cluster.k8s.io/` or
`sigs.k8s.io/cluster-api-provider-aws/`.

### Why it is bad
EKS does not pass a cluster's tags on to this group, `eks-cluster-sg-*`, and neither Cluster API's `additionalTags` nor
Terraform's `default_tags` reach it. Inventories, cost reports and policies that go by tags miss it.

### Fix
Adds the missing tags. It overwrites none.
"""

from collections.abc import Iterator

from eks_guardrail.model.finding import Severity
from eks_guardrail.model.snapshot import Part
from eks_guardrail.model.spelling import count
from eks_guardrail.model.tags import LEGACY_CLUSTER_KEY, TagChange
from eks_guardrail.rules import _wording as wording
from eks_guardrail.rules._rule import Problem, Rule, Write
from eks_guardrail.rules._scene import Scene

_NEVER_KEYS = ("Name", LEGACY_CLUSTER_KEY, "terraform-aws-modules")
_NEVER_PREFIXES = (
    "eks:",
    "kubernetes.io/",
    "k8s.io/",
    "karpenter.sh/",
    "karpenter.k8s.aws/",
    "elbv2.k8s.aws/",
    "alpha.eksctl.io/",
    "eksctl.cluster.k8s.io/",
    "sigs.k8s.io/cluster-api-provider-aws/",
)
_BY_US = "Tag the group itself, or list this rule in auto_remediate."
_ADVICE = {
    "Terraform": (
        "Terraform: the provider's default_tags do not reach this group, and no module variable cures that. List "
        "this rule in auto_remediate, or add:",
        '  data "aws_default_tags" "current" {}',
        '  resource "aws_ec2_tag" "cluster_security_group" {',
        "    for_each    = data.aws_default_tags.current.tags",
        "    resource_id = module.eks.cluster_primary_security_group_id",
        "    key         = each.key",
        "    value       = each.value",
        "  }",
    ),
    "eksctl": (f"eksctl does not pass metadata.tags on to this group. {_BY_US}",),
    "Cluster API": (f"Cluster API does not pass additionalTags on to this group. {_BY_US}",),
    "CloudFormation": (f"CloudFormation does not pass stack tags on to this group. {_BY_US}",),
}


def check(scene: Scene) -> Iterator[Problem]:
    group = scene.snapshot.groups.get(scene.cluster.cluster_group or "")
    if group is None:
        return
    expected = {key: value for key, value in sorted(scene.cluster.tags.items()) if _is_expected(scene, key)}
    missing = {key: value for key, value in expected.items() if key not in group.tags}
    differing = [key for key, value in expected.items() if group.tags.get(key, value) != value]
    if not missing and not differing:
        return
    lacks = f"{wording.group_line(scene, group.id)} lacks tags that the cluster has, so tag-based reports miss it:"
    yield Problem(
        key=(),
        severity=Severity.WARNING if missing else Severity.INFO,
        resources=(group.id,),
        title=f"the cluster security group lacks {count(len(missing), 'tag')}"
        if missing
        else "the cluster security group's tags differ from the cluster's",
        message=(
            *([lacks] if missing else []),
            *(f"  {key}={value}" for key, value in missing.items()),
            *(f'{key} is "{group.tags[key]}" on {group.id} and "{expected[key]}" on the cluster.' for key in differing),
        ),
        advice=_ADVICE[wording.owner(scene.cluster.tags)]
        if missing
        else ("A value that someone chose is never overwritten. Change it by hand if it is wrong.",),
        proposed=tuple(TagChange("set-tag", group.id, key, value) for key, value in missing.items()),
        related=(scene.cluster.name,),
    )


def _is_expected(scene: Scene, key: str) -> bool:
    listed = scene.world.settings.copy_tags
    return (listed is None or key in listed) and not (
        key in _NEVER_KEYS
        or key.startswith(_NEVER_PREFIXES)
        or key.lower().startswith("aws:")
        or scene.world.layout.group_selector_keys.include_any([key])
    )


RULE = Rule(check=check, needs=(Part.GROUPS,), writes=(Write("set-tag", ("security-group",), None),))
