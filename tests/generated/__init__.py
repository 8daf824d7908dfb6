"""The committed files that come from the code. `python -m tests.generated` writes them again."""

import json
from pathlib import Path

from tests.generated import example, picture, rules_page
from tests.generated.settings_schema import schema

ROOT = Path(__file__).parents[2]
FILES = {
    "guardrail.schema.json": lambda: json.dumps(schema(), indent=2) + "\n",
    "docs/rules.md": rules_page.markdown,
    "examples/snapshot.json": lambda: json.dumps(example.account().document, indent=1) + "\n",
    "docs/scan.svg": picture.svg,
}
