from pathlib import Path

import pytest

from tests.accounts import Account

pytest_plugins = ["tests.sandbox.fixtures"]


@pytest.fixture(scope="session")
def shared():
    """The folder of reference cases beside the checkout. It is not part of the project, so a test may have to skip."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the reference cases in ../shared are absent")
    return folder


@pytest.fixture
def account():
    return Account()
