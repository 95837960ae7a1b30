"""The four ways of passing parameters: the query, JSON, a form, and multipart."""

from io import BytesIO
from urllib.parse import parse_qsl

import msgspec
from python_multipart.exceptions import FormParserError
from python_multipart.multipart import Field, File, create_form_parser

from playground.botapi.errors import BadRequestError
from playground.botapi.params import Upload
from playground.botapi.state import Json


def read_params(query: bytes, content_type: bytes, body: bytes) -> Json:
    try:
        return _form(query) | _body(content_type, body)
    except UnicodeDecodeError:
        raise BadRequestError("strings must be encoded in UTF-8") from None
    except (msgspec.DecodeError, FormParserError):
        raise BadRequestError("can't parse the request body") from None


def _body(content_type: bytes, body: bytes) -> Json:
    match content_type.partition(b";")[0].strip().lower() if body else None:
        case b"application/json":
            return msgspec.json.decode(body, type=Json)
        case b"application/x-www-form-urlencoded":
            return _form(body)
        case b"multipart/form-data":
            return _multipart(content_type, body)
    return {}


def _form(encoded: bytes) -> Json:
    return dict(parse_qsl(encoded.decode(), keep_blank_values=True, errors="strict"))


def _multipart(content_type: bytes, body: bytes) -> Json:
    params: Json = {}

    def on_field(field: Field) -> None:
        params[(field.field_name or b"").decode()] = (field.value or b"").decode()

    def on_file(file: File) -> None:
        assert isinstance(file.file_object, BytesIO)
        upload = Upload((file.file_name or b"").decode(), file.file_object.getvalue())
        params[(file.field_name or b"").decode()] = upload

    in_memory = {"MAX_MEMORY_FILE_SIZE": len(body)}
    parser = create_form_parser({"Content-Type": content_type}, on_field, on_file, config=in_memory)
    parser.write(body)
    parser.finalize()
    return params
