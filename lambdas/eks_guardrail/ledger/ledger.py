"""Findings, accepted tags, the journal of fixes, holds and mutes."""

from datetime import datetime

from eks_guardrail.ledger.table import Table


class Ledger:
    def __init__(self, table: Table) -> None:
        self._table = table

    def vpcs(self, now: datetime) -> list[str]:
        """The VPCs that have state here. They need looks even after their last cluster has gone."""
        return list(self._table.query("vpcs", now))
