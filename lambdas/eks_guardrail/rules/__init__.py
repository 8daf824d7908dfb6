"""The rules. A module here that defines `RULE` is one; its docstring is its page in the manual."""

import pkgutil
from collections.abc import Mapping
from importlib import import_module

from eks_guardrail.rules._rule import Rule, Write

__all__ = ["RULES", "Rule", "Write"]

_modules = (each.name for each in pkgutil.iter_modules(__path__) if not each.name.startswith("_"))

RULES: Mapping[str, Rule] = {
    rule.name: rule for rule in (import_module(f"{__name__}.{name}").RULE for name in sorted(_modules))
}
