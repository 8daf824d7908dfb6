"""Chooses the fixes to make now, and holds back those that would fight, run away or be denied again."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime, timedelta

from eks_guardrail.lifecycle import findings
from eks_guardrail.lifecycle.sight import Sight
from eks_guardrail.model.finding import Finding
from eks_guardrail.model.fix import Edit, Fix, FixState, Hold, HoldReason, Slot
from eks_guardrail.model.notice import Change
from eks_guardrail.model.snapshot import Part
from eks_guardrail.model.state import Tracked, Unsent, VpcState

FIGHT_REVERTS = 2
FIGHT_WINDOW = timedelta(days=30)
CAP_LASTS = timedelta(hours=1)
FIRST_RETRY = timedelta(minutes=5)
LATEST_RETRY = timedelta(days=1)
UNDO_TAKES = timedelta(minutes=15)
"""A hold is written before its undo, so it must outlast any read that does not show the undo yet."""

_OF_THE_TAG = (HoldReason.UNDONE, HoldReason.FIGHT)
"""These outlive their finding. The other holds end with it."""


def withheld(state: VpcState) -> set[str]:
    """The findings whose fix nobody should make, so that it keeps no other from passing the gate."""
    holds = [hold for hold in state.holds.values() if hold.reason in _OF_THE_TAG]
    present = (each.finding for each in state.findings.values() if each.present)
    return {finding.id for finding in present if any(hold.blocks(finding) for hold in holds)}


def release(state: VpcState, sight: Sight) -> VpcState:
    holds = {}
    for key, hold in state.holds.items():
        if hold.reason not in _OF_THE_TAG:
            if (tracked := state.findings.get(hold.finding_id)) and tracked.opened_at:
                holds[key] = hold
        elif not sight.snapshot.knows(Part.CLUSTERS, Part.GROUPS, Part.SUBNETS, Part.VPCS):
            holds[key] = hold
        elif not _is_needless(hold, sight):
            holds[key] = replace(hold, needless_since=None)
        elif not sight.confirms(since := hold.needless_since or sight.at):
            holds[key] = replace(hold, needless_since=since)
    return replace(state, holds=holds)


def _is_needless(hold: Hold, sight: Sight) -> bool:
    """The VPC's last cluster is gone, or someone has made an undone fix after all."""
    if not sight.snapshot.clusters:
        return True
    undone = hold.reason is HoldReason.UNDONE and sight.at - hold.at >= UNDO_TAKES
    return undone and not any(edit.is_back(sight.snapshot.tags_of) for edit in hold.edits)


def choose(state: VpcState, found: Iterable[Finding], sight: Sight, budget: int) -> tuple[VpcState, list[Finding]]:
    """`budget` is what the hour's cap has left."""
    # The gate could not see a change that is not visible yet, so nothing is fixed on top of one.
    waiting = any(fix.state is FixState.PENDING for fix in state.fixes.values())
    edits = (edit for fix in state.fixes.values() if fix.state is FixState.FIXED for edit in fix.edits)
    reverting = {edit.slot for edit in edits if edit.back_since and not edit.reverted}
    chosen: list[Finding] = []
    taken: set[Slot] = set()
    for finding in found:
        if finding.muted or not sight.settings.fixes(finding.rule) or not state.findings[finding.id].told:
            continue
        slots = {(change.resource, change.key) for change in finding.fix}
        if hold := next((each for each in state.holds.values() if each.blocks(finding)), None):
            state = _amend(state, finding, sight, detail=hold.detail)
        elif not finding.fix or not sight.confirms(state.findings[finding.id].same_since):
            continue
        elif slots & reverting:
            continue  # The look that confirms the revert decides whether this is a fight.
        elif reverted := _fought_over(state, slots, sight.at):
            state = _hold_for_fight(state, finding, reverted, sight)
        elif waiting or slots & taken:
            state = _amend(state, finding, sight, fixing=True)
        elif cap := _cap_passed(len(taken) + len(slots), budget, sight):
            state = _hold_for_cap(state, finding, cap, sight)
        else:
            chosen.append(finding)
            taken |= slots
            state = _amend(state, finding, sight, fixing=True)
    return state, chosen


def after_failure(state: VpcState, fix: Fix, sight: Sight) -> VpcState:
    tracked = state.findings.get(fix.finding_id)
    if tracked is None or not (tracked.opened_at and tracked.present):
        return state  # The cause went by other means, such as the group being deleted.
    if fix.denied:
        reason, change, wait = HoldReason.DENIED, Change.FIX_HELD, FIGHT_WINDOW
        detail = (
            f"The guardrail may not make this change: {fix.error}\nIt stops trying. Look for a service control policy "
            "or permissions boundary that denies it, or run `eks-guardrail fix` with your own credentials."
        )
    else:
        failures = sum(
            each.finding_id == fix.finding_id and each.state is FixState.FAILED for each in state.fixes.values()
        )
        reason, change = HoldReason.FAILED, Change.FIX_FAILED
        wait = min(FIRST_RETRY * 2 ** min(failures - 1, 10), LATEST_RETRY)
        detail = f"The fix failed: {fix.error}\nThe guardrail tries again, and speaks only when that works."
    hold = Hold(reason, fix.finding_id, fix.vpc_id, sight.at, fix.edits, detail, fix.at + wait, fix.id)
    return _hold(state, hold, Unsent(change, sight.at, tracked.finding.severity, detail=detail, fix_id=fix.id))


def _fought_over(state: VpcState, slots: set[Slot], now: datetime) -> list[Edit]:
    """The reverts, oldest first, of those tags that have had too many."""
    reverts: dict[Slot, list[Edit]] = {}
    for fix in sorted(state.fixes.values(), key=lambda each: each.at):
        for edit in fix.edits if fix.by is None else ():
            if edit.slot in slots and edit.reverted and edit.back_since and now - edit.back_since < FIGHT_WINDOW:
                reverts.setdefault(edit.slot, []).append(edit)
    return [edit for edits in reverts.values() if len(edits) >= FIGHT_REVERTS for edit in edits]


def _hold_for_fight(state: VpcState, finding: Finding, reverted: list[Edit], sight: Sight) -> VpcState:
    edits = tuple({edit.slot: edit for edit in reverted}.values())
    parties = [edit.reverted_by for edit in reverted if edit.reverted_by]
    party = max(parties, key=lambda caller: caller.at, default=None)
    who = f"{party.principal}{f' through {party.tool}' if party.tool else ''}" if party else "Something"
    until = sight.at + FIGHT_WINDOW
    detail = f"{who} keeps reverting this fix, so the guardrail leaves it alone until {until:%Y-%m-%d}."
    hold = Hold(HoldReason.FIGHT, finding.id, sight.vpc_id, sight.at, edits, detail, until)
    changes = tuple(edit.change for edit in edits)
    return _hold(state, hold, Unsent(Change.FIX_HELD, sight.at, finding.severity, party, detail, None, changes, True))


def _cap_passed(changes: int, budget: int, sight: Sight) -> str | None:
    settings = sight.settings
    if changes > settings.max_changes_per_evaluation:
        return f"max_changes_per_evaluation ({settings.max_changes_per_evaluation})"
    return f"max_changes_per_hour ({settings.max_changes_per_hour})" if changes > budget else None


def _hold_for_cap(state: VpcState, finding: Finding, cap: str, sight: Sight) -> VpcState:
    detail = f"This fix would take the guardrail past {cap}. It tries again in an hour; `eks-guardrail fix` has no cap."
    edits = Fix.intend(finding, sight.snapshot, sight.at).edits
    hold = Hold(HoldReason.CAP, finding.id, sight.vpc_id, sight.at, edits, detail, sight.at + CAP_LASTS)
    return _hold(state, hold, Unsent(Change.FIX_HELD, sight.at, finding.severity, detail=detail))


def _hold(state: VpcState, hold: Hold, notice: Unsent) -> VpcState:
    """Each kind of trouble is told once while its finding is open, however often the hold is renewed."""
    tracked = state.findings[hold.finding_id]
    if hold.reason not in tracked.fix_news and not tracked.finding.muted:
        tracked = findings.tell(replace(tracked, fix_news=(*tracked.fix_news, hold.reason.value)), notice)
    state = _with(state, tracked)
    # A fix that did not show has had its first wait by the time that it fails.
    return state if hold.until and hold.until <= notice.at else replace(state, holds={**state.holds, hold.id: hold})


def _amend(state: VpcState, finding: Finding, sight: Sight, *, detail: str = "", fixing: bool = False) -> VpcState:
    """Let the alert that this look raises say what becomes of the fix."""

    def amended(notice: Unsent) -> Unsent:
        if notice.at != sight.at or notice.change not in (Change.OPENED, Change.WORSENED):
            return notice
        return replace(notice, detail=f"{notice.detail} {detail}".strip(), fixing=fixing)

    tracked = state.findings[finding.id]
    return _with(state, replace(tracked, unsent=tuple(map(amended, tracked.unsent)))) if tracked.unsent else state


def _with(state: VpcState, tracked: Tracked) -> VpcState:
    return replace(state, findings={**state.findings, tracked.finding.id: tracked})
