"""The report of a scan as one page that needs no other file, no script and no network."""

import re
from dataclasses import dataclass
from datetime import UTC, datetime

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from eks_guardrail.model.finding import Finding
from eks_guardrail.model.report import ClusterReport, GroupMeeting
from eks_guardrail.model.snapshot import Snapshot
from eks_guardrail.model.snippets import aws_commands, printable
from eks_guardrail_cli import wording
from eks_guardrail_cli.scan.result import NO_HISTORY, Scan


@dataclass(frozen=True)
class SubnetTile:
    id: str
    name: str
    free_addresses: int | None
    schemes: list[str]
    """The schemes whose load balancers land here."""
    passed_over: dict[str, list[str]]
    """The other schemes, by reason."""


def page(scan: Scan) -> str:
    templates = Environment(
        loader=PackageLoader("eks_guardrail_cli.scan"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=_visible,
    )
    templates.filters |= {"counted": wording.count, "prose": _prose, "commands": aws_commands}
    html = templates.get_template("report.html").render(
        scan=scan,
        written=datetime.now(UTC),
        no_history=NO_HISTORY,
        tally=wording.tally,
        by_reason=wording.by_reason,
        zones=_zones,
        faults=_faults,
        mood=wording.mood,
    )
    # In ASCII the page survives whatever encoding the shell redirects it with.
    return html.encode("ascii", "xmlcharrefreplace").decode() + "\n"


def _visible(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _prose(text: str) -> Markup:
    """Keeps the lines of a message, and sets what is in backticks as code."""
    lines = (re.split(r"`([^`]+)`", printable(line)) for line in text.split("\n"))
    code = Markup("<code>{}</code>")
    return Markup("\n").join(
        Markup().join(code.format(part) if index % 2 else part for index, part in enumerate(parts)) for parts in lines
    )


def _zones(cluster: ClusterReport, snapshot: Snapshot) -> dict[str, list[SubnetTile]]:
    """The VPC's subnets by zone. Those that take load balancers come first, so that rows line up across zones."""
    zones: dict[str, list[SubnetTile]] = {}
    for subnet in snapshot.subnets.values():
        if subnet.vpc_id != cluster.vpc_id:
            continue
        tile = SubnetTile(subnet.id, subnet.tags.get("Name", ""), subnet.free_addresses, [], {})
        for scheme, landing in cluster.landings.items():
            if subnet.id in landing.subnets:
                tile.schemes.append(scheme)
            elif subnet.id in landing.passed_over:
                tile.passed_over.setdefault(landing.passed_over[subnet.id], []).append(scheme)
        zones.setdefault(subnet.zone, []).append(tile)
    for tiles in zones.values():
        tiles.sort(key=lambda tile: (not tile.schemes, "internet-facing" not in tile.schemes, tile.name, tile.id))
    return dict(sorted(zones.items()))


def _faults(meeting: GroupMeeting, findings: list[Finding]) -> list[Finding]:
    """The findings whose groups at fault all meet here. The page passes no verdict of its own."""
    found = []
    for finding in findings:
        groups = {each for each in finding.resources if each.startswith("sg-")}
        if finding.rule == "multiple-tagged-security-groups":
            meets = groups == set(meeting.tagged)
        else:
            meets = finding.rule == "no-tagged-security-group" and groups == set(meeting.groups)
        if meets and finding.alerts:
            found.append(finding)
    return found
