"""How long granting takes after a game of ten, in a new group and in one with a long history.

python -m benchmarks.medals [GAMES]
"""

import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from benchmarks.harness import report, set_up_django, spread

if TYPE_CHECKING:
    from bot.models import Group

GAMES = 2000
SHORT_HISTORY = 10
MEMBERS = 20
PLAYERS = 10
RUNS = 30
TARGET_MS = 300


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """How long `work` takes: seconds on the wall, and of this process's CPU."""
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - wall, time.process_time() - cpu


def play_one_more(group: "Group", rng: Random) -> None:
    """Record one more game, among the ten who have played most.

    It is in Topos mode, which has the most to read.
    """
    from bot.models import Player
    from rankings.history import dates
    from rankings.history.draft import Draft
    from rankings.history.topos import ToposGame

    members = list(Player.objects.filter(memberships__group=group).order_by("pk"))
    skills, draft = dict.fromkeys(members, 0.5), Draft()
    game = ToposGame(group, members[:PLAYERS], skills, draft=draft, rng=rng)
    game.play(group.games.latest("pk").opened_at + dates.SLOT)
    draft.save()


def measure(games: int) -> None:
    from django.utils import timezone

    from medals import tasks
    from medals.models import Bookmark
    from medals.services import granting
    from rankings import history

    group, rng = history.new_group(players=MEMBERS), Random(1)
    history.generate(group, games=games, seed=1, until=timezone.now())
    group.medal_grants.all().delete()
    wall, cpu = timed(partial(granting.backfill, group))
    grants = group.medal_grants.count()
    report(f"{games:,} games: backfilled {grants:,} medals in {wall:.1f} s ({cpu:.1f} s of CPU)")

    group.bot_is_member = True  # so that the announcement is written too
    group.save()
    times = []
    for _ in range(RUNS):
        play_one_more(group, rng)
        times.append(timed(partial(tasks.grant_medals, group.pk)))
        assert Bookmark.objects.get(group=group).last_game == group.games.latest("pk")
    report(f"  one more game, on the wall: {spread([wall for wall, _cpu in times])}")
    report(f"  one more game, CPU: {spread([cpu for _wall, cpu in times])}")


def main(arguments: list[str]) -> None:
    from django.core.management import call_command

    set_up_django()
    call_command("migrate", verbosity=0)
    for games in (SHORT_HISTORY, int(arguments[0]) if arguments else GAMES):
        measure(games)
    report(f"The target for one more game is {TARGET_MS} ms.")


if __name__ == "__main__":
    main(sys.argv[1:])
