import random
from functools import partial

import pytest

from roles.services import dealing
from tests.roles.table import Table


@pytest.fixture
def table(stage, monkeypatch):
    """Call it with the roles, and any settings."""
    monkeypatch.setattr(dealing, "rng", random.Random(11))
    return partial(Table, stage, monkeypatch)
