"""Collects the text that a plan marks as sensitive.

It goes by value, not by place, because the mark gets lost: `tags_all` repeats a sensitive tag without it.
"""

from collections.abc import Iterator
from typing import Any

from eks_guardrail_cli.check.terraform.plan import Raw, dig, state_resources


def sensitive_texts(plan: Raw) -> set[str]:
    marked: list[tuple[Any, Any]] = [
        (each.get("values"), each.get("sensitive_values")) for _, each in state_resources(plan)
    ]
    changes = [each["change"] for key in ("resource_changes", "resource_drift") for each in plan.get(key) or ()]
    for change in (*changes, *(plan.get("output_changes") or {}).values()):
        marked += [(change.get(side), change.get(f"{side}_sensitive")) for side in ("before", "after")]
    for name, variable in (dig(plan, "configuration", "root_module", "variables") or {}).items():
        marked.append(([dig(plan, "variables", name, "value"), variable.get("default")], variable.get("sensitive")))
    return {text for value, mask in marked for text in marked_texts(value, mask)}


def marked_texts(value: Any, mask: Any) -> Iterator[str]:
    """The mask has the value's shape, with `true` for a whole part. A map that is hidden whole hides its keys."""
    waiting = [(value, mask)]
    while waiting:
        value, mask = waiting.pop()
        if isinstance(mask, dict | list):
            parts = mask.items() if isinstance(mask, dict) else enumerate(mask)
            waiting += [(dig(value, step), part) for step, part in parts if part]
        elif mask is True and isinstance(value, dict | list):
            waiting += [(each, True) for each in ([*value, *value.values()] if isinstance(value, dict) else value)]
        elif mask is True and isinstance(value, str | int | float) and not isinstance(value, bool):
            yield str(value)
