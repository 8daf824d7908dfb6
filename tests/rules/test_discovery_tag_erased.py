import pytest

from tests.accounts import ELB, INTERNAL_ELB, KARPENTER, PRIVATE, PROD, PUBLIC
from tests.judging import alerts, changes, report, summary, the

RULE = "discovery-tag-erased"
DISCOVERY = "karpenter.sh/discovery"


def erase(account, resources, *keys):
    account.accept_tags()
    account.untag(resources, *keys)


def test_an_apply_strips_the_cluster_tag(account):
    holders = ("vpc-main", *PUBLIC, *PRIVATE)
    account.tag(holders, {PROD: "shared"})
    erase(account, holders, PROD)
    finding = the(RULE, account)
    assert finding.severity == "warning"
    assert changes(finding) == {("set-tag", each, PROD, "shared") for each in holders}
    assert summary(account, prod={"load_balancers": False}) == []


def test_without_history_nothing_was_erased(account):
    account.untag(PUBLIC, ELB)
    assert summary(account) == []


def test_it_is_an_error_once_a_scheme_has_no_subnets(account):
    erase(account, PUBLIC, ELB)
    assert the(RULE, account).severity == "warning"
    assert the(RULE, account, prod={"controller": "load-balancer-controller-before-2.13"}).severity == "error"


def test_the_only_tagged_group_of_the_nodes(account):
    account.node(account.group("sg-nodes", {PROD: "owned"}), account.group("sg-ssh"))
    erase(account, ["sg-nodes"], PROD)
    assert summary(account) == [f"{RULE}: error", "no-tagged-security-group: error"]
    assert changes(the(RULE, account)) == {("set-tag", "sg-nodes", PROD, "owned")}


@pytest.mark.parametrize("beside", [("sg-prod",), ()])
def test_untagging_a_group_that_breaks_nothing_is_no_finding(account, beside):
    account.node(account.group("sg-nodes", {PROD: "owned"}), *beside)
    erase(account, ["sg-nodes"], PROD)
    assert summary(account) == []


def test_a_repair_is_left_out_of_a_real_erasure(account):
    account.tag(PRIVATE, {ELB: "1"})
    erase(account, PUBLIC + PRIVATE, ELB)
    assert the(RULE, account).resources == PUBLIC


def test_it_is_a_repair_if_the_tag_shut_a_neighbour_out(account):
    account.cluster("staging")
    account.tag(PRIVATE, {PROD: "shared"})
    erase(account, PRIVATE, PROD)
    assert summary(account) == []


@pytest.mark.parametrize(("zone", "excused"), [("us-west-2a", True), ("us-west-2b", False)])
def test_a_tag_may_move_within_its_zone(account, zone, excused):
    erase(account, PRIVATE[:1], INTERNAL_ELB)
    account.subnet("subnet-larger", zone, {INTERNAL_ELB: "1"})
    assert summary(account) == ([] if excused else [f"{RULE}: warning"])


def test_a_teardown_is_no_erasure(account):
    erase(account, PUBLIC, ELB)
    account.nodegroup("web", status="DELETING")
    assert summary(account) == []


def test_a_deleted_subnet_and_a_changed_value_are_no_erasure(account):
    account.accept_tags()
    account.document["Subnets"].remove(account.find(PUBLIC[0]))
    account.tag(PRIVATE[:1], {INTERNAL_ELB: "0"})
    assert summary(account) == []


@pytest.mark.parametrize(("erased", "severity"), [(PRIVATE, "error"), (PRIVATE[:2], "warning")])
def test_karpenters_last_subnets(account, erased, severity):
    account.node("sg-prod", tags=KARPENTER)
    account.tag(PRIVATE, {DISCOVERY: "prod"})
    erase(account, erased, DISCOVERY)
    assert the(RULE, account).severity == severity


@pytest.mark.parametrize(("value", "clusters"), [("staging", ["staging"]), ("shared-vpc", ["prod", "staging"])])
def test_karpenters_tag_belongs_to_the_cluster_it_names_or_to_all(account, value, clusters):
    account.cluster("staging")
    account.tag(PRIVATE, {DISCOVERY: value})
    erase(account, PRIVATE, DISCOVERY)
    assert [each.cluster for each in alerts(account) if each.fix] == clusters


@pytest.mark.parametrize("part", ["Subnets", "RouteTables", "AvailabilityZones", "Nodegroups"])
def test_what_might_be_a_repair_or_a_teardown_is_unchecked(account, part):
    erase(account, PUBLIC, ELB)
    finding = the(RULE, account)
    account.forget(part)
    assert summary(account) == []
    assert not report(account).could_see(finding)


def test_without_its_route_table_a_subnets_erasure_might_be_a_repair(account):
    account.tag(PRIVATE, {ELB: "1"})
    erase(account, PRIVATE, ELB)
    account.document["RouteTables"] = []
    assert summary(account) == []
    assert RULE in {each.rule for each in report(account).unchecked}


def test_the_advice_names_the_tool_that_owns_the_group(account):
    tags = {PROD: "owned", "aws:cloudformation:stack-name": "nodes"}
    account.node(account.group("sg-nodes", tags), account.group("sg-ssh"))
    erase(account, ["sg-nodes"], PROD)
    assert "CloudFormation" in the(RULE, account).advice
