import pytest

from tests.accounts import PRIVATE, PROD
from tests.judging import summary

RULE = "efa-security-group-rules"


@pytest.mark.parametrize("kind", ["efa", "efa-only"])
@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [(("in", "out"), (), None), (("in",), ("out",), "warning"), (("in",), (), "error"), ((), (), "error")],
)
def test_one_group_needs_both_rules(account, kind, first, second, expected):
    groups = account.group("sg-a", {PROD: "owned"}, self_rules=first), account.group("sg-b", self_rules=second)
    account.node(*groups, kind=kind)
    assert summary(account) == ([f"{RULE}: {expected}"] if expected else [])


def test_an_ordinary_interface_needs_neither(account):
    account.node(account.group("sg-a"))
    assert summary(account) == []


def test_a_managed_template_without_groups_is_judged_by_the_cluster_group(account):
    account.template("lt-efa", NetworkInterfaces=[{"InterfaceType": "efa"}])
    account.nodegroup("training", "lt-efa", subnets=PRIVATE[:1])
    assert summary(account) == []

    account.find("sg-prod")["IpPermissionsEgress"] = [{"IpProtocol": "-1", "IpRanges": [{"CidrIp": "0.0.0.0/0"}]}]
    assert summary(account) == [f"{RULE}: error"]


def test_an_efa_interface_that_the_cni_leaves_alone_still_needs_the_rules(account):
    groups, tags = [account.group("sg-a"), account.group("sg-b")], {"node.k8s.amazonaws.com/no_manage": "true"}
    account.interface(groups, kind="efa", instance=account.node("sg-prod"), tags=tags)
    assert summary(account) == [f"{RULE}: error"]
