"""Accepted tags: the history against which an erasure shows."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime

from eks_guardrail.lifecycle import findings
from eks_guardrail.lifecycle.sight import ERASURE, Sight, is_listed
from eks_guardrail.model.fix import FixState, HoldReason, Slot
from eks_guardrail.model.snapshot import Part, Snapshot
from eks_guardrail.model.state import Seen, TagHistory, Tracked, VpcState
from eks_guardrail.model.tags import KARPENTER_DISCOVERY, Tags, cluster_tag, is_watched


def without_our_erasures(state: VpcState, snapshot: Snapshot) -> VpcState:
    """Stop expecting the tags that a fix or an undo has removed."""
    removals = [
        (edit.slot, fix.at)
        for fix in state.fixes.values()
        for edit in fix.edits
        if edit.new is None and fix.state is not FixState.UNDONE and not edit.reverted
    ]
    undone = (hold for hold in state.holds.values() if hold.reason is HoldReason.UNDONE)
    removals += [(edit.slot, hold.at) for hold in undone for edit in hold.edits if edit.old is None]
    histories = dict(state.tags)
    for (resource, key), at in removals:
        history = histories.get(resource)
        if history is None or key not in history.accepted or history.accepted[key].since > at:
            continue
        if is_listed(snapshot, resource) and key not in (snapshot.tags_of(resource) or {}):
            kept = {other: seen for other, seen in history.accepted.items() if other != key}
            histories[resource] = replace(history, accepted=kept)
    return replace(state, tags=histories)


def previous(state: VpcState) -> dict[str, Tags]:
    return {
        resource: {key: seen.value for key, seen in history.accepted.items()}
        for resource, history in state.tags.items()
    }


def advance(histories: Mapping[str, TagHistory], tracked: Mapping[str, Tracked], sight: Sight) -> dict[str, TagHistory]:
    if not sight.snapshot.knows(Part.CLUSTERS):
        return dict(histories)
    watched = _watched(sight)
    judged = _erasures_were_judged(sight)
    wanted_back = {
        (change.resource, change.key)
        for each in tracked.values()
        if each.present and each.finding.rule == ERASURE and not findings.is_accepted(each, sight)
        for change in each.finding.proposed
    }
    wanted_back |= _of_clusters_being_created(histories, sight)
    result = {}
    for resource in sorted(histories.keys() | watched.keys()):
        history = histories.get(resource, TagHistory())
        if sight.knows(resource):
            history = _with_present(history, watched.get(resource, {}), sight)
            if judged:
                history = _without_excused(history, resource, watched.get(resource, {}), wanted_back, sight)
        if history.accepted or history.new:
            result[resource] = history
    return result


def _watched(sight: Sight) -> dict[str, Tags]:
    """Nothing, once the VPC has no guarded cluster left, so that its history is dropped."""
    snapshot, vpc = sight.snapshot, sight.vpc_id
    if not any(sight.settings.guards(name) for name in snapshot.clusters):
        return {}
    resources = [
        vpc,
        *(subnet.id for subnet in snapshot.subnets.values() if subnet.vpc_id == vpc),
        *(
            group.id
            for group in snapshot.groups.values()
            if group.vpc_id == vpc or (group.id, vpc) in snapshot.group_associations
        ),
    ]
    return {
        resource: tags
        for resource in resources
        if (tags := {key: value for key, value in (snapshot.tags_of(resource) or {}).items() if is_watched(key)})
    }


def _erasures_were_judged(sight: Sight) -> bool:
    """An unknown excuses nothing. Nor does a look that judged no cluster, as long as one is on its way."""
    if any(each.rule == ERASURE and each.gap == "verdict" for each in sight.report.unchecked):
        return False
    return bool(sight.report.clusters) or not any(map(sight.settings.guards, sight.snapshot.clusters))


def _of_clusters_being_created(histories: Mapping[str, TagHistory], sight: Sight) -> set[Slot]:
    """Nothing has judged their tags yet, even if a neighbour was judged."""
    names = {name for name, cluster in sight.snapshot.clusters.items() if cluster.status == "CREATING"}
    keys = set(map(cluster_tag, names))
    return {
        (resource, key)
        for resource, history in histories.items()
        for key, seen in history.accepted.items()
        if key in keys or (key == KARPENTER_DISCOVERY and seen.value in names)
    }


def _with_present(history: TagHistory, tags: Tags, sight: Sight) -> TagHistory:
    accepted, new = dict(history.accepted), {}
    for key, value in tags.items():
        if key in accepted and accepted[key].value == value:
            continue
        seen = history.new.get(key)
        if seen is None or seen.value != value:
            seen = Seen(value, sight.at)
        if sight.confirms(seen.since):
            accepted[key] = seen
        else:
            new[key] = seen
    return TagHistory(accepted, new, {key: since for key, since in history.leaving.items() if key not in tags})


def _without_excused(
    history: TagHistory, resource: str, tags: Tags, wanted_back: Collection[Slot], sight: Sight
) -> TagHistory:
    accepted: dict[str, Seen] = {}
    leaving: dict[str, datetime] = {}
    for key, seen in history.accepted.items():
        if key not in tags and (resource, key) not in wanted_back:
            since = history.leaving.get(key, sight.at)
            if sight.confirms(since):
                continue
            leaving[key] = since
        accepted[key] = seen
    return TagHistory(accepted, history.new, leaving)
