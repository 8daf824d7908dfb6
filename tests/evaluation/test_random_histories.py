"""People, node groups, throttling and crashes, in random order. Whatever happened, the pager ends up with the truth."""

import random
from collections import defaultdict
from datetime import timedelta

import pytest

from eks_guardrail.model.fix import FindingMute, FixState
from tests.accounts import ELB, INTERNAL_ELB, PRIVATE, PUBLIC, Account
from tests.judging import alerts
from tests.simulation.incidents import ERASURE, deployed, erase_role_tags, tag_second_group, untag_second_group

CALLS = ("ec2:describe_", "ec2:describe_subnets", "ec2:create_tags", "ec2:delete_tags", "eks:", "sns:")


class History:
    def __init__(self, seed):
        self.dice, self.account, self.has_muted = random.Random(seed), Account(), False
        self.account.nodegroup("lasting")
        if self.dice.random() < 0.4:
            self.account.cluster("staging")
        self.stack = stack = deployed(self.account, auto_remediate=self.dice.random() < 0.6)
        actions = [
            *(lambda act=act: act(stack) for act in (tag_second_group, untag_second_group, erase_role_tags)),
            lambda: stack.tag(PUBLIC, {ELB: "1"}),
            lambda: stack.tag(PRIVATE[:1], {INTERNAL_ELB: self.dice.choice(("1", "true"))}),
            *(self.mute, self.replace_node_group, self.refuse, self.recover, self.recover, self.crash),
        ]
        for _ in range(16):
            self.dice.choice(actions)()
            stack.run(seconds=self.dice.choice((1, 10, 33, 120, 400)))
        self.recover()
        del self.account.document["Nodegroups"][1:]
        stack.run(minutes=150)

    def mute(self):
        now = self.stack.now
        for tracked in self.stack.open_findings()[:1]:
            until = now + timedelta(minutes=self.dice.choice((1, 10, 40)))
            self.stack.ledger.mute(FindingMute(tracked.finding.id, now, until, "user/ana"))
            self.has_muted = True

    def replace_node_group(self):
        if self.account.document["Nodegroups"][1:]:
            self.account.document["Nodegroups"].pop()
        else:
            self.account.nodegroup("old", status="DELETING")

    def refuse(self):
        calls, code = self.dice.choice(CALLS), self.dice.choice(("RequestLimitExceeded", "InternalError"))
        self.stack.wire.refuse = lambda name, _: name.startswith(calls) and code

    def recover(self):
        self.stack.wire.refuse = lambda *_: None

    def crash(self):
        call = len(self.stack.wire.calls) + self.dice.randrange(80)
        self.stack.wire.faults = {(call, self.dice.choice(("fail", "kill")), self.dice.choice(("before", "after")))}


@pytest.mark.parametrize("seed", range(40))
def test_what_is_told_open_is_what_is_broken(seed):
    history = History(seed)
    stack, told = history.stack, defaultdict(list)
    for record in stack.records:
        told[record["finding"]["rule"], record["finding"]["id"]].append(record)
    still_open = {key for key, records in told.items() if records[-1]["status"] == "open"}
    erasures = {key for key in still_open if key[0] == ERASURE}
    is_erased = ELB not in history.account.tags(PUBLIC[0])

    assert {records[0]["change"] for records in told.values()} <= {"opened"}
    assert still_open - erasures == {(each.rule, each.id) for each in alerts(history.account)}
    assert bool(erasures) == is_erased or (is_erased and history.has_muted)
    assert all(write.journalled for write in stack.writes)
    assert FixState.PENDING not in {fix.state for fix in stack.ledger.fixes(stack.now)}
