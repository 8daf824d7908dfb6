"""An interface has several security groups, and none carries the cluster tag.

### What it does
Finds sets of two or more security groups in which none carries `kubernetes.io/cluster/<name>`. A lone group needs no
tag. It is an error, or a warning if only pods with their own security groups have the set. It looks at the same
interfaces as `multiple-tagged-security-groups`.

### Why it is bad
The controller cannot tell in which group to open the load balancer's ports. It logs
`expected exactly one securityGroup tagged` (the legacy provider: `Multiple untagged security groups found`), and stops
updating rules for the whole target group.

### Fix
None. The tag decides where ports get opened, which is a person's choice.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial

from eks_guardrail.controllers.group_sets import GroupSet, fault_severity
from eks_guardrail.model.snapshot import Part
from eks_guardrail.rules import _wording as wording
from eks_guardrail.rules._rule import GROUP_SET_PARTS, Problem, Rule
from eks_guardrail.rules._scene import Scene

_ADVICE = {
    "Terraform": "Terraform: tag that aws_security_group, or attach the EKS module's node security group.",
    "eksctl": "eksctl: recreate the node group with securityGroups.withLocal: true, whose group has the tag.",
    "Cluster API": "Cluster API: put the tag on one of the groups in additionalSecurityGroups.",
    "CloudFormation": "CloudFormation or CDK: put the tag on that group in its template.",
}


def check(scene: Scene) -> Iterator[Problem]:
    untagged: defaultdict[frozenset[str], list[GroupSet]] = defaultdict(list)
    for each in scene.target_sets:
        if len(each.groups) > 1 and each.groups.isdisjoint(scene.tagged_groups) and each.complete:
            untagged[each.groups].append(each)
    for groups, sets in untagged.items():
        yield scene.worded_once((frozenset(), *sets), partial(_problem, scene, groups, sets))


def _problem(scene: Scene, groups: frozenset[str], sets: Sequence[GroupSet]) -> Problem:
    narrowed = [f"{key}={value}" for key, value in sorted(scene.settings.target_security_group_tags.items())]
    wanted = " and ".join([scene.tag, *narrowed])
    legacy = scene.controller.is_legacy
    logged = "Multiple untagged security groups found" if legacy else "expected exactly one securityGroup tagged"
    ids = tuple(sorted(groups))
    return Problem(
        key=ids,
        severity=fault_severity(sets),
        resources=(*ids, *wording.users(sets)),
        title=f"load balancers cannot reach {wording.reach(sets)}",
        message=(
            f"None of the {len(ids)} security groups on the same interfaces carries {wanted}:",
            *(f"  {wording.group_line(scene, group)}" for group in ids),
            *wording.set_by(sets),
            f"The controller logs: {logged} ...",
        ),
        advice=(
            f"Put {wanted} on exactly one of them: the one in which load balancers may open ports. It must meet "
            "no other tagged group on any interface.",
            _ADVICE[wording.owner(*(scene.snapshot.groups[group].tags for group in ids), scene.cluster.tags)],
        ),
        groups=groups,
        related=wording.related(sets),
        source=wording.source(sets),
    )


RULE = Rule(check=check, needs=(Part.GROUPS,), uses=GROUP_SET_PARTS, reads_kubernetes=True, concerns="load-balancers")
