"""What happens outside games: photos given, and ratings once they are final.

Each such fact belongs to the end of a later game. Stored times alone say which, so the answer
is the same on the day and years afterwards.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta

from django.db.models import QuerySet

from games.models import Game, Rating, Round
from games.selectors import counted_games
from medals.rules.facts import Fact, Gift, Opinion, Reception
from photobank.models import Photo

# A photo is dated before it is fetched and decoded. That job cannot outlast this, so whatever is
# dated before a cutoff has been committed by the time its game ends.
COMMIT_MARGIN = timedelta(minutes=1)
DAWN = datetime(1970, 1, 1, tzinfo=UTC)


def facts_by_game(games: Sequence[Game], *, after: Game | None) -> dict[int, list[Fact]]:
    """The gifts and ratings to judge with each game, by its id.

    The games are consecutive ones of one group, `after` being the one before them.
    """
    cutoffs = [_cutoff(game) for game in games]
    since, until, group_id = _cutoff(after) if after else DAWN, cutoffs[-1], games[0].group_id
    photos = Photo.objects.filter(group=group_id, added_at__gt=since, added_at__lte=until)
    settled = counted_games().filter(group=group_id, settled_at__gt=since, settled_at__lte=until)
    found: dict[int, list[Fact]] = defaultdict(list)
    for moment, fact in (*_gifts(photos), *_ratings(settled)):
        found[games[bisect_left(cutoffs, moment)].pk].append(fact)
    return found


def _cutoff(game: Game) -> datetime:
    assert game.started_at
    assert game.ended_at
    return max(game.started_at, game.ended_at - COMMIT_MARGIN)


def _gifts(photos: QuerySet[Photo]) -> Iterator[tuple[datetime, Fact]]:
    for added_at, source in photos.order_by("added_at", "pk").values_list("added_at", "source"):
        yield added_at, Gift(source)


def _ratings(settled: QuerySet[Game]) -> Iterator[tuple[datetime, Fact]]:
    rounds = Round.objects.filter(game__in=list(settled), state=Round.State.SCORED)
    rows = list(rounds.values_list("pk", "source", "game__settled_at"))
    settled_at = {round_id: moment for round_id, _source, moment in rows if moment}
    ratings = Rating.objects.filter(round__in=settled_at).order_by("rated_at", "pk")
    votes: Counter[tuple[int, bool]] = Counter()
    for round_id, player, good in ratings.values_list("round", "participant__player", "good"):
        votes[round_id, good] += 1
        yield settled_at[round_id], Opinion(player)
    for round_id, source, _moment in rows:
        if source:
            good_votes, bad_votes = votes[round_id, True], votes[round_id, False]
            yield settled_at[round_id], Reception(source, good_votes, bad_votes)
