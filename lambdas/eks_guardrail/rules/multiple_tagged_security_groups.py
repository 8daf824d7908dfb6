"""Two security groups on one interface carry the cluster tag.

### What it does
Finds sets of security groups in which two or more carry `kubernetes.io/cluster/<name>`, with any value. It looks at
live nodes and pods, at the launch templates of node groups (even at zero nodes), and at node classes, ENIConfigs and
SecurityGroupPolicies. It is an error, or a warning if only pods with their own security groups have the set.

Interfaces that hold no target do not count: `efa-only` and trunk interfaces, and those that the VPC CNI leaves alone
(`node.k8s.amazonaws.com/no_manage=true`). With the legacy provider, neither do those that only pods use.

### Why it is bad
The controller must pick one group in which to open the load balancer's ports. With two it logs
`expected exactly one securityGroup tagged` (the legacy provider: `Multiple tagged security groups found`), and stops
updating rules for the whole target group. Changing `owned` to `shared` cures nothing.

### Fix
Removes the tag from all groups but the keeper. The keeper is the first of these that singles out one group: the
cluster security group; the group that holds a controller's rules; the only one that is neither an EFA group nor the
VPC's `default`; the only one tagged `owned`.

There is no fix without a keeper; when a group to untag is a cluster security group (EKS would restore the tag), holds
a controller's rules (they would never be cleaned up) or has `KubernetesCluster=<name>`; or when, on Auto Mode, the
keeper is not the cluster security group (the only one that Auto Mode may edit).
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from eks_guardrail.controllers.group_sets import GroupSet, fault_severity
from eks_guardrail.controllers.target_groups import holds_controller_rules
from eks_guardrail.model.snapshot import Part, SecurityGroup
from eks_guardrail.model.tags import CLUSTER_TAG_PREFIX, LEGACY_CLUSTER_KEY, TagChange
from eks_guardrail.rules import _wording as wording
from eks_guardrail.rules._rule import GROUP_SET_PARTS, Problem, Rule, Write
from eks_guardrail.rules._scene import Scene

_ADVICE = {
    "Terraform": "Terraform: in the EKS module, set attach_cluster_primary_security_group = false, or keep it and set "
    "create_node_security_group = false. Keep the cluster tag out of VPC-wide tags and default_tags.",
    "eksctl": "eksctl: list no group with the cluster tag in securityGroups.attachIDs, and recreate the node group.",
    "Cluster API": "Cluster API: keep the cluster tag out of additionalTags, and off additionalSecurityGroups.",
    "CloudFormation": "CloudFormation or CDK: take the cluster tag off the extra group in its template.",
}
_EFA_ADVICE = "eksctl 0.216 or later no longer tags its EFA group: upgrade it, and recreate the node group."
_SELECTOR_ADVICE = "Or make the Kubernetes object name only one of them. Karpenter replaces nodes whose groups change."


def check(scene: Scene) -> Iterator[Problem]:
    conflicts: defaultdict[frozenset[str], list[GroupSet]] = defaultdict(list)
    for each in scene.target_sets:
        tagged = each.groups & scene.tagged_groups
        if len(tagged) > 1:
            conflicts[tagged].append(each)
    for tagged, sets in conflicts.items():
        yield scene.worded_once((tagged, *sets), partial(_problem, scene, tagged, sets))


def _problem(scene: Scene, tagged: frozenset[str], sets: Sequence[GroupSet]) -> Problem:
    groups = [scene.snapshot.groups[group] for group in sorted(tagged)]
    keeper = _keeper(scene, groups)
    extra = [group for group in groups if group is not keeper]
    obstacle = _obstacle(scene, keeper, extra)
    roles = {group.id: "" if obstacle else "   keep" if group is keeper else "   untag" for group in groups}
    lines = {group: wording.group_line(scene, group) for group in roles}
    width = 0 if obstacle else max(map(len, lines.values()))
    legacy = scene.controller.is_legacy
    logged = "Multiple tagged security groups found" if legacy else "expected exactly one securityGroup tagged"
    owner = wording.owner(*(group.tags for group in extra), scene.cluster.tags)
    return Problem(
        key=tuple(roles),
        severity=fault_severity(sets),
        resources=(*roles, *wording.users(sets)),
        title=f"load balancers cannot reach {wording.reach(sets)}",
        message=(
            f"{len(groups)} security groups on the same interfaces carry {scene.tag}:",
            *(f"  {lines[group].ljust(width)}{role}" for group, role in roles.items()),
            *wording.set_by(sets),
            f"The controller logs: {logged} ...",
        ),
        advice=(
            *([f"No automatic fix: {obstacle}."] if obstacle else []),
            _EFA_ADVICE if any(map(_is_efa_group, extra)) else _ADVICE[owner],
            *([_SELECTOR_ADVICE] if any(each.source == "kubernetes" for each in sets) else []),
        ),
        proposed=()
        if obstacle
        else tuple(TagChange("remove-tag", group.id, scene.tag, group.tags[scene.tag]) for group in extra),
        groups=frozenset(roles),
        related=wording.related(sets),
        source=wording.source(sets),
    )


def _is_efa_group(group: SecurityGroup) -> bool:
    return (
        group.description == "EFA-enabled security group"
        or group.tags.get("aws:cloudformation:logical-id") == "EFASG"
        or group.tags.get("Name", "").endswith("/EFASG")
    )


def _keeper(scene: Scene, groups: Sequence[SecurityGroup]) -> SecurityGroup | None:
    tests: tuple[Callable[[SecurityGroup], bool], ...] = (
        lambda group: group.id == scene.cluster.cluster_group,
        lambda group: holds_controller_rules(group, scene.snapshot),
        lambda group: not _is_efa_group(group) and group.name != "default",
        lambda group: group.tags.get(scene.tag) == "owned",
    )
    passing = (list(filter(test, groups)) for test in tests)
    return next((found[0] for found in passing if len(found) == 1), None)


def _obstacle(scene: Scene, keeper: SecurityGroup | None, extra: Sequence[SecurityGroup]) -> str | None:
    if keeper is None:
        return "nothing singles out the group to keep. Choose the one for load balancers' rules, and untag the others"
    if scene.cluster.auto_mode and keeper.id != scene.cluster.cluster_group:
        return "Auto Mode may edit only the cluster security group. Give the nodes that one, and untag the others"
    cluster_groups = {cluster.cluster_group for cluster in scene.snapshot.clusters.values()}
    for group in extra:
        if group.id in cluster_groups or "aws:eks:cluster-name" in group.tags:
            return f"{group.id} is a cluster security group, whose tags EKS restores. Take one group off these nodes"
        if holds_controller_rules(group, scene.snapshot):
            return (
                f"{group.id} holds a controller's rules, which would stay open for ever once it is untagged. Untag "
                f"it, wait for the controller to add its rules to {keeper.id}, then delete the old ones"
            )
        if group.tags.get(LEGACY_CLUSTER_KEY) == scene.cluster.name:
            return f"{group.id} has {LEGACY_CLUSTER_KEY}, which the legacy provider counts too. Remove both tags"
    return None


RULE = Rule(
    check=check,
    needs=(Part.GROUPS,),
    uses=GROUP_SET_PARTS,
    reads_kubernetes=True,
    concerns="load-balancers",
    writes=(Write("remove-tag", ("security-group",), (f"{CLUSTER_TAG_PREFIX}*",)),),
)
