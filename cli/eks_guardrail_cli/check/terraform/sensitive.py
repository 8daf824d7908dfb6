"""Collects the text that a plan marks as sensitive.

It goes by value, not by place, because the mark gets lost: `tags_all` repeats a sensitive tag without it.
"""

from collections.abc import Container, Iterator
from typing import Any

from eks_guardrail_cli.check.terraform.plan import Raw, Step, dig, entries, state_resources


def sensitive_texts(plan: Raw) -> set[str]:
    marked: list[tuple[Any, Any]] = [
        (each.get("values"), each.get("sensitive_values")) for _, each in state_resources(plan)
    ]
    changes = [each["change"] for key in ("resource_changes", "resource_drift") for each in plan.get(key) or ()]
    for change in (*changes, *(plan.get("output_changes") or {}).values()):
        marked += [(change.get(side), change.get(f"{side}_sensitive")) for side in ("before", "after")]
    for name, variable in (dig(plan, "configuration", "root_module", "variables") or {}).items():
        marked.append(([dig(plan, "variables", name, "value"), variable.get("default")], variable.get("sensitive")))
    tag_keys = {
        key for change in changes for side in ("before", "after") for key in dig(change, side, "tags_all") or ()
    }
    return {text for value, mask in marked for text in marked_texts(value, mask, tag_keys)}


def marked_texts(value: Any, mask: Any, tag_keys: Container[str] = ()) -> Iterator[str]:
    """The mask has the value's shape, with `true` for a whole part.

    Of the keys in such a part, only those of tags count. The rest are field names, and common words in any message.
    """
    waiting: list[tuple[Step, Any, Any]] = [("", value, mask)]
    while waiting:
        name, value, mask = waiting.pop()
        if isinstance(mask, dict | list):
            waiting += [(step, dig(value, step), part) for step, part in entries(mask) if part]
        elif mask is True and isinstance(value, dict | list):
            waiting += [(step, each, True) for step, each in entries(value)]
            yield from (key for key in value if isinstance(value, dict) and (name == "tags" or key in tag_keys))
        elif mask is True and isinstance(value, str | int | float) and not isinstance(value, bool):
            yield str(value)
