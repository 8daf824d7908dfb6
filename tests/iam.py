"""Asks iam-simulate, an offline policy evaluator, what a synthesized template lets each function do.

    policies = Policies(template)
    policies.denied("evaluate", [Request("ec2:CreateTags", arn("ec2", "subnet/subnet-1"), tag_keys=("Team",))])

One question starts Node once, so ask about many requests at a time.
"""

import json
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

ACCOUNT, REGION = "111122223333", "us-west-2"

_EVALUATOR = """
import { runSimulation } from "@cloud-copilot/iam-simulate";
import { text } from "node:stream/consumers";
const results = [];
for (const simulation of JSON.parse(await text(process.stdin))) {
  const result = await runSimulation(simulation, {});
  results.push(result.overallResult ?? result.errors);
}
console.log(JSON.stringify(results));
"""

_OWN_ARNS = {
    "AWS::DynamoDB::Table": "arn:aws:dynamodb:{region}:{account}:table/{name}",
    "AWS::IAM::Role": "arn:aws:iam::{account}:role/{name}",
    "AWS::Lambda::Function": "arn:aws:lambda:{region}:{account}:function:{name}",
    "AWS::Logs::LogGroup": "arn:aws:logs:{region}:{account}:log-group:{name}:*",
    "AWS::SNS::Topic": "arn:aws:sns:{region}:{account}:{name}",
    "AWS::SQS::Queue": "arn:aws:sqs:{region}:{account}:{name}",
}


def arn(service, resource, account=ACCOUNT):
    return f"arn:aws:{service}:{REGION}:{account}:{resource}"


@dataclass(frozen=True)
class Request:
    """One action on one resource. A call on several resources is a request for each."""

    action: str
    resource: str = "*"
    tag_keys: tuple[str, ...] = ()
    """The keys that the call sets or deletes."""
    resource_tags: dict[str, str] = field(default_factory=dict)
    """The tags that the resource has."""
    context: dict[str, str] = field(default_factory=dict)
    """Any further condition keys."""


class Policies:
    """`names` gives a deployed stack's physical ids by logical id. Any other resource goes by its logical id."""

    def __init__(self, template, *, names=None, account=ACCOUNT, region=REGION):
        self._resources = template["Resources"]
        self._names = names or {}
        self._account, self._region = account, region

    def arn(self, part):
        """The ARN of the one table, queue, topic, function, role or log group whose logical id matches `part`."""
        (found,) = (
            name for name, each in self._resources.items() if each["Type"] in _OWN_ARNS and re.search(part, name)
        )
        return self._arn(found)

    def statements(self, function):
        """All that the role of a function holds. `function` is its handler's module: `route`, `evaluate`, `slack`."""
        role = next(
            each["Properties"]["Role"]["Fn::GetAtt"][0]
            for each in self._resources.values()
            if each["Type"] == "AWS::Lambda::Function" and each["Properties"]["Handler"].split(".")[-2] == function
        )
        assert not self._resources[role]["Properties"].keys() & {"ManagedPolicyArns", "Policies"}
        return [
            self._resolved(statement)
            for each in self._resources.values()
            if {"Ref": role} in each.get("Properties", {}).get("Roles", ())
            for statement in each["Properties"]["PolicyDocument"]["Statement"]
        ]

    def denied(self, function, requests):
        """Those of `requests` that the function's role may not make."""
        policy = {"Version": "2012-10-17", "Statement": self.statements(function)}
        return denied_by(policy, requests, account=self._account)

    def _arn(self, logical_id):
        name = re.split("[:/]", self._names.get(logical_id, logical_id))[-1]
        pattern = _OWN_ARNS[self._resources[logical_id]["Type"]]
        return pattern.format(region=self._region, account=self._account, name=name)

    def _resolved(self, value):
        pseudo = {"AWS::Partition": "aws", "AWS::Region": self._region, "AWS::AccountId": self._account}
        match value:
            case {"Ref": name} if name in pseudo:
                return pseudo[name]
            case {"Ref": name} | {"Fn::GetAtt": [name, "Arn"]}:
                return self._arn(name)
            case {"Fn::Join": [separator, parts]}:
                return separator.join(self._resolved(parts))
            case dict():
                return {key: self._resolved(each) for key, each in value.items()}
            case list():
                return [self._resolved(each) for each in value]
        return value


def denied_by(policy, requests, *, account=ACCOUNT):
    """Those of `requests` that a role with only this policy may not make."""
    requests = list(requests)
    answer = subprocess.run(
        ["node", "--input-type=module", "--eval", _EVALUATOR],
        input=json.dumps([_simulation(policy, request, account) for request in requests]),
        cwd=Path(__file__).parents[1],
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    results = list(zip(requests, json.loads(answer.stdout), strict=True))
    # A request that the evaluator cannot make sense of must not pass for a denial.
    assert not [(request, result) for request, result in results if not isinstance(result, str)]
    return [request for request, result in results if result != "Allowed"]


def _simulation(policy, request, account):
    context = {f"aws:ResourceTag/{key}": value for key, value in request.resource_tags.items()} | request.context
    if request.tag_keys:
        context["aws:TagKeys"] = list(request.tag_keys)
    return {
        "request": {
            "principal": f"arn:aws:iam::{account}:role/under-test",
            "action": request.action,
            # Our side of the question only: another account's own policy is not ours to test.
            "resource": {"resource": request.resource, "accountId": account},
            "contextVariables": context,
        },
        "identityPolicies": [{"name": "under-test", "policy": policy}],
        "serviceControlPolicies": [],
        "resourceControlPolicies": [],
    }
