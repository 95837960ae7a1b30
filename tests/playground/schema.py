"""Checks calls, results and updates against the published description of the Bot API."""

import json
import re
from functools import cache

from playground.botapi import Upload
from tests.samples import SAMPLES_DIR

PRIMITIVES = {
    "Boolean": (bool,),
    "Float": (int, float),
    "InputFile": (Upload,),
    "Integer": (int,),
    "String": (str,),
}
CONSTANT = re.compile(r'always "(\w+)"|must be (\w+)$')
ENUMERATIONS = {("ReactionTypeEmoji", "emoji"), ("MessageEntity", "type"), ("Chat", "type")}


@cache
def api():
    return json.loads((SAMPLES_DIR / "telegram" / "api.json").read_text(encoding="utf-8"))


def fields_of(definition):
    return {field["name"]: field for field in definition.get("fields", [])}


def choices(type_name, field_name):
    description = fields_of(api()["types"][type_name])[field_name]["description"]
    return set(re.findall(r'"([^"]+)"', description))


def check_call(method, params):
    """Takes a call's method and params as `telegram.calls` has them."""
    _require(method in api()["methods"], f"{method} is not a method")
    definition = api()["methods"][method]
    fields = fields_of(definition)
    decoded = {name: _decoded(value, fields.get(name)) for name, value in params.items()}
    _check_fields(decoded, definition, method)


def check_result(method, result):
    _check_any(result, api()["methods"][method]["returns"], f"result of {method}")


def check_update(update):
    _check(update, "Update", "update")
    _require(len(update) == 2, f"an update holds exactly one event, not {sorted(update)}")


def _require(condition, problem):
    if not condition:
        raise AssertionError(problem)


def _decoded(value, field):
    """A form's parameters that the server has no use for are still JSON text."""
    if field and isinstance(value, str) and "String" not in field["types"]:
        try:
            return json.loads(value)
        except ValueError:
            pass
    return value


def _check_any(value, type_names, path):
    problems = []
    for name in type_names:
        try:
            return _check(value, name, path)
        except AssertionError as problem:
            problems.append(str(problem))
    raise AssertionError("; ".join(problems))


def _check(value, type_name, path):
    if type_name.startswith("Array of "):
        _require(isinstance(value, list), f"{path} is not an array: {value!r}")
        for index, item in enumerate(value):
            _check(item, type_name.removeprefix("Array of "), f"{path}[{index}]")
    elif type_name in PRIMITIVES:
        _require(type(value) in PRIMITIVES[type_name], f"{path} is not {type_name}: {value!r}")
    elif subtypes := api()["types"][type_name].get("subtypes"):
        _check_any(value, subtypes, path)
    else:
        _require(isinstance(value, dict), f"{path} is not {type_name}: {value!r}")
        _check_fields(value, api()["types"][type_name], path)


def _check_fields(values, definition, path):
    fields, owner = fields_of(definition), definition["name"]
    for name, field in fields.items():
        _require(name in values or not field["required"], f"{path} lacks {name}")
    for name, value in values.items():
        _require(name in fields, f"{path}.{name} is not a field of {owner}")
        _check_any(value, fields[name]["types"], f"{path}.{name}")
        constant = CONSTANT.search(fields[name]["description"])
        if constant and name in ("type", "status"):
            expected = constant[1] or constant[2]
            _require(value == expected, f"{path}.{name} is not {expected!r}")
        if (owner, name) in ENUMERATIONS:
            _require(value in choices(owner, name), f"{path}.{name} cannot be {value!r}")
