"""Opens, worsens and closes findings, each on two looks that agree."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import timedelta
from functools import partial
from typing import NamedTuple

from eks_guardrail.lifecycle import callers, sources
from eks_guardrail.lifecycle.sight import ERASURE, Sight
from eks_guardrail.model.finding import Finding, Severity
from eks_guardrail.model.notice import Change
from eks_guardrail.model.state import FLAP_WINDOW, Told, Tracked, Unsent

ERASURE_ACCEPTED_AFTER = timedelta(days=7)
UNHEARD_ACCEPTED_AFTER = timedelta(days=7)
FLAPPING_OPENINGS = 3
FLAPPING_CLOSES_AFTER = timedelta(hours=1)
_MOST_UNSENT = 20


class _Ending(NamedTuple):
    change: Change
    detail: str = ""


_GONE = _Ending(Change.RESOLVED)
_UNHEARD = _Ending(
    Change.ACCEPTED,
    f"No trail has been known to log Karpenter's calls for {UNHEARD_ACCEPTED_AFTER.days} days. The cause may remain.",
)


def seen(tracked: Mapping[str, Tracked], sight: Sight) -> dict[str, Finding]:
    """The errors and warnings of this look, muted ones included, by the id under which each is tracked."""
    found = {each.id: each for each in sight.report.findings if each.severity is not Severity.INFO}
    return {
        finding_id: replace(finding, muted=True, fix=()) if finding_id in sight.muted else finding
        for finding_id, finding in sources.reconcile(found, tracked, sight).items()
    }


def advance(
    tracked: Mapping[str, Tracked], found: Mapping[str, Finding], sight: Sight, *, being_fixed: Collection[str]
) -> dict[str, Tracked]:
    result = dict(tracked)
    for finding_id, finding in found.items():
        result[finding_id] = _present(tracked.get(finding_id), finding, sight)
    for finding_id in tracked.keys() - found.keys():
        each = tracked[finding_id]
        ending = _ending(each, sight)
        if ending is _UNHEARD:
            since = each.unheard_since or sight.at
            result[finding_id] = each = replace(each, unheard_since=since)
            ending = ending if sight.at - since >= UNHEARD_ACCEPTED_AFTER else None
        if ending:
            result[finding_id] = _absent(each, ending, sight, wait=finding_id in being_fixed)
    return result


def is_accepted(tracked: Tracked, sight: Sight) -> bool:
    """Whether an erasure no longer asks for its tags back: it is muted, or a warning that nobody has acted on."""
    finding, told = tracked.finding, tracked.told
    if finding.muted or told is None or finding.severity is not Severity.WARNING:
        return finding.muted
    # The time that it spent as an error does not count.
    since = told.at if told.severity is Severity.WARNING else tracked.same_since
    return sight.at - since >= ERASURE_ACCEPTED_AFTER


def tell(tracked: Tracked, notice: Unsent) -> Tracked:
    return replace(tracked, unsent=(*tracked.unsent, notice)[-_MOST_UNSENT:])


def close(tracked: Tracked, notice: Unsent) -> Tracked:
    """Whoever was told of a finding hears of its end, muted or not, at the severity that their filter let through."""
    if tracked.told:
        tracked = tell(tracked, replace(notice, severity=tracked.told.severity))
    return replace(tracked, present=False, opened_at=None, told=None, silenced=False, fix_news=(), closed_at=notice.at)


def _essence(finding: Finding) -> tuple[object, ...]:
    return finding.severity, finding.resources, finding.fix


def _present(before: Tracked | None, finding: Finding, sight: Sight) -> Tracked:
    if before is None:
        tracked = Tracked(finding, finding.source, True, sight.at, sight.at)
    elif not before.present:
        tracked = replace(before, finding=finding, present=True, since=sight.at, same_since=sight.at)
    elif _essence(before.finding) != _essence(finding):
        tracked = replace(before, finding=finding, same_since=sight.at)
    else:
        tracked = replace(before, finding=finding)

    tracked = replace(tracked, unheard_since=None)
    if tracked.opened_at is None and sight.confirms(tracked.since):
        tracked = replace(tracked, opened_at=sight.at)
    if tracked.opened_at:
        tracked = replace(tracked, silenced=True) if finding.muted else _speak(tracked, sight)

    # Text that counts nodes changes with every launch, which is no reason to write the ledger.
    if before and _without_text(before) == _without_text(tracked):
        return before
    return tracked


def _without_text(tracked: Tracked) -> Tracked:
    return replace(tracked, finding=replace(tracked.finding, title="", message="", advice="", related=()))


def _speak(tracked: Tracked, sight: Sight) -> Tracked:
    finding, told = tracked.finding, tracked.told
    mute_end = sight.mute_ends.get(finding.id)
    if tracked.silenced or (told and mute_end and told.at < mute_end):
        if not sight.confirms(tracked.since):
            return tracked
        notice = Unsent(Change.OPENED, sight.at, finding.severity, detail="Its mute has ended.")
    elif told is None:
        tracked, notice = _opening(tracked, sight)
    else:
        new = set(finding.resources) - set(told.resources)
        if not (new or finding.severity.rank > told.severity.rank) or not sight.confirms(tracked.same_since):
            return tracked
        # A new resource may have been made long before it did harm. On the others, only a later call is news.
        who = partial(callers.of_fault, finding, sight, shown=tracked.same_since)
        caller = who(new, after=None) or who(finding.resources, finding.related, after=told.at)
        notice = Unsent(Change.WORSENED, sight.at, finding.severity, caller)
    severity = max(finding.severity, told.severity if told else Severity.INFO, key=lambda each: each.rank)
    resources = tuple(sorted({*finding.resources, *(told.resources if told else ())}))
    told = Told(sight.at, severity, resources, notice.caller or (told.caller if told else None))
    return tell(replace(tracked, told=told, silenced=False), notice)


def _opening(tracked: Tracked, sight: Sight) -> tuple[Tracked, Unsent]:
    finding = tracked.finding
    openings = (*(at for at in tracked.openings if sight.at - at < FLAP_WINDOW), sight.at)
    detail = ""
    if len(openings) >= FLAPPING_OPENINGS:
        detail = (
            f"This has opened {len(openings)} times in {FLAP_WINDOW // timedelta(hours=1)} hours. "
            "It now stays open, with no further alerts, until it has been gone for an hour."
        )
    # Whoever repaired it last time is still the last caller if this change's event was lost.
    choices = finding.resources, finding.related
    caller = callers.of_fault(finding, sight, *choices, after=tracked.closed_at, shown=tracked.since)
    return replace(tracked, openings=openings), Unsent(Change.OPENED, sight.at, finding.severity, caller, detail)


def _ending(tracked: Tracked, sight: Sight) -> _Ending | None:
    """Why a finding that this look lacks is over, or None if that is unknown."""
    finding = tracked.finding
    name, cluster = finding.cluster, sight.snapshot.clusters.get(finding.cluster)
    if sight.is_deleted(name):
        return _Ending(Change.RESOLVED, f"The cluster {name} was deleted.")
    if not sight.settings.guards(name):
        return _Ending(Change.ACCEPTED, f"The settings no longer guard the cluster {name}. The cause may remain.")
    if cluster and cluster.status == "FAILED":
        return _Ending(Change.ACCEPTED, f"The cluster {name} has failed, and is no longer judged.")
    if finding.source == "kubernetes" and sight.settings.cluster(name).kubernetes is None:
        # Karpenter's calls may still show it, so they must have been judged first.
        if not sight.report.could_see(replace(finding, source="cloudtrail")):
            return None
        detail = f"The settings no longer let the guardrail read Kubernetes in {name}. The cause may remain."
        return _Ending(Change.ACCEPTED, detail)
    if not sight.report.could_see(finding):
        return None
    if tracked.opened_at and finding.rule == ERASURE and _is_only_hidden(tracked, sight):
        return None
    return _UNHEARD if tracked.opened_at and sources.may_be_unheard(finding, sight) else _GONE


def _is_only_hidden(erasure: Tracked, sight: Sight) -> bool:
    """A teardown keeps the rule silent. So do unread selectors, without which a group's tag may seem unused."""
    cluster, gone = erasure.finding.cluster, _still_erased(erasure.finding, sight)
    unread = sight.failed_to_read_objects(cluster) and not gone.isdisjoint(sight.snapshot.groups)
    return bool(gone) and (unread or cluster in sight.tearing_down) and not is_accepted(erasure, sight)


def _still_erased(finding: Finding, sight: Sight) -> set[str]:
    """The resources that exist and lack a tag."""
    found = ((change, sight.snapshot.tags_of(change.resource)) for change in finding.proposed)
    return {change.resource for change, tags in found if tags is not None and change.key not in tags}


def _absent(tracked: Tracked, ending: _Ending, sight: Sight, *, wait: bool) -> Tracked:
    if tracked.present:
        tracked = replace(tracked, present=False, since=sight.at)
    if not sight.confirms(tracked.since) or tracked.opened_at is None or wait:
        return tracked
    caller = None
    if ending is _GONE:
        if len(tracked.openings) >= FLAPPING_OPENINGS and sight.at - tracked.since < FLAPPING_CLOSES_AFTER:
            return tracked
        ending = _without_repair(tracked, sight) or ending
    if ending is _GONE and tracked.told:
        caller = callers.of_repair(tracked.finding, sight, after=tracked.told.at, shown=tracked.since)
    return close(tracked, Unsent(ending.change, sight.at, tracked.finding.severity, caller, ending.detail))


def _without_repair(tracked: Tracked, sight: Sight) -> _Ending | None:
    finding = tracked.finding
    if any(each.id == finding.id and each.severity is Severity.INFO for each in sight.report.findings):
        return _Ending(Change.RESOLVED, "What is left of it is only `info`, which `eks-guardrail scan` shows.")
    if finding.rule != ERASURE or not is_accepted(tracked, sight) or not _still_erased(finding, sight):
        return None
    why = "It was muted" if finding.muted else f"Nobody put the tags back in {ERASURE_ACCEPTED_AFTER.days} days"
    return _Ending(Change.ACCEPTED, f"{why}, so the guardrail no longer expects them.")
