"""What the functions may read and change in the account, beyond the stack's own resources."""

from collections.abc import Iterable

from aws_cdk import Aws, Stack

from eks_guardrail.model.settings import Settings
from eks_guardrail_cdk.function import Function

_WHY_READ_ALL = "Describe and List calls, most of which take no resource, over every cluster of the region."
_WHY_WRITE_ANY = "A fault can be on any group, subnet or VPC. Conditions limit the keys, or the groups."

_ACTIONS = {"set-tag": "ec2:CreateTags", "remove-tag": "ec2:DeleteTags"}

# Without it, a call that names no key passes ForAllValues, and DeleteTags then deletes every tag.
_NAMES_KEYS = {"aws:TagKeys": "false"}

# Only EKS can put this tag on a group.
_ON_CLUSTER_GROUP = {"aws:ResourceTag/aws:eks:cluster-name": "false"}


def allow_reads(function: Function, actions: Iterable[str]) -> None:
    function.allow(sorted(set(actions)), ["*"], why_wildcard=_WHY_READ_ALL)


def allow_tag_writes(function: Function, settings: Settings) -> None:
    """Exactly what the rules whose fixes are on declare, and so nothing when the toggle is off."""
    if not settings.auto_remediate:
        return
    from eks_guardrail.rules import RULES

    region = Stack.of(function).region
    writes = (write for name, rule in sorted(RULES.items()) if settings.fixes(name) for write in rule.writes)
    for write in dict.fromkeys(writes):
        conditions: dict[str, object]
        if write.keys is not None:
            conditions = {"ForAllValues:StringLike": {"aws:TagKeys": list(write.keys)}, "Null": _NAMES_KEYS}
        elif settings.copy_tags is None:
            conditions = {"Null": _NAMES_KEYS | _ON_CLUSTER_GROUP}
        elif settings.copy_tags:
            # IAM would read ${...} as a variable.
            keys = [key.replace("$", "${$}") for key in settings.copy_tags]
            conditions = {"ForAllValues:StringEquals": {"aws:TagKeys": keys}, "Null": _NAMES_KEYS | _ON_CLUSTER_GROUP}
        else:
            continue
        # Any account, because a shared subnet's ARN names its owner.
        resources = [f"arn:{Aws.PARTITION}:ec2:{region}:*:{kind}/*" for kind in write.resource_types]
        function.allow([_ACTIONS[write.action]], resources, conditions, why_wildcard=_WHY_WRITE_ANY)
