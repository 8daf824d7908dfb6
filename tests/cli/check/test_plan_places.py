"""Plans that reach into several regions or accounts, and what a saved snapshot leaves out."""

import pytest

from tests.accounts import PROD, ZONES, Account
from tests.cli.check.changes import Plan, check, outcome, reasons

TWO_TAGGED = (1, "multiple-tagged-security-groups")


def with_two_tagged_groups():
    account, plan = Account(), Plan()
    plan.node_group(vpc_security_group_ids=["sg-prod", account.group("sg-node", {PROD: "owned"})])
    return account, plan


@pytest.mark.parametrize(
    ("sibling", "values", "place"),
    [
        ("aws_eks_cluster.a", {"arn": "arn:aws:eks:eu-west-1:111122223333:cluster/prod"}, "in eu-west-1"),
        ("aws_eks_cluster.a", {"arn": "arn:aws:eks:us-west-2:444455556666:cluster/prod"}, "in account 444455556666"),
        ("data.aws_caller_identity.a", {"account_id": "444455556666"}, "in account 444455556666"),
    ],
)
def test_a_new_resource_lies_where_the_others_of_its_provider_do(cli, sibling, values, place):
    account, plan = with_two_tagged_groups()
    plan.keep(sibling, **values)
    result = check(cli, account, plan)
    assert (outcome(result), place in reasons(result)) == ((3,), True)
    plan.module()["resources"][-1]["provider_config_key"] = "aws.other"
    assert outcome(check(cli, account, plan)) == TWO_TAGGED


@pytest.mark.parametrize(("zone", "expected"), [("eu-west-1a", (3,)), (ZONES[0], TWO_TAGGED)])
def test_a_new_subnets_zone_shows_the_region(cli, zone, expected):
    account, plan = with_two_tagged_groups()
    plan.create("aws_subnet.a", vpc_id="vpc-main", availability_zone=zone, tags_all={})
    assert outcome(check(cli, account, plan)) == expected


def test_a_variable_that_is_no_region_does_not_place_the_provider(cli):
    account, plan = with_two_tagged_groups()
    plan.variable("regions", {"main": "us-west-2"})
    plan.raw["configuration"]["provider_config"] = {"aws": {"expressions": {"region": {"references": ["var.regions"]}}}}
    assert outcome(check(cli, account, plan)) == TWO_TAGGED


def test_a_new_cluster_whose_name_is_taken_here_does_not_replace_ours(cli):
    account, plan = with_two_tagged_groups()
    plan.create("aws_eks_cluster.twin", name="prod", vpc_config=[{"subnet_ids": ["subnet-far"]}])
    result = check(cli, account, plan)
    assert (outcome(result), "has no cluster prod yet" in reasons(result)) == ((3,), True)


def test_a_placement_group_that_a_snapshot_lacks_may_exist(cli):
    account, plan = Account(), Plan()
    plan.node_group(placement=[{"group_name": "mpi"}])
    eksctl = "kind: ClusterConfig\nmetadata: {name: prod}\nnodeGroups: [{name: a, placement: {groupName: mpi}}]"
    node_class = "kind: EC2NodeClass\nmetadata: {name: a}\nspec: {placementGroupSelector: {name: mpi}}"
    for change in (plan, eksctl, node_class):
        result = check(cli, account, change)
        assert (outcome(result), "lacks the placement group mpi" in reasons(result)) == ((3,), True)
    plan.delete("aws_placement_group.mpi", name="mpi", strategy="cluster")
    assert outcome(check(cli, account, plan)) == (1, "missing-reference")
