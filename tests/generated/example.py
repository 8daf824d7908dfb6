"""The account in `examples/snapshot.json`."""

from tests.accounts import ELB, PRIVATE, PROD, PUBLIC, Account


def account():
    """eksctl has tagged its EFA group, and one public subnet's role tag says `true`."""
    account = Account()
    account.find("sg-prod")["GroupName"] = "eks-cluster-sg-prod"
    names = {"GroupName": "eksctl-prod-nodegroup-gpu-EFASG", "Description": "EFA-enabled security group"}
    efa = account.group("sg-efa", {PROD: "owned"}, self_rules=("in", "out"), **names)
    account.nodegroup("general")
    account.nodegroup("gpu", account.template("lt-gpu", "sg-prod", efa), subnets=PRIVATE[:1])
    for subnet in PRIVATE:
        account.node("sg-prod", subnet=subnet)
        account.node("sg-prod", efa, kind="efa")
    account.tag(PUBLIC[2:], {ELB: "true"})
    return account
