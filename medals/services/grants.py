"""Writing down what a game earned. A grant may move to an earlier game, but is never removed."""

from collections.abc import Sequence
from datetime import datetime

from games.models import Game
from medals.catalogue import Medal
from medals.models import MedalGrant


def write(game: Game, earned: Sequence[tuple[int, Medal]], *, news_since: datetime | None) -> None:
    """Store the grants of one game.

    `earned` has players and their medals, in the order that settles who was first.
    """
    ended_at = game.ended_at
    assert ended_at
    keys = {medal.key for _player, medal in earned}
    existing = MedalGrant.objects.filter(group=game.group_id, key__in=keys)
    held, claimed = set(), set()
    for player, key, earned_at, first in existing.filter(earned_at__lte=ended_at).values_list(
        "player", "key", "earned_at", "first"
    ):
        held.add((player, key))
        if first or earned_at < ended_at:
            claimed.add(key)

    grants = []
    for player, medal in earned:
        if (player, medal.key) not in held:
            grants.append(
                MedalGrant(
                    group_id=game.group_id,
                    player_id=player,
                    key=medal.key,
                    game=game,
                    earned_at=ended_at,
                    first=medal.key not in claimed,
                    to_announce=news_since is not None and ended_at >= news_since,
                )
            )
            claimed.add(medal.key)

    # After a condition is eased, an older game can take the first place from a later one.
    existing.filter(key__in=[each.key for each in grants if each.first]).update(first=False)
    MedalGrant.objects.bulk_create(
        grants,
        update_conflicts=True,
        unique_fields=["group", "player", "key"],
        update_fields=["game", "earned_at", "first"],
    )
