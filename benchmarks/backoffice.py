"""How long the back office's lists take in a group with 10,000 photos.

python -m benchmarks.backoffice [PHOTOS]

Half of the photos have been played, in a generated history. A page is timed from request to
response, through all the middleware, for a superuser. Its thumbnails are separate requests.
"""

import statistics
import sys
import time
from random import Random

from benchmarks.harness import report, set_up_django, spread

PHOTOS = 10_000
PHOTOS_A_GAME = 5
PLAYERS = 12
RUNS = 7
TARGET_MS = 300


def fill(photos: int) -> list[str]:
    """Fill a group with photos and history, and return the addresses to time."""
    from django.utils import timezone

    from backoffice.models import Action, AuditEntry
    from backoffice.selectors.bank import Shelf
    from rankings import history
    from rankings.history.photos import new_photo

    group, now = history.new_group(players=PLAYERS), timezone.now()
    games = photos // 2 // PHOTOS_A_GAME
    history.generate(group, games=games, seed=1, until=now)
    rng, members = Random(1), [each.player for each in group.memberships.all()]
    group.photos.bulk_create(
        new_photo(group, rng.choice(members), before=now, rng=rng)
        for _ in range(photos - group.photos.count())
    )
    AuditEntry.objects.bulk_create(
        AuditEntry(at=now, action=Action.LOOK, group=group, photo_id=pk)
        for pk in group.photos.values_list("pk", flat=True)
    )
    report(f"{group.photos.count():,} photos and as many audit entries, {games:,} games")
    bank = f"/admin/groups/{group.pk}/"
    return [
        *(f"{bank}?show={shelf}" for shelf in (Shelf.UNPLAYED, Shelf.PLAYED, Shelf.BADLY_RATED)),
        f"{bank}?show={Shelf.PLAYED}&page=100",
        *(f"{bank}{page}/" for page in ("members", "history")),
        *(f"/admin/{page}" for page in ("", "games/", "outbox/", "audit/", "reports/")),
    ]


def measure(addresses: list[str]) -> None:
    from django.contrib.auth.models import User
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    from backoffice.views.sign_in import BACKEND

    client = Client()
    client.force_login(User.objects.create_superuser("benchmark"), BACKEND)
    for address in addresses:
        with CaptureQueriesContext(connection) as queries:
            assert client.get(address).status_code == 200
        count, elapsed, busy = len(queries), [], []
        for _ in range(RUNS):
            began, worked = time.perf_counter(), time.process_time()
            client.get(address)
            elapsed.append(time.perf_counter() - began)
            busy.append(time.process_time() - worked)
        cpu_ms = 1000 * statistics.median(busy)
        report(f"{address}: {count} queries, {spread(elapsed)}; CPU {cpu_ms:.0f} ms")
    report(f"The target for a list is {TARGET_MS} ms.")


def main(arguments: list[str]) -> None:
    from django.core.management import call_command

    set_up_django()
    call_command("migrate", verbosity=0)
    measure(fill(int(arguments[0]) if arguments else PHOTOS))


if __name__ == "__main__":
    main(sys.argv[1:])
