"""The region and the account in which each resource of a plan lies."""

import re
from collections import defaultdict

from eks_guardrail_cli.check.terraform.plan import Plan, Resource

_REGION = re.compile(r"[a-z]{2,4}(?:-[a-z]+)+-\d+")
_TELLING = ("aws_eks_", "aws_vpc", "aws_subnet", "aws_security_group", "aws_launch_template", "aws_autoscaling_group")


class Places:
    """A new resource has no ARN, and before provider 6 no `region`. The others of its provider block may tell."""

    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        regions: defaultdict[str, set[str]] = defaultdict(set)
        accounts: defaultdict[str, set[str]] = defaultdict(set)
        for each in plan.resources:
            if each.type == "aws_caller_identity":
                accounts[each.provider].add(each.after.get("account_id") or "")
            elif each.mode == "managed" and each.type.startswith(_TELLING):
                region, account = _own(each)
                regions[each.provider].add(region)
                accounts[each.provider].add(account)
        self._regions, self._accounts = _agreed(regions), _agreed(accounts)

    def of(self, resource: Resource) -> tuple[str, str]:
        """The region and the account, each empty if the plan does not show it."""
        (region, account), provider = _own(resource), resource.provider
        region = region or self._regions.get(provider) or _region_in(self._plan.provider_value(resource, "region"))
        return region, account or self._accounts.get(provider, "")


def _own(resource: Resource) -> tuple[str, str]:
    values = resource.after or resource.before
    arn = str(resource.before.get("arn") or "").split(":")
    arn_region, account = arn[3:5] if len(arn) > 5 else ("", "")
    # The ARN of what another account shares with us is that account's.
    shareable = "owner_id" in resource.before
    return values.get("region") or arn_region or _region_in(
        values.get("availability_zone")
    ), "" if shareable else account


def _region_in(value: object) -> str:
    """A zone's name starts with its region's."""
    found = _REGION.match(value) if isinstance(value, str) else None
    return found[0] if found else ""


def _agreed(seen: dict[str, set[str]]) -> dict[str, str]:
    return {provider: max(values) for provider, values in seen.items() if provider and len(values - {""}) == 1}
