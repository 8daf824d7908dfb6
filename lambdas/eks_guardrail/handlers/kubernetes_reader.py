"""Reads a private Kubernetes endpoint for evaluate. The token comes in the request, so it needs no AWS access."""

from typing import Any

from eks_guardrail.inventory.kubernetes_api import KubernetesError, Target, read_objects


def handler(event: dict[str, Any], _context: object) -> dict[str, Any]:
    target = Target(event["endpoint"], event["certificate_authority"], event["token"])
    try:
        return {"version": 1, "objects": read_objects(target, event["seconds"])}
    except KubernetesError as error:
        return {"version": 1, "unknown": str(error)}
