"""What an alert says about one cause. It must be enough at 3 a.m., without opening the console."""

import re
import shlex
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC

from eks_guardrail.model.finding import Severity
from eks_guardrail.model.notice import Announcement, Change, Notice
from eks_guardrail.model.settings import Settings
from eks_guardrail.model.snippets import aws_commands, printable
from eks_guardrail.model.tags import TagChange
from eks_guardrail.model.work import Caller
from eks_guardrail.notify.alert import Item, Part, clip, lines
from eks_guardrail.notify.fights import lasting_repair

LONGEST_TITLE = 200


def without_cluster(text: str, cluster: str) -> str:
    """The text as it would read for any cluster."""
    return re.sub(rf"(?<![\w-]){re.escape(cluster)}(?![\w-])", "\0", text)


def severity_of(cause: Sequence[Notice]) -> Severity:
    return max((notice.finding.severity for notice in cause), key=lambda severity: severity.rank)


def state_of(cause: Sequence[Notice]) -> str:
    """The word in brackets that starts a heading."""
    change = cause[0].change
    if change is Change.OPENED:
        return severity_of(cause).value
    if change.closes:
        return change.value
    what = "fight" if cause[0].fight else change.value.replace("-", " ")
    return f"{severity_of(cause).value}, {what}"


@dataclass(frozen=True)
class Wording:
    account: str
    region: str
    settings: Settings

    @property
    def place(self) -> str:
        return f"({self.account}, {self.region})"

    def command(self, *words: str) -> str:
        return shlex.join(printable(word) for word in ("eks-guardrail", *words, "--region", self.region))

    def announcement(self, news: Announcement) -> Item:
        title = clip(printable(news.title), LONGEST_TITLE)
        heading = f"[{news.severity.value}] eks-guardrail {self.place}: {title}"
        # Its text may hold a remedy as a command, which must not be cut.
        cleanup = [self._commands("Clean up", [news.cleanup])] if news.cleanup else []
        return Item(heading, (Part("", lines(news.text) or title, "advice"), *cleanup), heading)

    def cause(self, cause: Sequence[Notice]) -> Item:
        """One item for the notices that tell of the same change of the same cause, one for each cluster."""
        first = cause[0]
        state, title = state_of(cause), clip(printable(first.finding.title), LONGEST_TITLE)
        clusters = _some([printable(notice.finding.cluster) for notice in cause], 3)
        parts = self._closed(cause) if first.change.closes else self._open(cause)
        handles = self._undo(cause) or [", ".join(printable(notice.finding.id) for notice in cause)]
        line = f"[{state}] {clusters}: {title} ({_resources(first, 3)})\n" + "\n".join(f"  {each}" for each in handles)
        return Item(f"[{state}] {clusters} {self.place}: {title}", tuple(p for p in parts if p.text), line, len(cause))

    def _open(self, cause: Sequence[Notice]) -> Iterator[Part]:
        first = cause[0]
        yield Part("", _once(cause, lambda notice: notice.detail))
        yield Part("", _once(cause, lambda notice: notice.finding.message))
        callers = _distinct(_caller(notice.caller) for notice in cause if notice.caller)
        if first.fight:
            yield Part("Reverted by", callers or "unknown: no CloudTrail event named the caller")
            yield from lasting_repair([change for notice in cause for change in notice.changes], first.caller)
        else:
            yield Part("Changed by", callers)
        fix = self._commands("Fixing" if first.fixing else "Fix now", [notice.finding.fix for notice in cause])
        yield fix
        if fix.text and first.fixing:
            yield Part("", "The guardrail is about to do this by itself, and will report the result.")
        elif fix.text and not self.settings.fixes(first.finding.rule):
            yield Part("", "auto_remediate is off for this rule. With it on, the guardrail would do this by itself.")
        yield Part("For good", _once(cause, lambda notice: notice.finding.advice), "advice")
        yield _ids(cause)
        yield Part("Mute", _distinct(self.command("mute", each.finding.id, "--for", "4h") for each in cause), "code")

    def _closed(self, cause: Sequence[Notice]) -> Iterator[Part]:
        first = cause[0]
        outcome = {
            Change.FIXED: "The guardrail fixed this, and has read the change back.",
            Change.RESOLVED: "This is no longer the case.",
            Change.ACCEPTED: "The guardrail now takes this state as intended.",
        }[first.change]
        yield Part("", _once(cause, lambda notice: notice.detail) or outcome)
        if first.change is Change.FIXED:
            # When the fix came first, this is all that people ever read about the finding.
            yield Part("It was", _once(cause, lambda notice: notice.finding.message))
            yield Part("Caused by", _distinct(_caller(notice.caller) for notice in cause if notice.caller))
            yield self._commands("Done", [notice.changes for notice in cause])
            yield Part("Undo", "\n".join(self._undo(cause)), "code")
            yield Part("For good", _once(cause, lambda notice: notice.finding.advice), "advice")
        else:
            yield Part("Resources", _resources(first, 10))
        yield _ids(cause)

    def _undo(self, cause: Sequence[Notice]) -> list[str]:
        fixes = dict.fromkeys(notice.fix_id for notice in cause if notice.change is Change.FIXED)
        return [self.command("undo", fix_id) for fix_id in fixes if fix_id]

    def _commands(self, label: str, fixes: Iterable[Iterable[TagChange]]) -> Part:
        """Each fix keeps its own calls, because the gate judged those."""
        return Part(label, _distinct(each for fix in fixes for each in aws_commands(fix, self.region)), "code")


def _once(cause: Sequence[Notice], text_of: Callable[[Notice], str]) -> str:
    """Each cluster's text, but only one of those that differ by nothing more than the cluster's name."""
    alike: dict[str, list[Notice]] = {}
    for notice in cause:
        if text_of(notice):
            alike.setdefault(without_cluster(text_of(notice), notice.finding.cluster), []).append(notice)
    said = []
    for first, *others in alike.values():
        if len(others) + 1 < len(cause):
            said.append(f"In {', '.join(printable(notice.finding.cluster) for notice in (first, *others))}:")
        said.append(lines(text_of(first)))
        if renamed := [printable(each.finding.cluster) for each in others if text_of(each) != text_of(first)]:
            said.append(f"Likewise for {', '.join(renamed)}.")
    return "\n".join(said)


def _ids(cause: Sequence[Notice]) -> Part:
    findings = [notice.finding for notice in cause]
    named = (f"{each.id} ({each.rule}{f', {each.cluster}' if len(findings) > 1 else ''})" for each in findings)
    return Part("Finding", _distinct(map(printable, named)), "advice")


def _caller(caller: Caller) -> str:
    through = f" through {caller.tool}" if caller.tool else ""
    return printable(f"{caller.principal}{through}, {caller.call} at {caller.at.astimezone(UTC):%Y-%m-%d %H:%M:%S} UTC")


def _resources(notice: Notice, most: int) -> str:
    return _some([clip(printable(each), 80) for each in notice.finding.resources], most) or notice.finding.vpc_id


def _some(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def _distinct(texts: Iterable[str]) -> str:
    return "\n".join(dict.fromkeys(texts))
