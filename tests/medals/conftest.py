import pytest

from bot.models import Group
from medals import tasks
from tests.medals.script import ZONE, Club


class LiveClub(Club):
    """The staged friends, whose scripted games are each followed by their job."""

    def __init__(self, friends):
        Group.objects.update(time_zone=ZONE.key)
        super().__init__(Group.objects.get(chat_id=friends.group.id))
        self.stage = friends.stage

    def finish(self, *scripts):
        for script in scripts:
            (game,) = self.play(script)
            tasks.grant_medals(self.group.pk, clock=lambda game=game: game.ended_at)
        self.stage.settle()


@pytest.fixture
def club(friends):
    friends.stage.grants_medals = True
    return LiveClub(friends)
