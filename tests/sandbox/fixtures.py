"""Fixtures for tests against a live account."""

import pytest

from tests.sandbox.cloud import running_cloud


@pytest.fixture(scope="session")
def moto_server():
    with running_cloud() as running:
        yield running


@pytest.fixture
def cloud(moto_server, monkeypatch):
    """An empty account, at which any boto3 session of this process or of a child now points."""
    moto_server.reset()
    monkeypatch.setenv("AWS_ENDPOINT_URL", moto_server.endpoint)
    return moto_server
