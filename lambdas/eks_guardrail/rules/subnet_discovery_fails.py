"""The controller finds no subnets, or too few, for a new load balancer.

### What it does
Follows the controller's subnet discovery for each scheme, and says why each subnet was dropped.

- Error: subnets have the scheme's role tag, yet none is usable or they mix zone types. Also when no subnet has either
  role, and neither scheme finds one by its routes.
- Warning: it finds one zone, and an Application Load Balancer needs two.
- Info: a scheme works only through the route tables, which controllers before 2.13 and Auto Mode do not read.

A subnet is dropped if it is tagged only for other clusters, or has fewer than 8 free addresses. One subnet with the
role tag, even a dropped one, ends discovery by route tables for that scheme.

### Why it is bad
Load balancers that exist keep working, so nobody notices. The next Service or Ingress stays pending with
`unable to resolve at least one subnet` (the legacy provider: `could not find any suitable subnets`), or in one zone
with `subnets count less than minimal required count`.

### Fix
Where another cluster's tag shuts this one out of subnets that have the role, and that the cluster or its node groups
already use: adds the cluster's tag with the value `shared`. That evicts nobody.
"""

from collections.abc import Iterator, Sequence

from eks_guardrail.controllers.subnet_discovery import MIN_FREE_ADDRESSES, ROLES, Discovery
from eks_guardrail.model.finding import Severity
from eks_guardrail.model.report import Scheme
from eks_guardrail.model.snapshot import Part, Subnet
from eks_guardrail.model.tags import CLUSTER_TAG_PREFIX, INTERNAL_ROLE, PUBLIC_ROLE, TagChange
from eks_guardrail.rules import _wording as wording
from eks_guardrail.rules._rule import Problem, Rule, Write
from eks_guardrail.rules._scene import Scene

_NOT_ITS_HOME = "No automatic fix: this cluster does not use the other cluster's subnets yet, which may be meant."


def check(scene: Scene) -> Iterator[Problem]:
    discoveries = scene.controller.discoveries
    if all(each.known and not each.with_role and not each.chosen for each in discoveries.values()):
        yield _nothing_at_all(scene)
    for scheme, discovery in discoveries.items():
        if discovery.known and discovery.with_role and (not discovery.chosen or discovery.too_few_for_alb):
            yield _fails(scene, scheme, discovery)
        elif discovery.by_routes and discovery.chosen:
            yield _by_routes_only(scene, scheme, discovery)


def _logged(scene: Scene, discovery: Discovery) -> str:
    if scene.controller.is_legacy:
        error = "could not find any suitable subnets"
    elif discovery.mixed_zone_types:
        error = "subnets in multiple locales"
    elif discovery.chosen:
        error = "subnets count less than minimal required count"
    else:
        error = "unable to resolve at least one subnet"
    return f"Assuming {scene.controller.name}, it logs: {error}"


def _fails(scene: Scene, scheme: Scheme, discovery: Discovery) -> Problem:
    role, subnets = ROLES[scheme], discovery.with_role
    shut_out = [subnet for subnet in subnets if scene.controller.foreign_keys(subnet.tags)]
    homes = {*scene.cluster.subnets, *(subnet for group in scene.layout.node_groups for subnet in group.subnets)}
    proposed = tuple(TagChange("set-tag", each.id, scene.tag, "shared") for each in shut_out if each.id in homes)
    return Problem(
        key=(scheme,),
        severity=Severity.WARNING if discovery.chosen else Severity.ERROR,
        resources=tuple(subnet.id for subnet in subnets),
        title=f"new {scheme} ALBs find only one zone, and need two"
        if discovery.chosen
        else f"new {scheme} load balancers find no usable subnet",
        message=(
            f"The subnets with {role}:",
            *(f"  {each.id} ({each.zone}): {discovery.passed_over.get(each.id, 'usable')}" for each in subnets),
            _logged(scene, discovery),
        ),
        advice=(*([_NOT_ITS_HOME] if shut_out and not proposed else []), *_advice(scene, role, discovery, shut_out)),
        proposed=proposed,
    )


def _advice(scene: Scene, role: str, discovery: Discovery, shut_out: Sequence[Subnet]) -> list[str]:
    subnets = discovery.with_role
    if discovery.mixed_zone_types:
        first, change = "One load balancer cannot span zone types.", f"keep {role} to one type of zone"
    elif shut_out:
        first, change = (
            "If this cluster may use those subnets, add its tag beside the other's.",
            f"set {scene.tag}=shared",
        )
    elif any(each.free_addresses is not None and each.free_addresses < MIN_FREE_ADDRESSES for each in subnets):
        first, change = "Free some addresses, or give the role to larger subnets.", f"set {role}=1"
    else:
        first, change = "Give the role to a suitable subnet in every zone, all at once.", f"set {role}=1"
    return [first, *wording.subnet_advice(scene, subnets, change)]


def _nothing_at_all(scene: Scene) -> Problem:
    controller = scene.controller
    reasons = {
        subnet.id: "; ".join(dict.fromkeys(each.passed_over[subnet.id] for each in controller.discoveries.values()))
        for subnet in controller.subnets
    }
    change = f"set {PUBLIC_ROLE}=1 on public and {INTERNAL_ROLE}=1 on private subnets"
    if any(controller.foreign_keys(subnet.tags) for subnet in controller.subnets):
        change += f", and {scene.tag}=shared beside another cluster's tag,"
    return Problem(
        key=("both",),
        severity=Severity.ERROR,
        resources=(scene.cluster.vpc_id or "",),
        title="new load balancers find no subnet",
        message=(
            f"No subnet has {PUBLIC_ROLE} or {INTERNAL_ROLE}, and none is found in another way:",
            *(f"  {subnet}: {reason}" for subnet, reason in reasons.items()),
            _logged(scene, controller.discoveries["internal"]),
        ),
        advice=(
            "Tag a subnet in every zone, all at once. If the cluster has no load balancers, or they all name their "
            "subnets, say so in guardrail.yaml.",
            *wording.subnet_advice(scene, controller.subnets, change),
        ),
        related=tuple(reasons),
    )


def _by_routes_only(scene: Scene, scheme: Scheme, discovery: Discovery) -> Problem:
    return Problem(
        key=(scheme,),
        severity=Severity.INFO,
        resources=tuple(sorted(subnet.id for subnet in discovery.chosen)),
        title=f"{scheme} load balancers find subnets only by their routes",
        message=(f"No subnet has {ROLES[scheme]}. Controllers before 2.13 would find none.",),
        advice=(
            "If you add the tag, do so in every zone at once: the first tagged subnet ends discovery by routes.",
            *wording.subnet_advice(scene, discovery.chosen, f"set {ROLES[scheme]}=1"),
        ),
    )


RULE = Rule(
    check=check,
    reads_tags=("subnets",),
    needs=(Part.SUBNETS,),
    uses=(Part.ROUTE_TABLES, Part.ZONES),
    concerns="subnet-discovery",
    writes=(Write("set-tag", ("subnet",), (f"{CLUSTER_TAG_PREFIX}*",)),),
)
