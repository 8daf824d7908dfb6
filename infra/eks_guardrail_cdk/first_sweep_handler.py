"""Asks for a sweep when the stack is deployed. This file goes into the template as it is, so it stands alone."""

import json
import logging
import urllib.request
from typing import Any

import boto3
from botocore.config import Config

# Short enough to leave time for the reply, which CloudFormation would otherwise wait for.
_QUICK = Config(connect_timeout=5, read_timeout=5, retries={"mode": "standard", "total_max_attempts": 3})


def handler(event: dict[str, Any], _context: object) -> None:
    if event["RequestType"] != "Delete":
        wanted = event["ResourceProperties"]
        try:
            boto3.client("sqs", config=_QUICK).send_message(QueueUrl=wanted["QueueUrl"], MessageBody=wanted["Message"])
        except Exception:
            logging.exception("No sweep was queued. The schedule will bring one.")
    reply = {key: event[key] for key in ("StackId", "RequestId", "LogicalResourceId")}
    body = json.dumps(reply | {"Status": "SUCCESS", "PhysicalResourceId": "first-sweep"}).encode()
    # The URL is signed for an empty content type.
    request = urllib.request.Request(event["ResponseURL"], body, {"Content-Type": ""}, method="PUT")
    urllib.request.urlopen(request, timeout=10).close()
