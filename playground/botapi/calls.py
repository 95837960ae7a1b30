"""Running one Bot API call, and keeping a record of it."""

from collections import deque
from dataclasses import dataclass, field
from typing import Any

from playground.botapi import params
from playground.botapi.errors import ApiError
from playground.botapi.faults import Fault
from playground.botapi.methods import METHODS
from playground.botapi.state import Json
from playground.botapi.world import World

CALLS_KEPT = 5000


@dataclass
class Call:
    method: str
    params: Json
    at: float
    status: int = 200
    description: str | None = None
    result: Any = field(default=None, repr=False)


class Dispatcher:
    def __init__(self, world: World) -> None:
        self.world = world
        self.calls: deque[Call] = deque(maxlen=CALLS_KEPT)
        self.faults: list[Fault] = []

    def call(self, name: str, sent: Json) -> Any:
        with self.world.lock:
            call = Call(name, sent, self.world.clock())
            self.calls.append(call)
            try:
                call.result = self._run(call)
                return call.result
            except ApiError as error:
                call.status, call.description = error.status, error.description
                raise
            finally:
                self.world.announce()

    def _run(self, call: Call) -> Any:
        method = METHODS.get(call.method.lower())
        if method is None:
            raise ApiError(404)
        call.method = method.name
        call.params = params.decode(method.params, call.params)
        for fault in self.faults:
            if fault.applies_to(method.name, call.params.get("chat_id")):
                raise fault.spend()
        result = method.run(self.world, params.convert(method.params, call.params))
        if not method.name.startswith("get"):
            self.world.state.revision += 1
        return result
