"""The server's own declarations agree with the published schema, and the validator can fail."""

import pytest
from msgspec import inspect

from playground.botapi import Upload
from playground.botapi.methods import METHODS
from playground.botapi.methods.reactions import REACTIONS
from tests.playground import schema
from tests.samples import needs_samples

pytestmark = needs_samples

PRIMITIVES = {
    inspect.BoolType: "Boolean",
    inspect.FloatType: "Float",
    inspect.IntType: "Integer",
    inspect.StrType: "String",
}
# The alternatives to these, inline and rich messages, are not served.
REQUIRED_HERE_ONLY = {"chat_id", "message_id", "text"}


def declared_shapes(declared):
    match declared:
        case inspect.UnionType(types=types):
            return set().union(*map(declared_shapes, types))
        case inspect.NoneType():
            return set()
        case inspect.ListType(item_type=item):
            return {f"Array of {shape}" for shape in declared_shapes(item)}
        case inspect.StructType(cls=cls) if cls is Upload:
            return {"InputFile"}
        case inspect.StructType() | inspect.DictType():
            return {"Object"}
    return {PRIMITIVES[type(declared)]}


def published_shape(name):
    prefix, separator, item = name.rpartition(" ")
    return name if item in schema.PRIMITIVES else f"{prefix}{separator}Object"


@pytest.mark.parametrize("method", METHODS.values(), ids=lambda method: method.name)
def test_a_method_declares_published_parameters_with_their_types(method):
    published = schema.fields_of(schema.api()["methods"][method.name])
    declared = inspect.type_info(method.params).fields
    for field in declared:
        shapes = set(map(published_shape, published[field.name]["types"]))
        assert declared_shapes(field.type) == shapes, field.name
    required = {field.name for field in declared if field.required}
    allowance = REQUIRED_HERE_ONLY if method.name.startswith("edit") else set()
    assert required - allowance == {name for name in published if published[name]["required"]}


def test_the_reactions_are_the_published_ones():
    assert schema.choices("ReactionTypeEmoji", "emoji") == REACTIONS


@pytest.mark.parametrize(
    ("method", "params", "problem"),
    [
        ("sendTelepathy", {}, "not a method"),
        ("sendMessage", {"chat_id": 1}, "lacks text"),
        ("sendMessage", {"chat_id": 1, "text": "a", "colour": "red"}, "colour is not a field"),
        ("sendMessage", {"chat_id": True, "text": "a"}, "chat_id is not Integer"),
        ("sendMessage", {"chat_id": 1, "text": "a", "protect_content": "yes"}, "not Boolean"),
        (
            "sendMessage",
            {"chat_id": 1, "text": "a", "reply_markup": {"inline_keyboard": [[{"url": "a"}]]}},
            r"inline_keyboard\[0\]\[0\] lacks text",
        ),
        (
            "setMessageReaction",
            {"chat_id": 1, "message_id": 1, "reaction": [{"type": "emoji", "emoji": "📍"}]},
            "cannot be '📍'",
        ),
        ("deleteMyCommands", {"scope": {"type": "everyone"}}, "is not 'default'"),
    ],
)
def test_the_validator_rejects_a_wrong_call(method, params, problem):
    with pytest.raises(AssertionError, match=problem):
        schema.check_call(method, params)


def test_the_validator_rejects_a_wrong_result_or_update(telegram, group, ana):
    owner = telegram.call("getChatMember", chat_id=group.id, user_id=ana.id)
    schema.check_result("getChatMember", owner)
    with pytest.raises(AssertionError, match="lacks can_be_edited"):
        schema.check_result("getChatMember", owner | {"status": "administrator"})
    ana.start()
    [update] = telegram.take_updates()
    schema.check_update(update)
    update["message"]["date"] = 1.5
    with pytest.raises(AssertionError, match="date is not Integer"):
        schema.check_update(update)
