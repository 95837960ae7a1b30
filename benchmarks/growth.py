"""What ten times the history, photos or rooms does to the time that an operation takes.

python -m benchmarks.growth
"""

import itertools
import secrets
import statistics
import time
from collections.abc import Callable

from django.core.management import call_command
from django.utils import timezone

from benchmarks.harness import report, set_up_django

RUNS = 40
GAMES = 100
PHOTOS = 300
ROOMS = 500

Operations = dict[str, Callable[[], object]]


def with_history(games: int) -> Operations:
    from benchmarks.rankings import command
    from rankings import history
    from rankings.selectors import people

    group = history.new_group(players=12)
    history.generate(group, games=games, seed=1, until=timezone.now())
    asker = people.known(group).earliest("pk")

    def ask(text: str) -> Callable[[], None]:
        return lambda: command(group.chat_id, asker.telegram_id, asker.name, text)

    return {text: ask(text) for text in ("/ranking", "/perfil", "/records", "/medallas")}


def with_photos(count: int) -> Operations:
    from photobank import imaging, selectors
    from photobank.models import Photo
    from rankings import history
    from tests.pictures import picture

    group = history.new_group(players=2)
    known = [imaging.publish(picture(seed)).fingerprint for seed in range(50)]
    common = {"group": group, "source": group.memberships.all()[0].player, "lat": 1, "lon": 1}
    Photo.objects.bulk_create(
        Photo(**common, state="played", added_at=timezone.now(), fingerprint=fingerprint)
        for fingerprint in itertools.islice(itertools.cycle(known), count)
    )
    new = picture(99, size=(4032, 3024))

    def take_in() -> None:
        selectors.has_same_file(group, "0")
        selectors.has_same_picture(group, imaging.publish(new).fingerprint)

    return {"judging a photo": take_in}


def with_rooms(count: int) -> Operations:
    from tomapan import protocol
    from tomapan.models import Room
    from tomapan.relay import batches
    from tomapan.services import rooms

    def write(code: str, action: batches.Action) -> None:
        (outcome,), _ = batches.write(
            [batches.Request(code, code, action, timezone.now())], relay="r"
        )
        if isinstance(outcome, Exception):
            raise outcome

    while Room.objects.count() < count:
        code = rooms.open_room(now=timezone.now()).code
        write(code, batches.Arrival(protocol.Hello(secrets.token_hex(16), name="Ana"), True))
    ids = itertools.count(1)
    return {"storing a message": lambda: write(code, protocol.Say(next(ids), {"n": 1}))}


def medians(operations: Operations) -> dict[str, float]:
    def milliseconds(work: Callable[[], object]) -> float:
        began = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - began)

    return {
        name: statistics.median(milliseconds(work) for _ in range(RUNS))
        for name, work in operations.items()
    }


def main() -> None:
    set_up_django()
    call_command("migrate", verbosity=0)
    from bot import identity

    identity.remember(telegram_id=1, username="bot")
    trials = [
        (with_history, GAMES, "games"),
        (with_photos, PHOTOS, "photos"),
        (with_rooms, ROOMS, "rooms"),
    ]
    for prepare, size, things in trials:
        small, large = medians(prepare(size)), medians(prepare(10 * size))
        for name in small:
            report(
                f"{name}: {small[name]:.1f} ms with {size:,} {things}, {large[name]:.1f} ms with "
                f"{10 * size:,}: {large[name] / small[name]:.2f}x"
            )


if __name__ == "__main__":
    main()
