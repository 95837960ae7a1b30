"""What import-linter cannot see: a rule that reaches the database through a model, or the clock."""

import ast
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
RULES = sorted(ROOT.glob("*/rules/**/*.py"))
IMPURE = {"objects", "save", "delete", "refresh_from_db", "now", "today"}


def impurities(source):
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Attribute):
            continue
        owner = ast.unparse(node.value)
        changes_another = isinstance(node.ctx, ast.Store) and owner != "self"
        unseeded = owner == "random" and node.attr != "Random"
        if changes_another or unseeded or node.attr in IMPURE:
            yield ast.unparse(node)


def test_no_rule_changes_an_object_or_asks_for_rows_the_time_or_luck():
    assert len(RULES) > 20
    found = [(str(path), each) for path in RULES for each in impurities(path.read_text())]
    assert found == []


@pytest.mark.parametrize(
    "line", ["row.points += 1", "Game.objects", "row.save()", "timezone.now()", "random.random()"]
)
def test_such_a_rule_would_be_noticed(line):
    assert list(impurities(line))
