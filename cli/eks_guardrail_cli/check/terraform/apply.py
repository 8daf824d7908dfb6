"""One plan on its way into an overlay: what the parts for each resource type share."""

from collections.abc import Iterator
from functools import cached_property

from eks_guardrail.model.tags import KARPENTER_DISCOVERY
from eks_guardrail_cli.check.overlay import Overlay
from eks_guardrail_cli.check.scope import Scope
from eks_guardrail_cli.check.terraform.kinds import GROUP
from eks_guardrail_cli.check.terraform.plan import Plan, Raw, Resource, dig, leaves
from eks_guardrail_cli.check.terraform.references import References


def matters_to_controllers(key: str) -> bool:
    """Also a key that is misspelt by case or spaces, which is a finding of its own."""
    return key.strip().lower().startswith(("kubernetes.io/", KARPENTER_DISCOVERY, "kubernetescluster"))


class Apply:
    def __init__(self, plan: Plan, overlay: Overlay) -> None:
        self.plan, self.overlay, self.references = plan, overlay, References(plan)
        self.unplaced: set[str] = set()
        """The new subnets whose VPC or zone is unknown."""
        self.untold_groups: dict[str, Resource] = {}
        """The security groups whose tags are unknown, each with the resource that sets them."""

    @cached_property
    def supplied_groups(self) -> set[str]:
        """The security groups whose ids a reference could lead to."""
        sources = (each for each in self.plan.resources if each.mode == "data" or each.type in GROUP.sources)
        values = leaves([self.plan.raw.get("variables"), *(each.before for each in sources)])
        return {each for each in values if isinstance(each, str) and each.startswith(GROUP.prefixes)}

    def each(self, *types: str, mode: str = "managed") -> Iterator[Resource]:
        """The resources of these types in the snapshot's account and region."""
        for type_ in types:
            for resource in self.plan.by_type.get(type_, ()):
                if resource.mode == mode and not self.elsewhere(resource):
                    yield resource

    def elsewhere(self, resource: Resource) -> str:
        """The resource's region or account, if it is not the snapshot's."""
        region, account = place_of(self.plan, resource)
        if region and self.overlay.region not in ("", region):
            return region
        return f"account {account}" if account and self.overlay.account not in ("", account) else ""

    def doubt(self, resource: Resource, scope: Scope, what: str, *, only_if_found: bool = False) -> None:
        reason = f"{what} cannot be known before the apply"
        self.overlay.doubt(resource.origin, scope, reason, only_if_found=only_if_found)


def place_of(plan: Plan, resource: Resource) -> tuple[str, str]:
    """The region and the account, each empty if the plan does not show it. Providers before 6 have no `region`."""
    values = resource.after or resource.before
    arn = str(resource.before.get("arn") or "").split(":")
    arn_region, account = arn[3:5] if len(arn) > 5 else ("", "")
    region = values.get("region") or arn_region or provider_value(plan, plan.provider_of(resource).get("region"))
    # The ARN of what another account shares with us is that account's.
    shareable = "owner_id" in resource.before
    return str(region or ""), "" if shareable else account


def provider_value(plan: Plan, expression: Raw | None) -> object:
    """A provider's argument, if it is a constant or a root variable."""
    references = (expression or {}).get("references") or []
    if len(references) == 1 and references[0].startswith("var."):
        return dig(plan.raw, "variables", references[0].removeprefix("var."), "value")
    return (expression or {}).get("constant_value")
