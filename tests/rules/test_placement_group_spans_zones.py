import pytest

from tests.accounts import PRIVATE
from tests.judging import summary, the

RULE = "placement-group-spans-zones"


@pytest.fixture
def hpc(account):
    account.template("lt-hpc", "sg-prod", Placement={"GroupName": account.placement_group("hpc")})
    return account


def test_three_zones_deploy_and_then_cannot_be_updated(hpc):
    hpc.nodegroup("solver", "lt-hpc")
    hpc.node("sg-prod", subnet=PRIVATE[2], placement="hpc")
    finding = the(RULE, hpc)
    assert (finding.resources, finding.fix) == (("solver",), ())
    assert f"us-west-2c, the zone in use: {PRIVATE[2]}" in finding.advice
    assert "must be replaced" in finding.advice


def test_two_subnets_of_one_zone_are_fine(hpc):
    hpc.nodegroup("solver", "lt-hpc", subnets=(PRIVATE[0], hpc.subnet("subnet-second")))
    assert summary(hpc) == []


@pytest.mark.parametrize(("state", "fires"), [("running", True), ("stopped", False)])
def test_one_zone_but_not_the_placement_groups(hpc, state, fires):
    hpc.nodegroup("solver", "lt-hpc", subnets=PRIVATE[:1])
    hpc.node("sg-prod", cluster=None, subnet=PRIVATE[1], placement="hpc", state=state)
    assert bool(summary(hpc)) == fires


@pytest.mark.parametrize(("strategy", "fires"), [("cluster", True), ("spread", False), ("precision-time", False)])
def test_an_auto_scaling_groups_own_placement_group_decides(hpc, strategy, fires):
    hpc.auto_scaling_group("solver", "lt-hpc", PlacementGroup=hpc.placement_group("own", strategy))
    assert bool(summary(hpc)) == fires


@pytest.mark.parametrize("tags", [{}, {"eks:cluster-name": "prod", "eks:nodegroup-name": "solver"}])
def test_an_auto_scaling_group_that_is_not_self_managed_is_skipped(hpc, tags):
    hpc.auto_scaling_group("other", "lt-hpc", tags=tags)
    assert summary(hpc) == []


def test_with_unknown_instances_the_advice_suggests_no_zone_as_free(hpc):
    hpc.nodegroup("solver", "lt-hpc")
    assert "such as us-west-2a" in the(RULE, hpc).advice
    hpc.forget("Instances")
    finding = the(RULE, hpc)
    assert "could not be read" in finding.message
    assert "us-west-2a" not in finding.advice
