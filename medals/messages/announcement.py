"""The medals of a game, one entry for each however many won it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from django.utils.translation import gettext as _

from bot.text import fill, folded, lines, listed, number, paragraphs, split
from games.rules.limits import MAX_PLAYERS
from medals.catalogue import MEDALS, Medal
from medals.models import MedalGrant

MOST_MESSAGES = 3
MOST_UNFOLDED = 2
FIRST = "⭐"
# How many winners to name, and whether to describe the medal: the fullest that fits is used.
DETAIL = ((2 * MAX_PLAYERS, True), (10, True), (5, True), (3, True), (3, False), (1, False))


def new_medals(grants: Sequence[MedalGrant], *, seated_as: Mapping[int, str]) -> str:
    """The fullest announcement of these grants that is short enough to post.

    `seated_as` has the players' names in the standings, which tell namesakes apart.
    """
    texts = versions(grants, seated_as=seated_as)
    return next(text for text in texts if len(split(text)) <= MOST_MESSAGES)


def versions(grants: Sequence[MedalGrant], *, seated_as: Mapping[int, str]) -> Iterator[str]:
    """The announcement in every length, from the fullest down to a single line."""
    winners: dict[str, list[str]] = defaultdict(list)
    for grant in sorted(grants, key=lambda grant: not grant.first):
        name = seated_as.get(grant.player_id, grant.player.name)
        winners[grant.key].append(f"{name} {FIRST}" if grant.first else name)
    has_first = any(grant.first for grant in grants)
    footer = lines(
        _("{star} The first in the group to win it.").format(star=FIRST) if has_first else None,
        _("/medallas shows yours."),
    )
    title = fill("{title} ({count})", title=fill(_("🎖 <b>New medals</b>")), count=len(grants))
    is_long = len(winners) > MOST_UNFOLDED
    for names, described in DETAIL:
        entries = (
            _entry(medal, winners[medal.key], names=names, described=described)
            for medal in MEDALS
            if medal.key in winners
        )
        body = paragraphs(*entries, footer)
        yield lines(title, folded(body)) if is_long else paragraphs(title, body)
    yield lines(title, _("/medallas shows yours."))


def _entry(medal: Medal, people: Sequence[str], *, names: int, described: bool) -> str:
    if len(people) > names:
        people = [*people[:names], _("{count} more").format(count=number(len(people) - names))]
    title = fill("{emoji} <b>{name}</b>", emoji=medal.emoji, name=medal.name)
    if described:
        title = fill("{title} · <i>{what}</i>", title=title, what=medal.description)
    return lines(title, listed(people))
