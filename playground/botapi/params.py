"""From what a client sent to a method's declared, typed parameters."""

from contextlib import suppress
from functools import cache
from typing import TypeVar, get_args

import msgspec

from playground.botapi.errors import BadRequestError
from playground.botapi.state import Json

_WHEN_MISSING = {
    "chat_id": "chat_id is empty",
    "document": "there is no document in the request",
    "file_id": "file_id not specified",
    "latitude": "latitude is empty",
    "longitude": "longitude is empty",
    "message_id": "message identifier is not specified",
    "photo": "there is no photo in the request",
    "text": "message text is empty",
    "user_id": "invalid user_id specified",
}


class Params(msgspec.Struct, kw_only=True):
    """Subclasses declare what a method reads. Like Telegram, the server ignores the rest."""


class Upload(msgspec.Struct, frozen=True):
    name: str
    data: bytes

    def __repr__(self) -> str:
        return f"Upload({self.name!r}, {len(self.data)} bytes)"


P = TypeVar("P", bound=Params)


@cache
def fields_of(declaration: type[Params]) -> tuple[msgspec.structs.FieldInfo, ...]:
    return msgspec.structs.fields(declaration)


def decode(declaration: type[Params], sent: Json) -> Json:
    """Undo the differences between encodings: forms carry numbers and objects as JSON text."""
    values = {name: value for name, value in sent.items() if value is not None}
    for field in fields_of(declaration):
        value = values.get(field.name)
        types = get_args(field.type) or (field.type,)
        if Upload in types and isinstance(value, str) and value.startswith("attach://"):
            values[field.name] = values.pop(value.removeprefix("attach://"), value)
        elif field.type in (str, str | None, Upload | str):
            if type(value) in (int, float):
                values[field.name] = str(value)
        elif isinstance(value, str):
            with suppress(msgspec.DecodeError):
                values[field.name] = msgspec.json.decode(value)
    return values


def convert(declaration: type[P], values: Json) -> P:
    for field in fields_of(declaration):
        if field.required and field.name not in values:
            detail = _WHEN_MISSING.get(field.name, f'parameter "{field.name}" is required')
            raise BadRequestError(detail)
    try:
        return msgspec.convert(values, declaration, strict=False)
    except msgspec.ValidationError as error:
        raise BadRequestError(f"can't parse parameters: {error}") from None
