"""How long the rankings take in a group with a long history.

python -m benchmarks.rankings [GAMES]
"""

import itertools
import json
import os
import statistics
import sys
import time
import timeit
from collections.abc import Callable
from functools import partial

import django

GAMES = 2000
PLAYERS = 20
RUNS = 30
TARGET_MS = 50
# /vs is flat if it takes at most this much longer than with a twentieth of the games.
MOST_GROWTH = 1.25
SHORT_HISTORY = 1 / 20

update_ids = itertools.count(1)


def command(chat_id: int, user_id: int, name: str, text: str) -> None:
    """From an update's bytes to its committed answer, as the webhook's writer thread does it."""
    from django.utils import timezone

    from bot import dispatch, routing, updates

    message = {
        "message_id": 1,
        "date": 0,
        "chat": {"id": chat_id, "type": "group"},
        "from": {"id": user_id, "first_name": name},
        "text": text,
    }
    update = updates.decode(json.dumps({"update_id": next(update_ids), "message": message}))
    dispatch.handle(update, routing.find(update, username="bot"), answers=(), now=timezone.now())


def report(label: str, work: Callable[[], object], *, runs: int) -> None:
    """Print how long `work` takes."""
    times = []
    for _ in range(runs):
        start = time.perf_counter()
        work()
        times.append(1000 * (time.perf_counter() - start))
    if runs == 1:
        sys.stdout.write(f"{label}: {times[0] / 1000:.1f} s\n")
        return
    median, worst = statistics.median(times), max(times)
    sys.stdout.write(f"{label}: median {median:.1f} ms, worst {worst:.1f} ms of {runs}\n")


def in_turns(*works: Callable[[], object]) -> list[float]:
    """Each work's median in seconds. They take turns, since a machine's speed drifts."""
    turns = [[timeit.timeit(work, number=1) for work in works] for _ in range(RUNS)]
    return [statistics.median(times) for times in zip(*turns, strict=True)]


def measure(games: int) -> Callable[[], None]:
    """Time everything in a new group with this many games, and return a way to ask its /vs."""
    from django.utils import timezone

    from bot.models import Outgoing
    from games.models import Game, Phase
    from rankings import history
    from rankings.selectors import people
    from rankings.services import counting

    group = history.new_group(players=PLAYERS)
    generate = partial(history.generate, group, games=games + RUNS, seed=1, until=timezone.now())
    report(f"generating {games + RUNS} games", generate, runs=1)

    latest = list(group.games.order_by("-ended_at").values_list("pk", flat=True)[:RUNS])
    Game.objects.filter(pk__in=latest).update(phase=Phase.ABORTED)
    report(f"rebuilding {games} games", partial(counting.rebuild, group), runs=1)

    def count_one_more() -> None:
        Game.objects.filter(pk=latest.pop()).update(phase=Phase.FINISHED)
        counting.catch_up(group)

    report("counting one more", count_one_more, runs=RUNS)

    # The two who have played most.
    asker, rival = people.known(group).order_by("pk")[:2]
    for text in ("/ranking", "/perfil", "/records", f"/vs {rival.name}"):
        ask = partial(command, group.chat_id, asker.telegram_id, asker.name, text)
        ask()  # loads the translations and the atlas
        report(text.split()[0], ask, runs=RUNS)
        assert "<b>" in Outgoing.objects.latest("pk").params["text"], "a refusal was timed"
    return ask


def main(arguments: list[str]) -> None:
    from django.core.management import call_command

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    games = int(arguments[0]) if arguments else GAMES
    short, long = in_turns(measure(round(games * SHORT_HISTORY)), measure(games))
    growth = long / short
    sys.stdout.write(f"The target for /ranking and /perfil is {TARGET_MS} ms.\n")
    sys.stdout.write(f"/vs grew {growth:.2f} times; the target is at most {MOST_GROWTH}.\n")
    if growth > MOST_GROWTH:
        sys.exit("/vs is not flat.")


if __name__ == "__main__":
    main(sys.argv[1:])
