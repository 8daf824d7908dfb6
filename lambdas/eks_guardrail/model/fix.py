"""The journal of fixes, and what keeps the guardrail from fixing. The ledger stores these under their field names."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from eks_guardrail.model.finding import Finding
from eks_guardrail.model.snapshot import Snapshot
from eks_guardrail.model.tags import TagChange, Tags, cluster_tag
from eks_guardrail.model.work import Caller

Slot = tuple[str, str]
"""A resource and a tag key."""

TagsOf = Callable[[str], Tags | None]
"""A resource's tags, or None if it is not there."""


@dataclass(frozen=True)
class Edit:
    """One change, with the value that it replaced."""

    change: TagChange
    old: str | None
    """None if the resource did not have the key."""
    back_since: datetime | None = None
    """The first of the looks that found the old value again."""
    reverted: bool = False
    """Two looks found the old value again."""
    reverted_by: Caller | None = None
    skipped: bool = False
    """Its fix failed without making it."""

    @property
    def slot(self) -> Slot:
        return self.change.resource, self.change.key

    @property
    def new(self) -> str | None:
        return self.change.value if self.change.action == "set-tag" else None

    @property
    def reverse(self) -> TagChange:
        if self.old is None:
            return TagChange("remove-tag", *self.slot, self.change.value)
        return TagChange("set-tag", *self.slot, self.old)

    def is_made(self, tags_of: TagsOf) -> bool:
        return self._has(self.new, tags_of)

    def is_back(self, tags_of: TagsOf) -> bool:
        return self._has(self.old, tags_of)

    def _has(self, value: str | None, tags_of: TagsOf) -> bool:
        tags = tags_of(self.change.resource)
        return tags is not None and tags.get(self.change.key) == value


class FixState(StrEnum):
    PENDING = "pending"
    """The intent is written, and no read has shown the changes yet."""
    FIXED = "fixed"
    FAILED = "failed"
    UNDONE = "undone"


@dataclass(frozen=True)
class Fix:
    """A journal entry: one attempt to fix one finding."""

    id: str
    finding_id: str
    rule: str
    cluster: str
    vpc_id: str
    at: datetime
    edits: tuple[Edit, ...]
    by: str | None = None
    """The user who asked for it. None when the guardrail acted by itself."""
    state: FixState = FixState.PENDING
    error: str = ""
    refused: bool = False
    """EC2 turned a call down. After any other error, such as a timeout, the change may still have been made."""
    denied: bool = False
    """IAM or a service control policy turned a call down."""
    orphaned_since: datetime | None = None
    """The first of the looks that found its cluster deleted."""
    cleanup_told: bool = False

    @classmethod
    def intend(cls, finding: Finding, snapshot: Snapshot, now: datetime, by: str | None = None) -> "Fix":
        """The intent to apply `finding.fix`, with the old values of the snapshot on which that fix was gated."""
        edits = tuple(Edit(each, (snapshot.tags_of(each.resource) or {}).get(each.key)) for each in finding.fix)
        fix_id = f"fix-{now:%Y%m%d}-{secrets.token_hex(4)}"
        return cls(fix_id, finding.id, finding.rule, finding.cluster, finding.vpc_id, now, edits, by)

    @property
    def changes(self) -> tuple[TagChange, ...]:
        return tuple(edit.change for edit in self.edits)

    @property
    def leftovers(self) -> tuple[Edit, ...]:
        """The cluster's own tags that this added to subnets. If they outlive the cluster, they shut others out."""
        if self.cleanup_told or self.state is FixState.UNDONE:
            return ()
        own = cluster_tag(self.cluster)
        added = (edit for edit in self.edits if edit.old is None and not (edit.reverted or edit.skipped))
        return tuple(edit for edit in added if edit.change.key == own and edit.change.resource.startswith("subnet-"))


class HoldReason(StrEnum):
    UNDONE = "undone"
    FIGHT = "fight"
    CAP = "cap"
    DENIED = "denied"
    FAILED = "failed"


@dataclass(frozen=True)
class Hold:
    """Keeps the guardrail from changing some tags by itself, whichever finding asks for it."""

    reason: HoldReason
    finding_id: str
    vpc_id: str
    at: datetime
    edits: tuple[Edit, ...]
    detail: str
    """Why, in plain sentences."""
    until: datetime | None = None
    fix_id: str | None = None
    needless_since: datetime | None = None
    """The first of the looks that found nothing left to hold."""

    @property
    def id(self) -> str:
        return f"{self.reason}#{self.fix_id or self.finding_id}"

    def blocks(self, finding: Finding) -> bool:
        slots = {edit.slot for edit in self.edits}
        return any((change.resource, change.key) in slots for change in finding.fix or finding.proposed)


@dataclass(frozen=True)
class FindingMute:
    """A mute made with `eks-guardrail mute`."""

    finding_id: str
    at: datetime
    until: datetime
    by: str
    reason: str = ""
