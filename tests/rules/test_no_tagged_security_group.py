from tests.accounts import PROD
from tests.judging import summary, the

RULE = "no-tagged-security-group"


def test_two_groups_and_no_tag(account):
    account.node(account.group("sg-a"), account.group("sg-b", {"kubernetes.io/cluster/other": "owned"}))
    finding = the(RULE, account)
    assert (finding.severity, finding.resources, finding.fix) == ("error", ("sg-a", "sg-b"), ())


def test_a_lone_group_needs_no_tag_and_one_tag_is_enough(account):
    account.node(account.group("sg-a"))
    account.node("sg-a", account.group("sg-b", {PROD: ""}))
    assert summary(account) == []


def test_a_host_that_is_no_node_is_left_alone(account):
    account.node(account.group("sg-a"), account.group("sg-b"), cluster=None)
    assert summary(account) == []


def test_a_pod_interface_is_a_warning(account):
    account.interface([account.group("sg-a"), account.group("sg-b")], kind="branch", tags={PROD: "owned"})
    assert summary(account) == [f"{RULE}: warning"]


def test_a_live_group_that_the_read_missed_might_be_the_tagged_one(account):
    account.node(account.group("sg-a"), account.group("sg-b"), "sg-just-created")
    assert summary(account) == []


def test_a_deleted_group_in_a_template_is_only_a_missing_reference(account):
    account.nodegroup("web", account.template("lt-web", account.group("sg-a"), "sg-gone"))
    assert summary(account) == ["missing-reference: error"]
