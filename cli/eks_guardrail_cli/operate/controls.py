"""Sets and lifts mutes, and lifts holds. The stack obeys from its next look on."""

from dataclasses import replace
from datetime import datetime, timedelta

from eks_guardrail.ledger.ledger import Ledger
from eks_guardrail.lifecycle.sight import ERASURE
from eks_guardrail.model.errors import InputError
from eks_guardrail.model.finding import Finding
from eks_guardrail.model.fix import FindingMute, Hold, HoldReason
from eks_guardrail.model.spelling import suggestion
from eks_guardrail_cli.findings_table import STYLES
from eks_guardrail_cli.operate import times
from eks_guardrail_cli.operate.operator import Operator
from eks_guardrail_cli.terminal import Page

LONGEST_REASON = 500


def mute(user: Operator, finding_id: str, lasting: timedelta, reason: str) -> None:
    if len(reason) > LONGEST_REASON:
        raise InputError(f"--reason can have at most {LONGEST_REASON} characters, and this one has {len(reason):,}")
    ledger, now = user.ledger(), times.now()
    known = _findings(ledger, now)
    earlier = next((each for each in ledger.mutes(now) if each.finding_id == finding_id), None)
    finding = known.get(finding_id)
    if finding is None and earlier is None:
        if fix := next((each for each in ledger.fixes(now) if each.id == finding_id), None):
            raise InputError(f"{fix.id} is a fix; its finding is {fix.finding_id}")
        hint = suggestion(finding_id, known) or "; `eks-guardrail status` lists them"
        raise InputError(f"the guardrail knows no finding {finding_id!r} in {user.place}{hint}")
    until = now + lasting
    ledger.mute(FindingMute(finding_id, now, until, user.name, reason or (earlier.reason if earlier else "")))

    page = Page()
    page.text(f"{finding_id} until {times.stamp(until)}", ("MUTED", STYLES["ok"]), " ")
    if finding:
        page.text(f"{finding.cluster}: {finding.title}", "  ")
    if earlier:
        page.text(f"This replaces the mute of {earlier.by}, which was to end {times.stamp(earlier.until)}.")
    if finding and finding.rule == ERASURE:
        page.text("That accepts the erasure for good: the guardrail stops expecting those tags.")
    else:
        page.text("It is not fixed meanwhile, and alerts again if it is still there then.")
        page.line("To end the mute early:")
        page.line("  ", user.command("unmute", finding_id))
    page.print()


def unmute(user: Operator, finding_id: str) -> None:
    ledger, now = user.ledger(), times.now()
    mutes = {each.finding_id: each for each in ledger.mutes(now)}
    if finding_id not in mutes:
        hint = suggestion(finding_id, mutes) or "; a mute in the settings ends with a deploy"
        raise InputError(f"`eks-guardrail mute` has no mute on {finding_id!r} in {user.place}{hint}")
    finding = _findings(ledger, now).get(finding_id)
    # It is ended, not deleted: an ended mute is what makes the next look alert again.
    ledger.mute(replace(mutes[finding_id], until=now))

    page = Page()
    page.text(finding_id, ("UNMUTED", STYLES["ok"]), " ")
    if finding and finding.rule == ERASURE:
        page.text("The erasure stays accepted. The guardrail expects those tags again once you put them back.")
    else:
        page.text("If it is still there, it alerts again at the next event or sweep.")
    page.print()


def release(user: Operator, held_id: str) -> None:
    ledger, now = user.ledger(), times.now()
    holds = ledger.holds(now)
    lifted = [hold for hold in holds if held_id in (hold.finding_id, hold.fix_id)]
    if not lifted:
        hint = suggestion(held_id, {hold.finding_id for hold in holds})
        raise InputError(f"no hold is on {held_id!r} in {user.place}{hint}")
    page = Page()
    for hold in lifted:
        if hold.reason is HoldReason.FIGHT:
            _forgive_reverts(ledger, hold, now)
        ledger.hold(replace(hold, until=now), now)
        page.text(f"{hold.finding_id} ({hold.reason})", ("RELEASED", STYLES["ok"]), " ")
    page.text("With auto-remediation on, the guardrail may make the fix at the next event or sweep.")
    page.print()


def _findings(ledger: Ledger, now: datetime) -> dict[str, Finding]:
    """Also those that are not confirmed yet or closed lately, so that one which comes and goes can be muted."""
    states = (ledger.load(vpc_id, now) for vpc_id in ledger.vpcs(now))
    return {finding_id: each.finding for state in states for finding_id, each in state.findings.items()}


def _forgive_reverts(ledger: Ledger, hold: Hold, now: datetime) -> None:
    """A revert without a time counts towards no fight. Otherwise the next look would renew the hold."""
    slots = {edit.slot for edit in hold.edits}
    for fix in ledger.load(hold.vpc_id, now).fixes.values():
        edits = tuple(
            replace(each, back_since=None) if each.reverted and each.slot in slots else each for each in fix.edits
        )
        if edits != fix.edits:
            ledger.record(replace(fix, edits=edits), now)
