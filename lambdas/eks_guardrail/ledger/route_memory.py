"""What route remembers, and what it shares with evaluate and `status`."""

import json
from collections.abc import Collection, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from eks_guardrail.events.asks import REMEMBERED_FOR, Request
from eks_guardrail.events.judged import Judged, summarize
from eks_guardrail.events.known import KnownCluster
from eks_guardrail.ledger.table import Data, LedgerError, Table
from eks_guardrail.model.report import Report
from eks_guardrail.model.settings import Settings
from eks_guardrail.model.snapshot import Snapshot
from eks_guardrail.model.work import Caller

_ROUTE = "route"
_CLUSTERS = "route#clusters"
_JUDGED = "route#judged"
_ASKED = "route#asked"
_REQUESTS = "route#karpenter"
_DELETIONS = "route#deleted"
_CALLER = "caller#"
_ANY_CLUSTER = "*"

_CALLER_LIFE = timedelta(hours=1)
_JUDGED_LIFE = timedelta(days=1)
_ASKED_LIFE = timedelta(minutes=5)
_MAX_ITEM_BYTES = 350_000
_THREADS = 8


@dataclass(frozen=True)
class Heartbeat:
    """Each is None until it first happens."""

    last_sweep: datetime | None
    last_event: datetime | None
    settings: Settings | None
    """As deployed, at the last sweep."""


class RouteMemory:
    def __init__(self, table: Table) -> None:
        self._table = table

    # For evaluate.

    def remember_judged(self, vpc_id: str, snapshot: Snapshot, report: Report, now: datetime) -> None:
        """Call it after every look, with the time at which its read began."""
        judged = summarize(vpc_id, snapshot, report, now)
        if judged.healthy is None and (before := self.judged(vpc_id, now)):
            # Otherwise one throttled read would make every launch news, and so bring on more reads.
            judged = replace(judged, healthy=before.healthy, broken=before.broken)
        if len(json.dumps(judged.to_stored())) > _MAX_ITEM_BYTES:
            judged = Judged(now, None, frozenset(), None, ())
        self._table.put(_JUDGED, vpc_id, judged.to_stored(), expires=now + _JUDGED_LIFE)

    def karpenter_requests(self, clusters: Iterable[str], now: datetime) -> list[dict[str, Any]]:
        """A snapshot document's `KarpenterRequests`: those that may be from any of these clusters."""
        names = set(clusters)
        requests = [each for each in self.requests(now).values() if not names.isdisjoint(each.clusters)]
        deletions = self.deletions(now) if requests else {}
        return [
            {
                "Kind": each.kind,
                "Ids": each.vouched_for(deletions),
                "Cluster": each.clusters[0],
                "OtherClusters": list(each.clusters[1:]),
                "Role": each.role,
            }
            for each in requests
        ]

    def callers(self, resources: Iterable[str], now: datetime, cluster: str | None = None) -> dict[str, Caller]:
        """Who last touched each of these ids and names within the hour. It costs one read for each.

        A node group's name is unique only in its cluster, so `cluster` leaves out those of the others.
        """

        def last(resource: str) -> Caller | None:
            stored = self._table.query(_caller_key(resource), now)
            own = (each for scope, each in stored.items() if cluster is None or scope in (_ANY_CLUSTER, cluster))
            return max(map(Caller.from_stored, own), key=lambda each: each.at, default=None)

        keys = [each for each in dict.fromkeys(resources) if each]
        with ThreadPoolExecutor(_THREADS) as pool:
            return {key: caller for key, caller in zip(keys, pool.map(last, keys), strict=True) if caller}

    # For `status`.

    def heartbeat(self, now: datetime) -> Heartbeat:
        sweep, event = (self._table.get(_ROUTE, key, now) for key in ("sweep", "event"))
        return Heartbeat(
            last_sweep=datetime.fromisoformat(sweep["at"]) if sweep else None,
            last_event=datetime.fromisoformat(event["at"]) if event else None,
            settings=_deployed_settings(sweep["settings"]) if sweep else None,
        )

    # For route.

    def note_sweep(self, settings: Settings, now: datetime) -> None:
        self._table.put(_ROUTE, "sweep", {"at": now.isoformat(), "settings": settings.to_json()})

    def note_event(self, now: datetime) -> None:
        self._table.put(_ROUTE, "event", {"at": now.isoformat()})

    def note_callers(self, callers: Mapping[tuple[str, str], Caller], now: datetime) -> None:
        """By resource and, if the call was to EKS, its cluster.

        Events come in any order, so an earlier call never replaces a later one.
        """

        def note(touched: tuple[str, str], caller: Caller) -> None:
            def later(old: Data | None) -> Data | None:
                before = Caller.from_stored(old) if old else None
                return None if before and (before.at > caller.at or before == caller) else caller.to_stored()

            (resource, cluster), expires = touched, caller.at + _CALLER_LIFE
            if expires > now:
                self._table.update(_caller_key(resource), cluster or _ANY_CLUSTER, now, later, expires=expires)

        with ThreadPoolExecutor(_THREADS) as pool:
            list(pool.map(note, callers, callers.values()))

    def clusters(self, now: datetime) -> dict[str, KnownCluster]:
        return {name: KnownCluster(**stored) for name, stored in self._table.query(_CLUSTERS, now).items()}

    def note_cluster(self, name: str, cluster: KnownCluster | None) -> None:
        if cluster:
            self._table.put(_CLUSTERS, name, asdict(cluster))
        else:
            self._table.delete(_CLUSTERS, name)

    def judged(self, vpc_id: str, now: datetime) -> Judged | None:
        stored = self._table.get(_JUDGED, vpc_id, now)
        return Judged.from_stored(stored) if stored else None

    def all_judged(self, now: datetime) -> dict[str, Judged]:
        return {vpc_id: Judged.from_stored(stored) for vpc_id, stored in self._table.query(_JUDGED, now).items()}

    def asked_about(self, vpc_id: str, now: datetime) -> dict[str, datetime]:
        """The traits for which route asked for a look in the last few minutes, and when."""
        asked = self._table.query(_ASKED, now, prefix=f"{vpc_id}#")
        return {key.partition("#")[2]: datetime.fromisoformat(each["at"]) for key, each in asked.items()}

    def note_asked_about(self, vpc_id: str, traits: Collection[str], now: datetime) -> None:
        for trait in traits:
            self._table.put(_ASKED, f"{vpc_id}#{trait}", {"at": now.isoformat()}, expires=now + _ASKED_LIFE)

    def requests(self, now: datetime) -> dict[str, Request]:
        return {key: Request.from_stored(stored) for key, stored in self._table.query(_REQUESTS, now).items()}

    def note_request(self, series: str, request: Request, now: datetime) -> None:
        def later(old: Data | None) -> Data | None:
            return None if old and Request.from_stored(old).asked_at > request.asked_at else request.to_stored()

        self._table.update(_REQUESTS, series, now, later, expires=request.asked_at + REMEMBERED_FOR)

    def deletions(self, now: datetime) -> dict[str, datetime]:
        """The groups and subnets that were deleted lately, and when."""
        return {key: datetime.fromisoformat(each["at"]) for key, each in self._table.query(_DELETIONS, now).items()}

    def note_deletion(self, resource: str, at: datetime) -> None:
        self._table.put(_DELETIONS, resource, {"at": at.isoformat()}, expires=at + REMEMBERED_FOR)

    def conditions(self, now: datetime) -> Data:
        """What the sweep has said of the account, and for how long each read has failed."""
        return self._table.get(_ROUTE, "conditions", now) or {}

    def note_conditions(self, change: Data, now: datetime) -> None:
        self._table.update(_ROUTE, "conditions", now, lambda old: (old or {}) | change)


def _deployed_settings(text: str) -> Settings:
    try:
        return Settings.from_json(text)
    except TypeError as error:
        raise LedgerError("the stack has settings that this release does not know: upgrade it") from error


def _caller_key(resource: str) -> str:
    """A finding names what is missing as the user wrote it, which may be longer than a key can be."""
    return _CALLER + resource[:500]
