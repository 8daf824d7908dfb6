"""Follows fixes after they are made: whether they took, whether they were reverted, and what they leave behind."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from eks_guardrail.lifecycle import brakes, callers, findings
from eks_guardrail.lifecycle.sight import Sight
from eks_guardrail.model.finding import Severity
from eks_guardrail.model.fix import Edit, Fix, FixState, HoldReason, Slot
from eks_guardrail.model.notice import Announcement, Change
from eks_guardrail.model.snapshot import Part
from eks_guardrail.model.state import Unsent, VpcState

VISIBLE_WITHIN = timedelta(minutes=5)
"""How long EC2's reads may lag behind a write."""


def pending(state: VpcState) -> list[Fix]:
    return [fix for fix in state.fixes.values() if fix.state is FixState.PENDING]


def settle(state: VpcState, sight: Sight) -> VpcState:
    """Call each open intent fixed or failed, as far as this look can tell."""
    for fix in pending(state):
        if fix.refused:
            state = _failed(state, fix, sight)
        elif not all(sight.knows(edit.change.resource) for edit in fix.edits):
            continue
        elif all(edit.is_made(sight.snapshot.tags_of) for edit in fix.edits):
            state = _fixed(state, fix, sight)
        elif sight.at - fix.at >= (sight.settle if fix.error else VISIBLE_WITHIN):
            error = fix.error or "the change did not show within five minutes"
            edits = tuple(replace(each, skipped=not each.is_made(sight.snapshot.tags_of)) for each in fix.edits)
            state = _failed(state, replace(fix, edits=edits, error=error), sight)
        else:
            sight.look_again(sight.at + sight.settle)
    return state


def _fixed(state: VpcState, fix: Fix, sight: Sight) -> VpcState:
    state = _with(state, replace(fix, state=FixState.FIXED))
    tracked = state.findings.get(fix.finding_id)
    # To the guardrail, a user's fix is a repair like any other, and two looks resolve its finding.
    if fix.by or tracked is None or tracked.opened_at is None:
        return state
    caller = tracked.told.caller if tracked.told else None
    notice = Unsent(Change.FIXED, sight.at, tracked.finding.severity, caller, fix_id=fix.id, changes=fix.changes)
    closed = replace(findings.close(tracked, notice), since=sight.at, closed_at=fix.at)
    return replace(state, findings={**state.findings, fix.finding_id: closed})


def _failed(state: VpcState, fix: Fix, sight: Sight) -> VpcState:
    state = _with(state, replace(fix, state=FixState.FAILED))
    return state if fix.by else brakes.after_failure(state, fix, sight)


def watch(state: VpcState, sight: Sight) -> VpcState:
    """Note the tags that we changed and verified, and that two looks find at their old values again."""
    undone = {edit.slot for hold in state.holds.values() if hold.reason is HoldReason.UNDONE for edit in hold.edits}
    superseded: set[Slot] = set()
    for fix in sorted(state.fixes.values(), key=lambda each: each.at, reverse=True):
        if fix.state is FixState.FIXED:
            edits = tuple(
                _unwatched(edit) if edit.slot in superseded or edit.slot in undone else _watched(edit, fix, sight)
                for edit in fix.edits
            )
            state = _with(state, replace(fix, edits=edits))
        superseded.update(edit.slot for edit in fix.edits)
    return state


def _unwatched(edit: Edit) -> Edit:
    return edit if edit.reverted else replace(edit, back_since=None)


def _watched(edit: Edit, fix: Fix, sight: Sight) -> Edit:
    resource = edit.change.resource
    if edit.reverted or not sight.knows(resource):
        return edit
    if not edit.is_back(sight.snapshot.tags_of):
        return replace(edit, back_since=None)
    since = edit.back_since or sight.at
    if not sight.confirms(since):
        return replace(edit, back_since=since)
    party = callers.of_revert(edit, fix, sight, shown=since)
    return replace(edit, back_since=since, reverted=True, reverted_by=party)


def orphan(state: VpcState, sight: Sight) -> VpcState:
    """Note the fixes that tagged subnets for a cluster that is now deleted."""
    if sight.snapshot.knows(Part.CLUSTERS):
        for fix in [each for each in state.fixes.values() if each.leftovers]:
            since = (fix.orphaned_since or sight.at) if sight.is_deleted(fix.cluster) else None
            state = _with(state, replace(fix, orphaned_since=since))
    return state


def orphans(state: VpcState, sight: Sight) -> list[Fix]:
    """The fixes whose leftovers are to be told now."""
    if not sight.snapshot.knows(Part.CLUSTERS, Part.SUBNETS):
        return []
    orphaned = ((fix, fix.orphaned_since) for fix in state.fixes.values() if fix.leftovers)
    return [fix for fix, since in orphaned if since and sight.confirms(since)]


def cleanups(fixes: list[Fix], sight: Sight) -> Iterator[Announcement]:
    for cluster in sorted({fix.cluster for fix in fixes}):
        left = (edit for fix in fixes if fix.cluster == cluster for edit in fix.leftovers)
        if removals := sorted({edit.reverse for edit in left if edit.is_made(sight.snapshot.tags_of)}):
            yield Announcement(
                f"The deleted cluster {cluster} still has tags on subnets of {sight.vpc_id}",
                f"The guardrail added {removals[0].key} to {', '.join(each.resource for each in removals)}. "
                "A subnet that is tagged only for other clusters is closed to load balancers, so remove them.",
                Severity.WARNING,
                tuple(removals),
            )


def _with(state: VpcState, fix: Fix) -> VpcState:
    return state if state.fixes[fix.id] == fix else replace(state, fixes={**state.fixes, fix.id: fix})
