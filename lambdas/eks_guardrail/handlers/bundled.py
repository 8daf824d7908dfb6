"""The settings that ship in the bundle, because Lambda's environment holds only 4 KB."""

from functools import cache
from pathlib import Path

from eks_guardrail.model.settings import Settings

SETTINGS_FILE = "settings.json"


@cache
def settings() -> Settings:
    return Settings.from_json(Path(__file__).with_name(SETTINGS_FILE).read_text(encoding="utf-8"))
