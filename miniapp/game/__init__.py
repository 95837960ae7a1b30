"""A game on the page."""

from collections.abc import Collection, Mapping
from datetime import datetime

from django.db.models import Q
from django.utils import translation

from bot.models import Group
from games import selectors
from games.aftermath import breakdown
from games.models import Game, Round
from miniapp import access, sql
from miniapp.game import board, claims, moves, papers
from miniapp.protocol import Json, Move
from miniapp.subjects import Kind, Marks

# Each takes the game, the viewers' seats (None for an onlooker) and the time, and gives what each
# of them sees. `sql.WATCHED` says when it must be asked again.
SECTIONS = {"board": board.seen_by, "papers": papers.seen_by, "claims": claims.seen_by}


class Games(Kind):
    letter = "g"

    def group_of(self, number: int) -> Group | None:
        game = (
            Game.objects.filter(pk=number).exclude(started_at=None).select_related("group").first()
        )
        return game.group if game else None

    def current_for(self, person: int) -> int | None:
        running = selectors.active_games().exclude(started_at=None).order_by("-pk")
        playing = Q(participants__player__telegram_id=person)
        watching = Q(
            group__memberships__player__telegram_id=person, group__memberships__present=True
        )
        game = running.filter(playing).first() or running.filter(watching).first()
        return game.pk if game else None

    def marks(self, numbers: Collection[int]) -> Mapping[int, Marks]:
        return sql.marks_of_games(numbers)

    def show(
        self, number: int, sections: Collection[str], people: Collection[int], now: datetime
    ) -> dict[int, Json]:
        game = sql.game_on_show.first(number)
        if not game:
            return {}
        playing = {seat.player.telegram_id: seat for seat in selectors.seats(game)}
        seats = {each: playing.get(each) for each in access.members_among(game.group, people)}
        with translation.override(game.settings["language"]):
            seen = {name: SECTIONS[name](game, set(seats.values()), now) for name in sections}
        return {each: {name: seen[name][seat] for name in sections} for each, seat in seats.items()}

    def photo(self, number: int, round_id: int) -> str:
        round_ = Round.objects.filter(game=number, pk=round_id).exclude(shown_at=None).first()
        return breakdown.stored_photo(round_) if round_ else ""

    def play(self, number: int, person: int, move: Move, now: datetime) -> None:
        moves.play(number, person, move, now)
