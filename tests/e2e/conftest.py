"""A module's tests share one sandbox and one stack, and each has clusters of its own."""

import pytest

from tests.sandbox.sandbox import running_sandbox


@pytest.fixture(scope="module")
def sandbox():
    with running_sandbox() as running:
        running.bootstrap()
        yield running
