"""Takes a VPC's state through one look."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime

from eks_guardrail.lifecycle import brakes, findings, journal, reads, tags
from eks_guardrail.lifecycle.sight import ERASURE, Sight
from eks_guardrail.model.finding import Finding
from eks_guardrail.model.fix import FindingMute, Fix
from eks_guardrail.model.state import VpcState


@dataclass(frozen=True)
class Step:
    state: VpcState
    """Its findings carry the notices to send. Its `looks` are as they were, until all of the step is done."""
    to_fix: list[Finding]
    orphans: list[Fix]
    """Fixes that left tags of a deleted cluster behind, which people are to be told of."""
    failing: Mapping[str, datetime]
    blind_to: Mapping[str, str]
    """What has been unknown for long enough to tell, and why."""


def muted(state: VpcState, mutes: Iterable[FindingMute], now: datetime) -> frozenset[str]:
    """The findings that the ledger's mutes hold. Muting an erasure accepts it, however short the mute was."""

    def accepts(mute: FindingMute) -> bool:
        tracked = state.findings.get(mute.finding_id)
        return bool(tracked and tracked.finding.rule == ERASURE and tracked.told and tracked.told.at < mute.until)

    return frozenset(mute.finding_id for mute in mutes if now < mute.until or accepts(mute))


def step(state: VpcState, sight: Sight, budget: int) -> Step:
    state = journal.orphan(journal.watch(journal.settle(state, sight), sight), sight)
    found = findings.seen(state.findings, sight)
    being_fixed = {fix.finding_id for fix in journal.pending(state)}
    tracked = findings.advance(state.findings, found, sight, being_fixed=being_fixed)
    state = brakes.release(replace(state, findings=tracked, tags=tags.advance(state.tags, tracked, sight)), sight)
    state, to_fix = brakes.choose(state, found.values(), sight, budget)
    return Step(state, to_fix, journal.orphans(state, sight), *reads.advance(state.looks.failing, sight))
