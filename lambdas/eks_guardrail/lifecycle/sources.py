"""Keeps one alert for a missing id, whether a cluster's objects or Karpenter's calls show it.

Each source gives its finding another id. When Kubernetes access appears or drops out, the finding that is open lives
on through its twin from the other source, and the twin itself stays silent.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from eks_guardrail.lifecycle.sight import Sight
from eks_guardrail.model.finding import Finding, Source
from eks_guardrail.model.snapshot import Snapshot
from eks_guardrail.model.state import Tracked, VpcState


def without_outdated_calls(snapshot: Snapshot, asked_at: Sequence[datetime], state: VpcState) -> Snapshot:
    """A call that is older than the last read of its cluster's objects can keep a finding open, but open none.

    `asked_at` is in the order of the snapshot's requests. Their ids in the VPC stay, because the gate needs them.
    """
    standing = (each.finding for each in state.findings.values() if each.opened_at and each.present)
    kept = {each for finding in standing if finding.source != "aws" for each in _ids(finding)}
    kept |= {key for part in (snapshot.groups, snapshot.subnets) for key in part if part[key].vpc_id == state.vpc_id}
    kept |= {group for group, vpc in snapshot.group_associations if vpc == state.vpc_id}
    read = state.looks.objects_read
    requests = (
        replace(request, ids=tuple(each for each in request.ids if each in kept))
        if request.cluster in read and at <= read[request.cluster]
        else request
        for request, at in zip(snapshot.karpenter_requests, asked_at, strict=True)
    )
    return replace(snapshot, karpenter_requests=tuple(requests))


def may_be_unheard(finding: Finding, sight: Sight) -> bool:
    """Whether a finding is absent only because calls are, and a trail that logs no reads could explain that."""
    if finding.source != "cloudtrail" or finding.cluster in sight.snapshot.kubernetes:
        return False
    asked = {each for request in sight.snapshot.karpenter_requests for each in request.ids}
    return not _ids(finding) <= asked and not sight.hears_karpenter()


def reconcile(seen: Mapping[str, Finding], tracked: Mapping[str, Tracked], sight: Sight) -> dict[str, Finding]:
    known = [each for each in tracked.values() if each.opened_at and each.origin != "aws"]
    open_ids = {each.finding.id for each in known}
    result = dict(seen)
    for finding in seen.values():
        twins = [each.finding for each in known if _are_twins(each.finding, each.origin, finding, sight)]
        for twin in twins:
            if twin.id not in seen:
                result[twin.id] = _shown_by(finding, twin, sight)
        if finding.source == "cloudtrail":
            # When both are new, the one that names the object speaks.
            objects = (each for each in seen.values() if each.source == "kubernetes" and each.id in result)
            twins += [each for each in objects if _are_twins(each, each.source, finding, sight)]
        told = {resource for twin in twins for resource in _ids(twin)}
        if twins and finding.id not in open_ids and _ids(finding) <= told:
            del result[finding.id]
    return result


def _are_twins(other: Finding, origin: Source, finding: Finding, sight: Sight) -> bool:
    if finding.source in ("aws", origin) or finding.rule != other.rule:
        return False
    shared, clusters = _ids(finding) & _ids(other), {finding.cluster, other.cluster}
    # Karpenter's calls may only narrow the cluster down, so their finding can stand under a neighbour's name.
    return bool(shared) and (
        len(clusters) == 1
        or any(
            clusters <= {request.cluster, *request.other_clusters} and not shared.isdisjoint(request.ids)
            for request in sight.snapshot.karpenter_requests
        )
    )


def _shown_by(twin: Finding, finding: Finding, sight: Sight) -> Finding:
    """It takes the twin's source, because only what showed it last can show that it is gone."""
    muted = any(mute.covers(finding, sight.at.date()) for mute in sight.settings.mutes)
    return replace(finding, source=twin.source, muted=muted)


def _ids(finding: Finding) -> set[str]:
    return {resource for resource in finding.resources if resource.startswith(("sg-", "subnet-"))}
