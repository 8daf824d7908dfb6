"""Publishes what a look has to tell, and then records it as sent."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from eks_guardrail.ledger.ledger import Ledger
from eks_guardrail.ledger.shared import SaidOnce
from eks_guardrail.lifecycle import journal, reads
from eks_guardrail.lifecycle.sight import Sight
from eks_guardrail.lifecycle.step import Step
from eks_guardrail.model.state import Tracked, Unsent, VpcState
from eks_guardrail.notify.publisher import Publisher


@dataclass(frozen=True)
class Delivery:
    publisher: Publisher
    ledger: Ledger
    said_once: SaidOnce
    clock: Callable[[], datetime]

    def deliver(self, step: Step, sight: Sight) -> VpcState:
        """A topic that fails neither silences the other nor makes it repeat itself. Its error is raised last."""
        findings, fixes = dict(step.state.findings), dict(step.state.fixes)
        try:
            try:
                self._to_people(step, sight, findings)
                fixes |= {fix.id: replace(fix, cleanup_told=True) for fix in step.orphans}
            finally:
                self._to_machines(findings)
        finally:
            sent = replace(step.state, findings=findings, fixes=fixes)
            self.ledger.save(step.state, sent, self.clock())
        return sent

    def _to_people(self, step: Step, sight: Sight, findings: dict[str, Tracked]) -> None:
        notices = [each.about(one.finding) for one in findings.values() for each in one.unsent if each.to_people]
        blind_to = {key: why for key, why in step.blind_to.items() if self.said_once.claim(key, sight.vpc_id, sight.at)}
        announcements = [*journal.cleanups(step.orphans, sight), *reads.announcements(blind_to, sight.vpc_id)]
        self.publisher.to_people(notices, announcements)
        for finding_id, tracked in findings.items():
            findings[finding_id] = _keep(tracked, [replace(each, to_people=False) for each in tracked.unsent])
        for key in blind_to:
            self.said_once.said(key, sight.at)

    def _to_machines(self, findings: dict[str, Tracked]) -> None:
        for finding_id, tracked in findings.items():
            unsent = list(tracked.unsent)
            for index, notice in enumerate(unsent):
                if notice.to_machines:
                    self.publisher.to_machines(notice.about(tracked.finding))
                    unsent[index] = replace(notice, to_machines=False)
                    findings[finding_id] = _keep(tracked, unsent)


def _keep(tracked: Tracked, notices: list[Unsent]) -> Tracked:
    return replace(tracked, unsent=tuple(each for each in notices if each.to_people or each.to_machines))
