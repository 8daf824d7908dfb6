import pytest

from tests.accounts import PROD
from tests.judging import changes, summary, the

RULE = "multiple-tagged-security-groups"
OWNED = {PROD: "owned"}


def with_rule(peer):
    return {"IpPermissions": [{"IpProtocol": "tcp", "UserIdGroupPairs": [peer]}]}


CONTROLLER_RULE = with_rule({"GroupId": "sg-alb", "Description": "elbv2.k8s.aws/targetGroupBinding=shared"})


def test_eksctl_tags_its_efa_group(account):
    account.group("sg-nodes", OWNED)
    account.group("sg-efa", OWNED, Description="EFA-enabled security group", self_rules=("in", "out"))
    for _ in range(3):
        account.node("sg-nodes", "sg-efa", kind="efa")

    finding = the(RULE, account)
    assert finding.title == "load balancers cannot reach 3 nodes"
    assert changes(finding) == {("remove-tag", "sg-efa", PROD, "owned")}
    assert "0.216" in finding.advice


def test_tagged_groups_that_never_meet_are_fine(account):
    account.node(account.group("sg-nodes", OWNED))
    account.node("sg-prod")
    account.interface(["sg-prod", "sg-nodes"], Description="Amazon EKS prod")
    assert summary(account) == []


def test_the_id_outlasts_nodes_and_untagged_groups(account):
    account.node("sg-prod", account.group("sg-nodes", OWNED))
    first = the(RULE, account)
    account.document["Instances"][0]["State"]["Name"] = "terminated"
    account.node("sg-nodes", "sg-prod", account.group("sg-ssh"))
    assert (the(RULE, account).id, the(RULE, account).resources) == (first.id, first.resources)


@pytest.mark.parametrize(
    ("first", "second", "untagged"),
    [
        ({"tags": OWNED}, {"tags": OWNED, "GroupName": "default"}, "sg-b"),
        ({"tags": OWNED | {"Name": "stack/EFASG"}}, {"tags": {PROD: "shared"}}, "sg-a"),
        ({"tags": {PROD: "shared"}}, {"tags": OWNED}, "sg-a"),
        ({"tags": {PROD: "shared"}, **CONTROLLER_RULE}, {"tags": OWNED}, "sg-b"),
        ({"tags": {PROD: "shared"}, **with_rule({"GroupId": "sg-k8s-elb-a1"})}, {"tags": OWNED}, "sg-b"),
        ({"tags": OWNED}, {"tags": OWNED}, None),
        ({"tags": OWNED, **CONTROLLER_RULE}, {"tags": {PROD: "shared"}, **CONTROLLER_RULE}, None),
        ({"tags": OWNED}, {"tags": {PROD: "shared", "KubernetesCluster": "prod"}}, None),
        ({"tags": OWNED}, {"tags": {PROD: "shared", "aws:eks:cluster-name": "other"}}, None),
    ],
)
def test_the_keeper(account, first, second, untagged):
    account.group("sg-k8s-elb-a1")
    account.node(account.group("sg-a", **first), account.group("sg-b", **second))
    finding = the(RULE, account)
    assert [each.resource for each in finding.fix] == ([untagged] if untagged else [])
    assert ("No automatic fix" in finding.advice) == (untagged is None)


def test_auto_mode_keeps_only_the_cluster_group(account):
    account.prod["computeConfig"] = {"enabled": True}
    account.node(account.group("sg-a", OWNED), account.group("sg-b", {PROD: "shared"}))
    assert the(RULE, account).fix == ()


@pytest.mark.parametrize(
    ("interface", "expected"),
    [
        ({"kind": "branch"}, "warning"),
        ({"Description": "fargate-ip-10-0-0-1"}, "error"),
        ({"tags": {"cluster.k8s.amazonaws.com/name": "prod"}}, "error"),
        ({"kind": "branch", "Status": "available"}, None),
        ({"Description": "RDSNetworkInterface", "tags": OWNED}, None),
        ({"kind": "lambda"}, None),
        ({}, None),
    ],
)
def test_interfaces_without_an_instance(account, interface, expected):
    account.interface(["sg-prod", account.group("sg-pods", OWNED)], **interface)
    assert summary(account) == ([f"{RULE}: {expected}"] if expected else [])


@pytest.mark.parametrize(
    ("node", "fires"),
    [
        ({"state": "stopped"}, True),
        ({"cluster": None}, True),
        ({"cluster": None, "tags": OWNED}, True),
        ({"state": "shutting-down"}, False),
        ({"kind": "efa-only"}, False),
        ({"kind": "trunk"}, False),
        ({"cluster": "another"}, False),
    ],
)
def test_which_nodes_count(account, node, fires):
    account.node("sg-prod", account.group("sg-nodes", OWNED), **node)
    assert summary(account) == ([f"{RULE}: error"] if fires else [])


@pytest.mark.parametrize(("version", "fires"), [("1", False), ("$Default", False), ("2", True), ("$Latest", True)])
def test_only_the_template_version_in_use_counts(account, version, fires):
    account.template("lt-nodes", "sg-prod")
    account.template("lt-nodes", "sg-prod", account.group("sg-nodes", OWNED), version=2, default=False)
    account.auto_scaling_group("workers", "lt-nodes", version=version)
    assert bool(summary(account)) == fires


def test_a_template_in_an_override_counts_and_names_its_group(account):
    account.template("lt-arm", "sg-prod", account.group("sg-nodes", OWNED))
    overrides = [{"LaunchTemplateSpecification": {"LaunchTemplateName": "arm"}}]
    account.auto_scaling_group("mixed", MixedInstancesPolicy={"LaunchTemplate": {"Overrides": overrides}})
    assert the(RULE, account).resources == ("sg-nodes", "sg-prod", "mixed")


def test_a_node_group_that_is_being_deleted_does_not_count(account):
    account.nodegroup("old", account.template("lt-1", "sg-prod", account.group("sg-a", OWNED)), status="DELETING")
    assert summary(account) == []


def test_a_security_group_policy_is_a_warning_from_kubernetes(account):
    account.kubernetes("SecurityGroupPolicy", securityGroups={"groupIds": ["sg-prod", account.group("sg-a", OWNED)]})
    finding = the(RULE, account)
    assert (finding.severity, finding.source) == ("warning", "kubernetes")


def test_the_controllers_own_flag_can_single_out_a_group(account):
    account.node("sg-prod", account.group("sg-nodes", OWNED | {"targets": "yes"}))
    assert summary(account, prod={"target_security_group_tags": {"targets": "yes"}}) == []


def test_only_the_legacy_provider_counts_its_own_tag(account):
    account.node("sg-prod", account.group("sg-old", {"KubernetesCluster": "prod"}))
    assert summary(account) == []
    assert the(RULE, account, prod={"controller": "legacy-provider"}).fix == ()


def test_a_cluster_without_load_balancers_gets_info_and_no_fix(account):
    account.node("sg-prod", account.group("sg-nodes", OWNED))
    finding = the(RULE, account, prod={"load_balancers": False})
    assert (finding.severity, finding.fix) == ("info", ())
