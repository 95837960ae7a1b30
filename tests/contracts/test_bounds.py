"""A library whose private parts the code leans on is held below its next versions."""

import tomllib

import pytest
from packaging.requirements import Requirement

from tests.served import ROOT

LEANED_ON = [
    *("autobahn", "Babel", "channels", "daphne", "Django", "django-axes", "django-q2"),
    *("prometheus-client", "Twisted"),
]


@pytest.mark.parametrize("name", LEANED_ON)
def test_it_has_an_upper_bound(name):
    listed = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    allowed = {each.name: each.specifier for each in map(Requirement, listed)}
    assert "9999" not in allowed[name]
