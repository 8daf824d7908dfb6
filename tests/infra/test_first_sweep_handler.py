import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import boto3
import pytest
from moto import mock_aws

from eks_guardrail_cdk.first_sweep_handler import handler


@pytest.fixture
def deploy():
    """Calls the handler as CloudFormation would, and returns its reply."""
    replies = []

    class Bucket(BaseHTTPRequestHandler):
        def do_PUT(self):
            replies.append(
                (self.headers["Content-Type"], json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            )
            self.send_response(200)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Bucket) as server, mock_aws():

        def call(request_type, queue_url):
            threading.Thread(target=server.handle_request, daemon=True).start()
            event = {
                "RequestType": request_type,
                "ResponseURL": f"http://127.0.0.1:{server.server_port}/signed",
                "StackId": "stack",
                "RequestId": "request",
                "LogicalResourceId": "FirstSweep",
                "ResourceProperties": {"QueueUrl": queue_url, "Message": "sweep"},
            }
            handler(event, None)
            return replies.pop()

        yield call


@pytest.mark.parametrize(("request_type", "queued"), [("Create", ["sweep"]), ("Update", ["sweep"]), ("Delete", [])])
def test_a_deploy_queues_a_sweep_and_a_destroy_does_not(deploy, request_type, queued):
    sqs = boto3.client("sqs")
    url = sqs.create_queue(QueueName="events")["QueueUrl"]

    content_type, reply = deploy(request_type, url)

    assert [each["Body"] for each in sqs.receive_message(QueueUrl=url).get("Messages", [])] == queued
    assert content_type == ""
    assert reply == {
        "Status": "SUCCESS",
        "PhysicalResourceId": "first-sweep",
        "StackId": "stack",
        "RequestId": "request",
        "LogicalResourceId": "FirstSweep",
    }


def test_a_sweep_that_cannot_be_queued_does_not_fail_the_deploy(deploy, caplog):
    _, reply = deploy("Create", "absent")

    assert reply["Status"] == "SUCCESS"
    assert "No sweep was queued" in caplog.text
