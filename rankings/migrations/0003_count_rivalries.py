"""Work out each pair's totals from the games that are already counted."""

import math
import statistics
from array import array
from collections import defaultdict
from itertools import permutations

from django.apps.registry import Apps
from django.db import migrations


def count_rivalries(apps: Apps, _editor: object) -> None:
    counted = apps.get_model("rankings", "Counted").objects
    for group_id in set(counted.values_list("game__group", flat=True)):
        _count_group(apps, group_id)


def _count_group(apps: Apps, group_id: int) -> None:
    Rivalry = apps.get_model("rankings", "Rivalry")
    seats = apps.get_model("games", "Participant").objects.filter(
        game__group=group_id, game__counted__isnull=False
    )
    results = apps.get_model("games", "Result").objects.filter(
        participant__in=seats, decoy=False, sat_out=False
    )
    best = defaultdict(dict)  # by seat and round; no guess is infinitely far
    for seat, round_id, metres in results.values_list("participant", "round", "distance_m"):
        best[seat][round_id] = math.inf if metres is None else metres
    tables = defaultdict(list)
    for seat, game, player, won in seats.values_list("pk", "game", "player", "won"):
        tables[game].append((player, won, best[seat]))

    rows, distances = {}, defaultdict(list)
    for table in tables.values():
        for (player, won, own), (rival, _won, theirs) in permutations(table, 2):
            if (pair := (player, rival)) not in rows:
                rows[pair] = Rivalry(group_id=group_id, player_id=player, rival_id=rival)
            rows[pair].games += 1
            rows[pair].wins += won
            rows[pair].rounds_closer += sum(own[r] < theirs[r] for r in own if r in theirs)
            distances[pair] += filter(math.isfinite, own.values())
    for pair, guessed in distances.items():
        if guessed:
            rows[pair].median_m = statistics.median(guessed)
            rows[pair].distances = array("d", sorted(guessed)).tobytes()
    Rivalry.objects.filter(group=group_id).delete()  # left if this was once unapplied
    Rivalry.objects.bulk_create(rows.values())


class Migration(migrations.Migration):
    dependencies = [("rankings", "0002_rivalries")]

    operations = [migrations.RunPython(count_rivalries, migrations.RunPython.noop)]
