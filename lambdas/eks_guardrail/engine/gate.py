"""The fix gate: a fix is offered only if a copy of the snapshot that holds it is better, and nowhere worse."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from eks_guardrail.controllers.karpenter import Kind
from eks_guardrail.model.finding import Severity
from eks_guardrail.model.snapshot import GROUP_ASSOCIATIONS, Part
from eks_guardrail.model.tags import TagChange, tag_calls
from eks_guardrail.rules._harm import changed_scenes, lost_zones, new_problems
from eks_guardrail.rules._rule import Problem
from eks_guardrail.rules._scene import Scene, World

MAX_TAGS = 50


@dataclass(frozen=True)
class Refusal:
    reason: str
    unknown: bool = False
    """It rests on something that could not be read, not on harm that was found."""


class Gate:
    """Decides on fixes one by one. Each must pass alone, and on top of all that were offered before it."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._with_offered = world

    def offer(self, scene: Scene, rule: str, problem: Problem) -> tuple[TagChange, ...] | Refusal:
        """The problem's changes, in an order that is safe to stop in."""
        world, changes = self._world, problem.proposed
        if unread := [part for part in (*Part, GROUP_ASSOCIATIONS) if part in world.snapshot.unread]:
            return Refusal(f"{', '.join(unread)} could not be read, so it cannot be proven safe", unknown=True)
        neighbours = (each for each in world.scenes.values() if each.cluster.vpc_id == scene.cluster.vpc_id)
        if risk := next(chain.from_iterable(_unknown_risks(each, changes) for each in neighbours), None):
            return Refusal(risk, unknown=True)

        starts = [world] if self._with_offered is world else [world, self._with_offered]
        for start in starts:
            end = start.after(changes)
            left = end.scenes[scene.cluster.name].verdict.problems.get((rule, problem.key))
            stays = "it would not be enough" if left and left.severity is not Severity.INFO else None
            if harm := next(_harms(start, end, changes), stays):
                return Refusal(harm if start is world else f"together with the other fixes, {harm}")
        ordered = _safe_order(starts, changes)
        if ordered is None:
            return Refusal("it takes several calls, and would do harm if it stopped between them")
        self._with_offered = end
        return ordered


def _safe_order(starts: Sequence[World], changes: Sequence[TagChange]) -> tuple[TagChange, ...] | None:
    done: tuple[TagChange, ...] = ()
    calls = tag_calls(changes)

    def is_harmless(made: Sequence[TagChange]) -> bool:
        return not any(any(_harms(start, start.after(made), made)) for start in starts)

    while len(calls) > 1:
        call = next((each for each in calls if is_harmless(done + each.changes)), None)
        if call is None:
            return None
        done += call.changes
        calls.remove(call)
    return done + calls[0].changes


def _harms(before: World, after: World, changes: Sequence[TagChange]) -> Iterator[str]:
    for resource in sorted({each.resource for each in changes if each.action == "set-tag"}):
        if sum(not key.startswith("aws:") for key in after.snapshot.tags_of(resource) or ()) > MAX_TAGS:
            yield f"{resource} would have more than {MAX_TAGS} tags"
    for old, new in changed_scenes(before, after):
        name = old.cluster.name
        yield from (f"{rule} could not be judged for {name}" for rule in new.verdict.crashes)
        yield from (f"it would cause or worsen {rule} for {name}" for rule in new_problems(old.verdict, new.verdict))
        yield from lost_zones(old, new)
        yield from _exposed_load_balancers(old, new)
        yield from _changed_selections(old, new)


def _exposed_load_balancers(old: Scene, new: Scene) -> Iterator[str]:
    is_public = old.controller.routes.is_public
    private = {each.zone for each in old.controller.discoveries["internal"].chosen if not is_public(each)}
    for subnet in new.controller.discoveries["internal"].chosen:
        if subnet.zone in private and is_public(subnet):
            yield f"internal load balancers of {old.cluster.name} would land in the public {subnet.id}"


def _changed_selections(old: Scene, new: Scene) -> Iterator[str]:
    for each in old.layout.objects or ():
        kinds: tuple[Kind, ...] = ("security-group", "security-group", "subnet", "subnet")
        for kind, terms in zip(kinds, (each.groups, each.pod_groups, each.subnets, each.pod_subnets), strict=True):
            before, after = old.world.selections.of(kind, terms), new.world.selections.of(kind, terms)
            if before and (before != after if kind == "security-group" else not before <= after):
                yield (
                    f"{each.kind} {each.name} of {old.cluster.name} would select other {kind.replace('-', ' ')}s, "
                    "and Karpenter would replace its nodes"
                )


def _unknown_risks(scene: Scene, changes: Sequence[TagChange]) -> Iterator[str]:
    """Harm that judging a copy would not show, since the rules give no verdict on what is unknown."""
    snapshot = scene.snapshot
    if any(each.resource in snapshot.subnets for each in changes):
        yield from (f"no route table was found for {subnet}" for subnet in scene.controller.unrouted)
    for group in (
        each.resource for each in changes if each.resource in snapshot.groups and each.key in scene.keys_read
    ):
        users = [each.user for each in scene.target_sets if not each.complete and group in each.groups]
        users += [each.label for each in scene.layout.node_groups if each.unknown_groups]
        if users:
            yield f"the security groups of {min(users)} could not all be read, and it may depend on the tags of {group}"
    yield from _risks_to_unknown_selectors(scene, changes)


def _risks_to_unknown_selectors(scene: Scene, changes: Sequence[TagChange]) -> Iterator[str]:
    """A selector may read any tag. All that is known is what the nodes that it launched have."""
    if not scene.layout.has_unseen_node_classes:
        return
    snapshot, nodes = scene.snapshot, scene.layout.karpenter_nodes
    in_use = {each for request in scene.layout.karpenter_requests for each in request.ids}
    in_use |= (nodes.any_node_has | nodes.subnets) if nodes else set()
    for change in changes:
        on_group = change.resource in snapshot.groups
        old = (snapshot.tags_of(change.resource) or {}).get(change.key)
        if on_group and not (nodes and nodes.any_node_has):
            risky = True
        elif old is not None:
            risky = change.resource in in_use
        else:
            vouched = change.key in (scene.world.settings.copy_tags or ())
            risky = on_group and not vouched and nodes is not None and change.resource not in nodes.every_node_has
        if risky:
            yield (
                f"no node class of {scene.cluster.name} could be read, and if one selects {change.resource} by "
                f"{change.key}, Karpenter would replace its nodes. Allow access to Kubernetes, or check the selectors "
                "and change the tag by hand"
            )
