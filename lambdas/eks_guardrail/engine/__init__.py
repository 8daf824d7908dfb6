"""Runs the rules on a snapshot, and gates their fixes."""

import hashlib
import json
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date

from eks_guardrail.engine.gate import Gate, Refusal
from eks_guardrail.engine.overview import overview
from eks_guardrail.engine.unchecked import unchecked
from eks_guardrail.model.finding import Finding
from eks_guardrail.model.report import Report, Unchecked
from eks_guardrail.model.settings import Settings
from eks_guardrail.model.snapshot import Snapshot
from eks_guardrail.model.snippets import printable
from eks_guardrail.rules import RULES
from eks_guardrail.rules._rule import Problem
from eks_guardrail.rules._scene import Scene, World

__all__ = ["judge"]


def judge(snapshot: Snapshot, settings: Settings, today: date, *, held: Collection[str] = ()) -> Report:
    """Judge the guarded clusters that are running. Muted findings, and those whose ids are `held`, get no fix."""
    world = World.of(snapshot, settings, RULES.values())
    judged = [
        scene
        for name, scene in world.scenes.items()
        if scene.cluster.status in ("ACTIVE", "UPDATING") and settings.guards(name)
    ]
    found = [
        (_finding(scene, rule, problem), scene, problem)
        for scene in judged
        for (rule, _), problem in scene.verdict.problems.items()
    ]
    # Of two fixes that exclude each other, the first is offered: so the order must not depend on that of any list.
    found.sort(key=lambda each: (-each[0].severity.rank, each[0].cluster, each[0].rule, each[2].key))

    gate, findings, gaps = Gate(world), [], set(unchecked(world, judged))
    for finding, scene, problem in found:
        if any(mute.covers(finding, today) for mute in settings.mutes):
            finding = replace(finding, muted=True)
        if finding.alerts and finding.proposed and finding.id not in held:
            decision = gate.offer(scene, finding.rule, problem)
            if isinstance(decision, Refusal):
                reason = printable(decision.reason)
                finding = replace(finding, advice=f"No automatic fix: {reason}.\n{finding.advice}")
                if decision.unknown:
                    gaps.add(Unchecked(finding.rule, f"a fix is withheld: {reason}", finding.cluster, "fix"))
            else:
                finding = replace(finding, fix=decision)
        findings.append(finding)
    return Report(tuple(findings), tuple(map(overview, judged)), tuple(sorted(gaps)))


def _finding(scene: Scene, rule: str, problem: Problem) -> Finding:
    cluster = scene.cluster
    # Users store these ids, in mutes and pagers: what goes into one can never change.
    identity = json.dumps([rule, cluster.name, cluster.vpc_id, *problem.key])
    return Finding(
        id=hashlib.sha256(identity.encode()).hexdigest()[:12],
        rule=rule,
        severity=problem.severity,
        cluster=cluster.name,
        vpc_id=cluster.vpc_id or "",
        resources=tuple(dict.fromkeys(problem.resources)),
        title=printable(problem.title),
        message=_text(problem.message),
        advice=_text(problem.advice),
        proposed=problem.proposed,
        related=problem.related,
        source=problem.source,
    )


def _text(lines: Iterable[str]) -> str:
    return "\n".join(map(printable, lines))
