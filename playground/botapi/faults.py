"""Failures that a test orders in advance."""

from dataclasses import dataclass

from playground.botapi.errors import ApiError, FloodError


@dataclass
class Fault:
    method: str
    status: int
    retry_after: int
    description: str | None
    chat_id: int | None
    times: int

    def applies_to(self, method: str, chat_id: object) -> bool:
        same_method = self.method.lower() == method.lower()
        return self.times > 0 and same_method and self.chat_id in (None, chat_id)

    def spend(self) -> ApiError:
        self.times -= 1
        error = FloodError(self.retry_after) if self.status == 429 else ApiError(self.status)
        error.description = self.description or error.description
        return error
