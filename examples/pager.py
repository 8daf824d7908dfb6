"""A Lambda function that triggers and resolves PagerDuty incidents from the guardrail's findings topic.

Set PAGERDUTY_ROUTING_KEY to an Events API v2 integration key, and for PagerDuty's EU region also PAGERDUTY_URL.
"""

import json
import os
import urllib.request


def handler(event, context):
    for record in event["Records"]:
        notice = json.loads(record["Sns"]["Message"])
        finding = notice["finding"]
        if notice["status"] == "closed":
            # Whatever its severity is by now. Resolving a key that never paged does nothing.
            send(notice, {"event_action": "resolve"})
        elif finding["severity"] == "error":
            payload = {
                "summary": f"{finding['cluster']}: {finding['title']}"[:1024],
                "source": f"{notice['account']}/{notice['region']}/{finding['cluster']}",
                "severity": "error",
                "class": finding["rule"],
                "custom_details": notice,
            }
            send(notice, {"event_action": "trigger", "payload": payload})


def send(notice, fields):
    body = {"routing_key": os.environ["PAGERDUTY_ROUTING_KEY"], "dedup_key": notice["dedup_key"], **fields}
    url = os.environ.get("PAGERDUTY_URL", "https://events.pagerduty.com/v2/enqueue")
    request = urllib.request.Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    # An error status raises, and Lambda then tries again.
    urllib.request.urlopen(request, timeout=10).close()
