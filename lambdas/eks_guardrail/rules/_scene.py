"""What a rule looks at: one cluster in one snapshot. And the one mechanism: change a copy, and judge again."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from eks_guardrail.controllers.group_sets import GroupSet, kubernetes_sets
from eks_guardrail.controllers.karpenter import Selections
from eks_guardrail.controllers.layout import ClusterLayout, Layout
from eks_guardrail.controllers.subnet_discovery import SubnetController
from eks_guardrail.controllers.target_groups import counts_as_tagged
from eks_guardrail.model.finding import Severity
from eks_guardrail.model.settings import ClusterSettings, Settings
from eks_guardrail.model.snapshot import Cluster, Snapshot
from eks_guardrail.model.tags import LEGACY_CLUSTER_KEY, TagChange, cluster_tag, is_watched
from eks_guardrail.rules._rule import Problem, Rule, TagUse

Problems = Mapping[tuple[str, tuple[str, ...]], Problem]
"""By the rule's name and the problem's key."""


@dataclass(frozen=True)
class Verdict:
    problems: Problems
    crashes: Mapping[str, str]
    """What went wrong, by the name of the rule that crashed."""


class World:
    """A snapshot under judgement. Whatever is worked out is kept, and a changed copy inherits what still holds."""

    def __init__(self, snapshot: Snapshot, settings: Settings, rules: Sequence[Rule], layout: Layout | None = None):
        self.snapshot = snapshot
        self.settings = settings
        self.rules = rules
        self.layout = layout or Layout(snapshot)
        self.selections = Selections(snapshot)
        self.scenes: dict[str, Scene] = {}

    @classmethod
    def of(cls, snapshot: Snapshot, settings: Settings, rules: Iterable[Rule]) -> "World":
        world = cls(snapshot, settings, list(rules))
        for name, cluster in sorted(snapshot.clusters.items()):
            if cluster.vpc_id and cluster.status not in ("DELETING", "FAILED"):
                world.scenes[name] = Scene(world, cluster)
        return world

    @cached_property
    def erased(self) -> Sequence[TagChange]:
        """The watched tags that are gone from resources that still exist, as the changes that put them back."""
        return sorted(
            TagChange("set-tag", resource, key, value)
            for resource, previous in (self.snapshot.previous_tags or {}).items()
            if (tags := self.snapshot.tags_of(resource)) is not None
            for key, value in previous.items()
            if key not in tags and is_watched(key)
        )

    def after(self, changes: Collection[TagChange]) -> "World":
        """A copy with the changes made. A cluster that they cannot affect keeps its very `Scene`."""
        copy = World(self.snapshot.after(changes), self.settings, self.rules, self.layout)
        keys, resources = {each.key for each in changes}, {each.resource for each in changes}
        copy.selections = self.selections.after(copy.snapshot, keys, resources)
        # What we remove ourselves is no erasure.
        restored = {(each.resource, each.key) for each in changes}
        copy.erased = [each for each in self.erased if (each.resource, each.key) not in restored]

        subnets_in = {self.snapshot.subnets[each].vpc_id for each in resources if each in self.snapshot.subnets}
        # Whether an erasure is excused depends on every cluster of its VPC.
        erasures_in = {self.vpc_of(each.resource) for each in self.erased} & set(map(self.vpc_of, resources))
        vpcs = subnets_in | erasures_in
        for name, scene in self.scenes.items():
            cluster, selected = scene.cluster, scene.layout.selector_keys.include_any(keys)
            if selected or cluster.vpc_id in vpcs or cluster.cluster_group in resources or keys & scene.keys_read:
                changed: set[TagUse] = {"groups", "subnets"} if cluster.vpc_id in subnets_in else {"groups"}
                if selected:
                    changed.add("selectors")
                copy.scenes[name] = scene.moved_to(copy, changed, resources)
            else:
                copy.scenes[name] = scene
        return copy

    def vpc_of(self, resource: str) -> str | None:
        found = self.snapshot.groups.get(resource) or self.snapshot.subnets.get(resource)
        return found.vpc_id if found else resource


class Scene:
    """One cluster of a world."""

    def __init__(self, world: World, cluster: Cluster) -> None:
        self.world = world
        self.snapshot = world.snapshot
        self.cluster = cluster
        self.layout: ClusterLayout = world.layout.clusters[cluster.name]
        self.settings: ClusterSettings = world.settings.cluster(cluster.name)
        self.tag = cluster_tag(cluster.name)
        self.keys_read = {self.tag, LEGACY_CLUSTER_KEY, *self.settings.target_security_group_tags}
        """The keys that its controller reads on any security group. On its cluster group, all keys matter."""
        self._results: dict[str, list[Problem]] = {}
        self._worded: dict[Hashable, Problem] = {}

    def moved_to(self, copy: World, changed: Set[TagUse], retagged: Set[str]) -> "Scene":
        """This cluster in a changed copy, with whatever the change leaves true."""
        scene = Scene(copy, self.cluster)
        scene._worded = self._worded
        kept = {rule.name for rule in copy.rules if changed.isdisjoint(rule.reads_tags)}
        scene._results = {name: found for name, found in self._results.items() if name in kept}
        if "subnets" not in changed:
            scene.controller = self.controller
        if "selectors" not in changed:
            scene.group_sets = self.group_sets
            scene.tagged_groups = self.tagged_groups - retagged | scene._tagged_among(retagged)
        return scene

    def worded_once(self, facts: Hashable, word: Callable[[], Problem]) -> Problem:
        """For rules with many problems, which every copy would word again. Nobody reads a copy's words.

        `facts` must settle the problem's key, severity and resources.
        """
        if facts not in self._worded:
            self._worded[facts] = word()
        return self._worded[facts]

    @cached_property
    def controller(self) -> SubnetController:
        layout = self.world.layout
        subnets = [self.snapshot.subnets[each] for each in layout.subnet_ids[self.cluster.vpc_id]]
        return SubnetController(self.snapshot, layout.routes, self.cluster, self.settings.controller, subnets)

    @cached_property
    def group_sets(self) -> Sequence[GroupSet]:
        world, objects = self.world, self.layout.objects or ()
        selected = kubernetes_sets(self.cluster, objects, world.selections, world.layout.usable_groups)
        return (*self.layout.group_sets, *selected)

    @property
    def target_sets(self) -> Sequence[GroupSet]:
        """Those in which its controller may have to open ports. The legacy provider sends traffic only to nodes."""
        legacy = self.settings.controller == "legacy-provider"
        return [each for each in self.group_sets if each.kind != "efa-only" and not (legacy and each.pods_only)]

    @cached_property
    def tagged_groups(self) -> frozenset[str]:
        """Tells of every group in this cluster's sets whether its controller takes it for the cluster's."""
        return self._tagged_among(frozenset[str]().union(*(each.groups for each in self.group_sets)))

    def _tagged_among(self, resources: Iterable[str]) -> frozenset[str]:
        groups = filter(None, map(self.snapshot.groups.get, resources))
        return frozenset(each.id for each in groups if counts_as_tagged(each, self.cluster.name, self.settings))

    @cached_property
    def present(self) -> Verdict:
        """By the rules that need no history."""
        return self._run(rule for rule in self.world.rules if not rule.reads_history)

    @cached_property
    def verdict(self) -> Verdict:
        past = self._run(rule for rule in self.world.rules if rule.reads_history)
        return Verdict({**self.present.problems, **past.problems}, {**self.present.crashes, **past.crashes})

    def does_without(self, concern: str | None) -> bool:
        explicit = concern == "subnet-discovery" and self.settings.explicit_subnets
        return concern is not None and (explicit or not self.settings.load_balancers)

    def _run(self, rules: Iterable[Rule]) -> Verdict:
        problems: dict[tuple[str, tuple[str, ...]], Problem] = {}
        crashes = {}
        for rule in rules:
            if not self.snapshot.knows(*rule.needs):
                continue
            try:
                if rule.name not in self._results:
                    self._results[rule.name] = list(rule.check(self))
            except Exception as error:  # One broken rule must not blind the others.
                crashes[rule.name] = f"the rule crashed: {error!r}"
                continue
            found = self._results[rule.name]
            if self.does_without(rule.concerns):
                found = [replace(each, severity=Severity.INFO) for each in found]
            problems.update({(rule.name, each.key): each for each in found})
        return Verdict(problems, crashes)
