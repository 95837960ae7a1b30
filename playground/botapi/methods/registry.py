from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar, get_type_hints

from playground.botapi.params import Params
from playground.botapi.world import World

Handler = TypeVar("Handler", bound=Callable[[World, Any], object])


@dataclass(frozen=True)
class Method:
    name: str
    params: type[Params]
    run: Callable[[World, Any], object]


METHODS: dict[str, Method] = {}  # by lower-case name: Telegram ignores case


def method(name: str) -> Callable[[Handler], Handler]:
    """Register a handler. The annotation of its `params` declares the method's parameters."""

    def register(handler: Handler) -> Handler:
        METHODS[name.lower()] = Method(name, get_type_hints(handler)["params"], handler)
        return handler

    return register
