"""What Karpenter's selectors match, and where its nodes run. Auto Mode is taken to behave alike."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Set
from dataclasses import dataclass
from typing import Literal

from eks_guardrail.controllers.attribution import Members, is_added_by_cni, members
from eks_guardrail.model.kubernetes import Term
from eks_guardrail.model.snapshot import SecurityGroup, Snapshot, Subnet
from eks_guardrail.model.tags import Tags

Kind = Literal["security-group", "subnet"]

_NODE_KEYS = frozenset(
    {
        "karpenter.sh/nodepool",
        "karpenter.sh/nodeclaim",
        "karpenter.sh/provisioner-name",
        "karpenter.k8s.aws/ec2nodeclass",
        "eks:kubernetes-node-class-name",
        "eks:kubernetes-node-pool-name",
    }
)


@dataclass(frozen=True)
class KarpenterNodes:
    """What a cluster's live Karpenter nodes use: all that is known of selectors that cannot be read."""

    any_node_has: frozenset[str]
    every_node_has: frozenset[str]
    subnets: frozenset[str]


def is_karpenter_node(tags: Tags) -> bool:
    return not _NODE_KEYS.isdisjoint(tags)


def karpenter_nodes(cluster: Members) -> KarpenterNodes | None:
    nodes = [(instance, interfaces) for instance, interfaces in cluster.nodes if is_karpenter_node(instance.tags)]
    if not nodes:
        return None
    used = frozenset(group for _, interfaces in nodes for each in interfaces for group in each.groups)
    # With custom networking the CNI's interfaces have an ENIConfig's groups, which no node class need select.
    selected = {
        frozenset(group for each in interfaces if not is_added_by_cni(each) for group in each.groups)
        for _, interfaces in nodes
    }
    subnets = {each.subnet for _, interfaces in nodes for each in interfaces} | {node.subnet for node, _ in nodes}
    return KarpenterNodes(used, frozenset.intersection(*selected), frozenset(filter(None, subnets)))


def clusters_with_nodes(snapshot: Snapshot) -> set[str]:
    """The clusters in which Karpenter or Auto Mode nodes run."""
    return {name for name, cluster in members(snapshot).items() if karpenter_nodes(cluster)}


class SelectorKeys:
    """The tag keys that some terms read."""

    def __init__(self, terms: Iterable[Term]) -> None:
        tags = {tag for term in terms for tag in term.tags}
        self._exact = {key for key, _ in tags}
        self._patterns = {key for key, value in tags if _is_key_pattern(key, value)}

    def include_any(self, keys: Collection[str]) -> bool:
        by_pattern = (filter_matches(pattern, key) for pattern in self._patterns for key in keys)
        return not self._exact.isdisjoint(keys) or any(by_pattern)


class Selections:
    """Resolves selector terms against the whole region, as Karpenter does: its filters name no VPC."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._snapshot = snapshot
        self._matches: dict[tuple[Kind, Term], frozenset[str]] = {}
        self._by_key: dict[Kind, defaultdict[str, list[str]]] = {}

    def of(self, kind: Kind, terms: Iterable[Term]) -> frozenset[str]:
        return frozenset().union(*(self.of_term(kind, term) for term in terms))

    def of_term(self, kind: Kind, term: Term) -> frozenset[str]:
        resources = self._resources(kind)
        if term.id:
            return frozenset([term.id] if term.id in resources else [])
        if (kind, term) not in self._matches:
            holders = (self._with_key(kind, key) for key, value in term.tags if not _is_key_pattern(key, value))
            candidates = resources if term.name else min(holders, key=len, default=resources)
            self._matches[kind, term] = frozenset(each for each in candidates if _selects(term, resources[each]))
        return self._matches[kind, term]

    def after(self, snapshot: Snapshot, keys: Collection[str], retagged: Set[str]) -> "Selections":
        """For a copy of the snapshot in which only these keys changed, on these resources."""
        copy = Selections(snapshot)
        copy._matches = dict(self._matches)
        for (kind, term), found in self._matches.items():
            if any(key in keys or _is_key_pattern(key, value) for key, value in term.tags):
                resources = copy._resources(kind)
                joined = {each for each in retagged if each in resources and _selects(term, resources[each])}
                copy._matches[kind, term] = found - retagged | joined
        return copy

    def _with_key(self, kind: Kind, key: str) -> Collection[str]:
        if kind not in self._by_key:
            self._by_key[kind] = defaultdict(list)
            for resource in self._resources(kind).values():
                for each in resource.tags:
                    self._by_key[kind][each].append(resource.id)
        return self._by_key[kind][key]

    def _resources(self, kind: Kind) -> Mapping[str, SecurityGroup | Subnet]:
        return self._snapshot.groups if kind == "security-group" else self._snapshot.subnets


def _selects(term: Term, resource: SecurityGroup | Subnet) -> bool:
    if term.name:
        return isinstance(resource, SecurityGroup) and filter_matches(term.name, resource.name)
    return all(_has_tag(resource.tags, key, value) for key, value in term.tags)


def _has_tag(tags: Tags, key: str, value: str) -> bool:
    if _is_key_pattern(key, value):
        return any(filter_matches(key, each) for each in tags)
    return key in tags and filter_matches(value, tags[key])


def _is_key_pattern(key: str, value: str) -> bool:
    """For the value `*` Karpenter sends the key as the value of a `tag-key` filter, where wildcards apply."""
    return value == "*" and ("*" in key or "?" in key)


def filter_matches(pattern: str, text: str) -> bool:
    """An EC2 filter value: `*` is any text, `?` is one character or none, and a backslash escapes."""
    if not any(special in pattern for special in "*?\\"):
        return pattern == text
    # The positions in the text that the pattern can have reached. Unlike a regular expression, this cannot blow up.
    reached = {0}
    symbols = iter(pattern)
    for symbol in symbols:
        if symbol == "*":
            reached = set(range(min(reached), len(text) + 1))
        elif symbol == "?":
            reached |= {position + 1 for position in reached if position < len(text)}
        else:
            literal = next(symbols, symbol) if symbol == "\\" else symbol
            reached = {position + 1 for position in reached if text.startswith(literal, position)}
        if not reached:
            return False
    return len(text) in reached
