"""Snapshot files."""

import json
from pathlib import Path

from eks_guardrail.files import bounded, json_text
from eks_guardrail.model import document
from eks_guardrail.model.document import Document
from eks_guardrail.model.errors import InputError
from eks_guardrail.model.snapshot import Snapshot

MAX_MEGABYTES = 1000


def load(path: Path) -> tuple[Document, Snapshot]:
    """The file's document, and the snapshot that it parses to. `-` is standard input."""
    name = bounded.name_of(path)
    raw = json_text.parse(bounded.read(path, MAX_MEGABYTES), name)
    try:
        return raw, document.parse(raw)
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def save(path: Path, snapshot: Document) -> None:
    try:
        path.write_text(json.dumps(snapshot, indent=1) + "\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
