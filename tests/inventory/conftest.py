import pytest

from tests.cli.running import cli  # noqa: F401
from tests.inventory.kube import running_kube
from tests.sandbox.processes import LOOPBACK


@pytest.fixture(autouse=True)
def _no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", LOOPBACK)


@pytest.fixture(scope="session")
def kube_server(tmp_path_factory):
    with running_kube(tmp_path_factory.mktemp("kube")) as running:
        yield running


@pytest.fixture
def kube(kube_server):
    """A Kubernetes API with no object of the four kinds."""
    yield kube_server
    kube_server.clear()
