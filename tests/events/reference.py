"""The reference CloudTrail records beside the checkout, and which of them no rule may match."""

import json

from tests import records

IGNORED = {
    "CreateRouteTable": "a table counts only once it is associated",
    "CreateTags-no-value": "an instance's Name",
    "CreateTags-two-resources": "a key on instances that names no cluster",
    "DeleteSecurityGroup-failed": "it failed",
    "EC2InstanceStateChange": "the launch itself says more",
    "ModifyInstanceAttribute-other": "it changes no group",
    "ModifyNetworkInterfaceAttribute-attachment": "it changes no group",
    "RunInstances-dryrun": "a dry run",
    "TagChangeOnResource": "it has no caller, so it would not tell our own writes from others'",
}


def events(shared):
    """Each file's name without its suffix, and its event as EventBridge would deliver it."""
    for file in sorted((shared / "events").glob("*.json")):
        content = json.loads(file.read_text(encoding="utf-8"))
        yield file.stem, content if "detail-type" in content else records.event(content)
