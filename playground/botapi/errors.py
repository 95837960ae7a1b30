"""Refusals, in the shape that Telegram gives them."""

from http import HTTPStatus

from playground.botapi.state import Json


class ApiError(Exception):
    def __init__(self, status: int, detail: str = "", **parameters: int) -> None:
        self.status = status
        phrase = "Request Entity Too Large" if status == 413 else HTTPStatus(status).phrase
        self.description = f"{phrase}: {detail}" if detail else phrase
        self.parameters = parameters
        super().__init__(self.description)

    def body(self) -> Json:
        body: Json = {"ok": False, "error_code": self.status, "description": self.description}
        return body | {"parameters": self.parameters} if self.parameters else body


class BadRequestError(ApiError):
    def __init__(self, detail: str, **parameters: int) -> None:
        super().__init__(400, detail, **parameters)


class FloodError(ApiError):
    def __init__(self, retry_after: int) -> None:
        super().__init__(429, f"retry after {retry_after}", retry_after=retry_after)
