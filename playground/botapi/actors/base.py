from typing import Generic, Self, TypeVar

from playground.botapi.world import World

R = TypeVar("R")


class Actor(Generic[R]):
    def __init__(self, world: World, record: R) -> None:
        self.world = world
        self.record = record

    @classmethod
    def of(cls, world: World, record: R) -> Self:
        """The record's one actor, so that `message.sender is ana` holds."""
        with world.lock:
            actor = world.actors.get(id(record))
            if not isinstance(actor, cls):
                actor = world.actors[id(record)] = cls(world, record)
            return actor
