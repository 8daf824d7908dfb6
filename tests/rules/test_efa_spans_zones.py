import pytest

from tests.accounts import PRIVATE
from tests.judging import summary

EFA = [{"InterfaceType": "efa-only", "Groups": ["sg-prod"]}]


@pytest.mark.parametrize(("subnets", "expected"), [(PRIVATE[:2], ["efa-spans-zones: warning"]), (PRIVATE[:1], [])])
def test_efa_needs_one_zone(account, subnets, expected):
    account.nodegroup("training", account.template("lt-efa", NetworkInterfaces=EFA), subnets=subnets)
    assert summary(account) == expected


def test_a_cluster_placement_group_is_the_graver_cause(account):
    account.template("lt-efa", NetworkInterfaces=EFA, Placement={"GroupName": account.placement_group("hpc")})
    account.nodegroup("training", "lt-efa")
    assert summary(account) == ["placement-group-spans-zones: error"]

    account.forget("PlacementGroups")
    assert summary(account) == []
