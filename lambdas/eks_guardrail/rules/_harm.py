"""The ways in which a changed copy of a cluster can be worse than the original."""

from collections.abc import Iterator

from eks_guardrail.model.finding import Severity
from eks_guardrail.rules._rule import Problem
from eks_guardrail.rules._scene import Scene, Verdict, World


def changed_scenes(before: World, after: World) -> Iterator[tuple[Scene, Scene]]:
    return ((scene, after.scenes[name]) for name, scene in before.scenes.items() if after.scenes[name] is not scene)


def new_problems(before: Verdict, after: Verdict) -> Iterator[str]:
    """The rules that alert on something new, or on something worse."""
    for (rule, key), problem in after.problems.items():
        old = before.problems.get((rule, key))
        if problem is old or problem.severity is Severity.INFO or (old and not _is_worse(problem, old)):
            continue
        alike = (each for (name, _), each in before.problems.items() if name == rule)
        if not any(_is_part_of(problem, each) for each in alike):
            yield rule


def lost_zones(before: Scene, after: Scene) -> Iterator[str]:
    for scheme, discovery in before.controller.discoveries.items():
        if lost := discovery.zones - after.controller.discoveries[scheme].zones:
            yield f"{scheme} load balancers of {before.cluster.name} would lose {', '.join(sorted(lost))}"


def _is_worse(problem: Problem, old: Problem) -> bool:
    if problem.severity is not old.severity:
        return problem.severity.rank > old.severity.rank
    return not set(problem.resources) <= set(old.resources)


def _is_part_of(problem: Problem, old: Problem) -> bool:
    return bool(problem.groups) and problem.groups <= old.groups and problem.severity.rank <= old.severity.rank
