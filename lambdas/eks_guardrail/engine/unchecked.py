"""Lists what failed reads and crashes kept the rules from judging."""

from collections.abc import Iterator, Sequence

from eks_guardrail.model.report import Unchecked
from eks_guardrail.model.snapshot import Part
from eks_guardrail.rules._scene import Scene, World


def unchecked(world: World, judged: Sequence[Scene]) -> Iterator[Unchecked]:
    unread = world.snapshot.unread
    for rule in world.rules:
        parts = (Part.CLUSTERS, *rule.needs, *rule.uses) if judged else (Part.CLUSTERS,)
        yield from (Unchecked(rule.name, unread[part]) for part in parts if part in unread)
    for scene in judged:
        name = scene.cluster.name
        yield from (Unchecked(rule, crash, name) for rule, crash in scene.verdict.crashes.items())
        if scene.layout.has_unknown_selectors:
            reason = unread.get(
                f"KubernetesObjects/{name}", "Karpenter or Auto Mode is in use, and its node classes were not read"
            )
            yield from (
                Unchecked(rule.name, reason, name, "kubernetes") for rule in world.rules if rule.reads_kubernetes
            )
        yield from _unknown_routes(scene)


def _unknown_routes(scene: Scene) -> Iterator[Unchecked]:
    """Every subnet has a route table, so one that a successful read lacks is hidden from us, or not visible yet."""
    controller = scene.controller
    hidden = [subnet.id for subnet in controller.subnets if controller.routes.table(subnet) is None]
    if hidden and scene.snapshot.knows(Part.ROUTE_TABLES):
        for rule in scene.world.rules:
            if Part.ROUTE_TABLES in (*rule.needs, *rule.uses):
                yield Unchecked(rule.name, f"no route table was found for {hidden[0]}", scene.cluster.name)
