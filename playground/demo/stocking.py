"""Gets the group ready as people would: all press Start, and the sources send postcards."""

import random

from photobank.models import Photo
from playground.demo import fixtures
from playground.demo.cast import Demo

# Enough for two games. Each one that leaves the bank is then replaced.
STOCK = 10


def step(demo: Demo) -> None:
    link = _bank_link(demo)
    if not link:
        return
    for person in demo.people:
        if not person.private.record.messages:
            person.open_link(link)
    cast = demo.cast
    photos = Photo.objects.filter(source__telegram_id__in=cast.sources)
    states = list(photos.values_list("state", flat=True))
    if len(states) < cast.postcards_banked:  # a source used /olvidame, and is a stranger again
        cast.postcards_erased += cast.postcards_banked - len(states)
        for source in demo.sources:
            source.open_link(link)
    cast.postcards_banked = len(states)
    gone = cast.postcards_erased + sum(state != Photo.State.UNPLAYED for state in states)
    for _ in range(cast.postcards_sent, STOCK + gone):
        _send_postcard(demo)


def _bank_link(demo: Demo) -> str | None:
    """The link under the bot's introduction, once it has come."""
    with demo.world.lock:
        rows = (row for message in demo.group.record.messages for row in message.keyboard)
        return next((button.url for row in rows for button in row if button.url), None)


def _send_postcard(demo: Demo) -> None:
    from playground.demo import postcards  # lazily, to keep Pillow out of an idle server

    deck = list(fixtures.postcards())
    random.Random(demo.cast.group_id).shuffle(deck)
    number = demo.cast.postcards_sent
    jpeg = postcards.draw(deck[number % len(deck)], number)
    source = demo.sources[number % len(demo.sources)]
    with demo.world.lock:
        demo.cast.postcards_sent += 1
        source.send_file(source.private, jpeg, name=f"postal-{number + 1}.jpg")
