import pytest

from eks_guardrail.inventory.permissions import TRAIL_ACTIONS
from eks_guardrail.inventory.trail import Coverage
from tests.inventory.served import Served


class Trails(Served):
    """Like AWS, it shows a shadow trail only on request, and answers for it only by its ARN."""

    def __init__(self, *trails):
        super().__init__({f"arn:aws:cloudtrail:us-east-1:999999999999:trail/{n}": t for n, t in enumerate(trails)})

    def DescribeTrails(self, given):  # noqa: N802
        trails = [trail["described"] | {"TrailARN": arn} for arn, trail in self.document.items()]
        return {"trailList": [each for each in trails if given["includeShadowTrails"]]}

    def GetTrailStatus(self, given):  # noqa: N802
        return {"IsLogging": self.document[given["Name"]]["logging"]}

    def GetEventSelectors(self, given):  # noqa: N802
        return self.document[given["TrailName"]]["selectors"]


def trail(selectors=None, *, logging=True, home="us-east-1", everywhere=True):
    described = {"HomeRegion": home, "IsMultiRegionTrail": everywhere, "HasCustomEventSelectors": bool(selectors)}
    return {"described": described, "logging": logging, "selectors": selectors}


def basic(**selector):
    return {"EventSelectors": [selector]}


def advanced(category="Management", **conditions):
    fields = {"eventCategory": {"Equals": [category]}} | conditions
    return {"AdvancedEventSelectors": [{"FieldSelectors": [{"Field": name} | fields[name] for name in fields]}]}


@pytest.mark.parametrize(
    ("trails", "writes", "reads"),
    [
        ([], "no", "no"),
        ([trail()], "yes", "yes"),
        ([trail(logging=False)], "no", "no"),
        ([trail(everywhere=False)], "no", "no"),
        ([trail(everywhere=False, home="us-west-2")], "yes", "yes"),
        ([trail(basic(ReadWriteType="WriteOnly"))], "yes", "no"),
        ([trail(basic(ReadWriteType="WriteOnly")), trail(basic(ReadWriteType="ReadOnly"))], "yes", "yes"),
        ([trail(basic(ReadWriteType="All", IncludeManagementEvents=False))], "no", "no"),
        ([trail(basic(ExcludeManagementEventSources=["kms.amazonaws.com"]))], "yes", "yes"),
        ([trail(advanced())], "yes", "yes"),
        ([trail(advanced("Data", eventName={"Equals": ["PutObject"]}))], "no", "no"),
        ([trail(advanced(readOnly={"Equals": ["false"]}))], "yes", "no"),
        ([trail(advanced(eventSource={"NotEquals": ["kms.amazonaws.com"]}))], "yes", "yes"),
        ([trail(advanced(eventSource={"NotStartsWith": ["ec2."]}))], "no", "no"),
        ([trail(advanced(eventName={"NotEquals": ["CreateTags"]}))], "unknown", "unknown"),
    ],
)
def test_what_the_trails_log_of_this_region(trails, writes, reads):
    found = Trails(*trails).inventory.trail()
    assert (found.writes, found.reads, bool(found.reason)) == (writes, reads, writes == "unknown")


@pytest.mark.parametrize("operation", [action.removeprefix("cloudtrail:") for action in TRAIL_ACTIONS])
def test_a_denied_read_is_unknown_and_not_missing(operation):
    served = Trails(trail(advanced()))
    served.failing[operation] = "AccessDeniedException"
    assert served.inventory.trail() == Coverage("unknown", "unknown", f"{operation}: access denied")


def test_one_good_trail_outweighs_a_denied_one_and_ends_the_search():
    served = Trails(trail(), trail(), trail())
    served.failing["GetTrailStatus"] = lambda given: given["Name"].endswith("/0") and "AccessDeniedException"
    assert served.inventory.trail() == Coverage("yes", "yes")
    assert served.calls == {"DescribeTrails": 1, "GetTrailStatus": 2}
