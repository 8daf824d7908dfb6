"""botocore's data, cut down to the calls that the functions make.

Whole, it is most of boto3's size, and parsing EC2's model alone is a large part of a cold start.
"""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from botocore import xform_name
from botocore.loaders import Loader

SERVICES = ("autoscaling", "cloudtrail", "dynamodb", "ec2", "eks", "lambda", "secretsmanager", "sns", "sqs", "sts")

_CALLED_BY_POWERTOOLS = frozenset({"GetSecretValue"})

Json = dict[str, Any]


def trimmed(sources: Iterable[bytes]) -> dict[str, bytes]:
    """The data files by their path in the bundle. An operation stays if any of `sources` spells out its name."""
    words = {word for source in sources for word in re.findall(r"\w+", source.decode())} | _CALLED_BY_POWERTOOLS
    # Not the default search path, which would let models in ~/.aws into the bundle.
    loader = Loader(extra_search_paths=[Loader.BUILTIN_DATA_PATH], include_default_search_paths=False)
    data = {name: loader.load_data(name) for name in ("_retry", "partitions", "sdk-default-configuration")}
    for service in SERVICES:
        data |= _service_data(loader, service, words)
    data["endpoints"] = _endpoints(loader.load_data("endpoints"))
    return {
        f"botocore/data/{name}.json": json.dumps(content, separators=(",", ":")).encode()
        for name, content in data.items()
    }


def _service_data(loader: Loader, service: str, words: set[str]) -> dict[str, Json]:
    model = loader.load_service_model(service, "service-2")
    operations = {
        name: _undocumented(operation)
        for name, operation in model["operations"].items()
        if name in words or xform_name(name) in words
    }
    shapes = _reachable_shapes(operations, model["shapes"])
    paginators = loader.load_service_model(service, "paginators-1")["pagination"]
    folder = f"{service}/{loader.determine_latest_version(service, 'service-2')}"
    return {
        f"{folder}/service-2": _undocumented(model) | {"operations": operations, "shapes": shapes},
        f"{folder}/paginators-1": {
            "pagination": {name: each for name, each in paginators.items() if name in operations}
        },
        f"{folder}/endpoint-rule-set-1": loader.load_service_model(service, "endpoint-rule-set-1"),
    }


def _reachable_shapes(operations: Json, shapes: Json) -> Json:
    kept: Json = {}
    waiting = list(_shape_names(operations))
    while waiting:
        name = waiting.pop()
        if name not in kept:
            kept[name] = _undocumented(shapes[name])
            waiting += _shape_names(kept[name])
    return kept


def _shape_names(part: object) -> Iterator[str]:
    if isinstance(part, dict):
        if isinstance(part.get("shape"), str):
            yield part["shape"]
        yield from _shape_names(list(part.values()))
    elif isinstance(part, list):
        for each in part:
            yield from _shape_names(each)


def _undocumented(part: Json) -> Json:
    # A member that happens to be called "documentation" is an object, never text.
    return {
        key: _undocumented(value) if isinstance(value, dict) and key not in ("operations", "shapes") else value
        for key, value in part.items()
        if not (key == "documentation" and isinstance(value, str))
    }


def _endpoints(endpoints: Json) -> Json:
    partitions = [
        partition | {"services": {name: each for name, each in partition["services"].items() if name in SERVICES}}
        for partition in endpoints["partitions"]
    ]
    return endpoints | {"partitions": partitions}
