"""Accepted tags: the history against which an erasure shows."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import datetime, timedelta

from eks_guardrail.lifecycle import findings
from eks_guardrail.lifecycle.sight import ERASURE, Sight, is_listed
from eks_guardrail.model.fix import FixState, HoldReason, Slot
from eks_guardrail.model.snapshot import Part, Snapshot
from eks_guardrail.model.state import Seen, TagHistory, Teardown, Tracked, VpcState
from eks_guardrail.model.tags import KARPENTER_DISCOVERY, Tags, cluster_tag, is_watched

TEARDOWN_PAUSE = timedelta(minutes=30)
"""A cluster that still has a node group this long after deleting one is not being torn down."""


def without_our_erasures(state: VpcState, snapshot: Snapshot) -> VpcState:
    """Stop expecting the tags that a fix or an undo has removed."""
    removals = [
        (edit.slot, fix.at)
        for fix in state.fixes.values()
        for edit in fix.edits
        if edit.new is None and fix.state is not FixState.UNDONE and not (edit.reverted or edit.skipped)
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
        resource: {key: seen.value for key, seen in history.accepted.items() if key not in history.paused}
        for resource, history in state.tags.items()
    }


def advance(histories: Mapping[str, TagHistory], tracked: Mapping[str, Tracked], sight: Sight) -> dict[str, TagHistory]:
    if not sight.snapshot.knows(Part.CLUSTERS):
        return dict(histories)
    watched = _watched(sight)
    judged = _erasures_were_judged(sight)
    wanted_back = _of_clusters_being_created(histories, sight) | _of_unread_selectors(histories, sight)
    erasures = [each for each in tracked.values() if each.present and each.finding.rule == ERASURE]
    given_up = {slot for each in erasures if findings.is_accepted(each, sight) for slot in _slots(each)}
    wanted_back -= given_up
    wanted_back |= {slot for each in erasures if not findings.is_accepted(each, sight) for slot in _slots(each)}
    result = {}
    for resource in sorted(histories.keys() | watched.keys()):
        history = histories.get(resource, TagHistory())
        if sight.knows(resource):
            history = _with_present(history, watched.get(resource, {}), sight)
            if judged:
                history = _without_excused(history, resource, watched.get(resource, {}), wanted_back, given_up, sight)
        if history.accepted or history.new:
            result[resource] = history
    return result


def _slots(erasure: Tracked) -> set[Slot]:
    return {(change.resource, change.key) for change in erasure.finding.proposed}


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


def _of_unread_selectors(histories: Mapping[str, TagHistory], sight: Sight) -> set[Slot]:
    """An erasure on a group is excused if nothing broke, which only the selectors can tell."""
    if not any(sight.failed_to_read_objects(each.name) for each in sight.report.clusters):
        return set()
    return {(group, key) for group in histories.keys() & sight.snapshot.groups for key in histories[group].accepted}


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
    leaving = {key: since for key, since in history.leaving.items() if key not in tags}
    return TagHistory(accepted, new, leaving, {key: each for key, each in history.paused.items() if key not in tags})


def _without_excused(
    history: TagHistory,
    resource: str,
    tags: Tags,
    wanted_back: Collection[Slot],
    given_up: Collection[Slot],
    sight: Sight,
) -> TagHistory:
    accepted = dict(history.accepted)
    leaving: dict[str, datetime] = {}
    paused: dict[str, Teardown] = {}
    for key in sorted(accepted.keys() - tags.keys()):
        teardown = history.paused.get(key)
        if teardown is None and (resource, key) in wanted_back:
            continue
        # What was excused before the teardown began stays so.
        if teardown or (sight.tearing_down and key not in history.leaving and (resource, key) not in given_up):
            teardown = _continued(teardown or Teardown(()), sight)
            if any(map(sight.is_deleted, teardown.clusters)):
                del accepted[key]
            elif teardown.quiet_since is None or sight.at - teardown.quiet_since < TEARDOWN_PAUSE:
                paused[key] = teardown
            elif all(map(sight.node_groups.get, teardown.clusters)):
                sight.look_again(sight.at + sight.settle)
            else:
                del accepted[key]
        elif sight.confirms(since := history.leaving.get(key, sight.at)):
            del accepted[key]
        else:
            leaving[key] = since
    return TagHistory(accepted, history.new, leaving, paused)


def _continued(teardown: Teardown, sight: Sight) -> Teardown:
    if sight.tearing_down:
        return Teardown(tuple(sorted({*teardown.clusters, *sight.tearing_down})))
    return replace(teardown, quiet_since=teardown.quiet_since or sight.at)
