"""What a finished game adds to a group's totals and records. Nothing here is saved."""

import statistics
import struct
from collections import defaultdict
from collections.abc import Iterable

from rankings.models import ALL_TIME, Modes, Record, Totals
from rankings.rules.facts import Play, PlayedGame, PlayedRound, Seat

Kind = Record.Kind
LOWEST_WINS = {Kind.CLOSEST_GUESS, Kind.FASTEST_HIT}
SHORTEST_STREAK = 2
# One wild guess says more about its author than about the photo.
HARDEST_PHOTO_GUESSERS = 2


class Books:
    """A group's totals and records, as rows in memory that games are added to.

    Games must be added in the order they ended, for the streaks.
    """

    def __init__(self, group_id: int, totals: Iterable[Totals], records: Iterable[Record]) -> None:
        self._group_id = group_id
        self._totals = {(row.player_id, row.modes, row.month): row for row in totals}
        self._new_distances: dict[tuple[int, str, str], list[float]] = defaultdict(list)
        self._records: dict[str, list[Record]] = defaultdict(list)
        for record in records:
            self._records[record.kind].append(record)

    def add_game(self, game: PlayedGame) -> None:
        for round_ in game.rounds:
            for play in round_.plays:
                self._add_play(game, round_, play)
            self._add_photo(game, round_)
        for seat in game.seats:
            self._add_seat(game, seat)

    def add_pay(self, game: PlayedGame) -> None:
        for round_ in game.rounds:
            for row in self._rows(game, round_.source_id) if round_.source_id else ():
                row.pay += round_.pay

    def close(self) -> tuple[list[Totals], list[Record]]:
        while self._new_distances:
            key, new = self._new_distances.popitem()
            row = self._totals[key]
            distances = sorted([*struct.unpack(f"<{row.rounds}d", row.distances), *new])
            row.rounds, row.median_m = len(distances), statistics.median(distances)
            row.distances = struct.pack(f"<{row.rounds}d", *distances)
        records = [record for holders in self._records.values() for record in holders]
        return list(self._totals.values()), records

    def _add_play(self, game: PlayedGame, round_: PlayedRound, play: Play) -> None:
        rows = self._rows(game, play.player_id)
        for row in rows:
            row.misdirection += play.misdirection
            if play.distance_m is not None:
                self._new_distances[row.player_id, row.modes, row.month].append(play.distance_m)
            if play.hit:
                row.hits += 1
                row.hit_guesses += play.paid_guess
            if play.competed:
                row.hit_streak = row.hit_streak + 1 if play.hit else 0

        feats = {
            Kind.CLOSEST_GUESS: play.distance_m,
            Kind.FASTEST_HIT: play.hit_after_s if play.hit else None,
            Kind.BEST_ROUND: play.points if play.points and not play.sat_out else None,
            Kind.HIT_STREAK: _streak(rows[0].hit_streak),
        }
        for kind, value in feats.items():
            self._challenge(kind, value, play.player_id, game, round_)

    def _add_photo(self, game: PlayedGame, round_: PlayedRound) -> None:
        if not round_.source_id:
            return
        for row in self._rows(game, round_.source_id):
            row.photos_played += 1
        distances = [play.distance_m for play in round_.plays if play.distance_m is not None]
        if len(distances) >= HARDEST_PHOTO_GUESSERS and not any(play.hit for play in round_.plays):
            self._challenge(Kind.HARDEST_PHOTO, min(distances), round_.source_id, game, round_)

    def _add_seat(self, game: PlayedGame, seat: Seat) -> None:
        rows = self._rows(game, seat.player_id)
        place = seat.place if seat.points else None  # as in the standings, no points is no podium
        for row in rows:
            row.games += 1
            row.wins += seat.won
            row.points += seat.points
            row.firsts += place == 1
            row.seconds += place == 2
            row.thirds += place == 3
            row.win_streak = row.win_streak + 1 if seat.won else 0
            if seat.side:
                wins, games = row.by_side.get(seat.side, (0, 0))
                row.by_side[seat.side] = [wins + seat.won, games + 1]
        self._challenge(Kind.BEST_GAME, seat.points or None, seat.player_id, game)
        self._challenge(Kind.WIN_STREAK, _streak(rows[0].win_streak), seat.player_id, game)

    def _rows(self, game: PlayedGame, player_id: int) -> list[Totals]:
        """The totals that a game counts towards; first, that of all games and all time."""
        rows = []
        for month in (ALL_TIME, game.month):
            for modes in (Modes.BOTH, Modes.TOPOS if game.is_topos else Modes.CLASSIC):
                if (key := (player_id, modes, month)) not in self._totals:
                    self._totals[key] = Totals(
                        group_id=self._group_id, player_id=player_id, modes=modes, month=month
                    )
                rows.append(self._totals[key])
        return rows

    def _challenge(
        self,
        kind: Record.Kind,
        value: float | None,
        player_id: int,
        game: PlayedGame,
        round_: PlayedRound | None = None,
    ) -> None:
        if value is None:
            return
        holders = self._records[kind]
        if holders and value != holders[0].value:
            if (value < holders[0].value) != (kind in LOWEST_WINS):
                return
            holders.clear()
        if all(holder.player_id != player_id for holder in holders):
            holders.append(
                Record(
                    group_id=self._group_id,
                    kind=kind,
                    player_id=player_id,
                    value=value,
                    round_id=round_.round_id if round_ else None,
                    set_on=game.day,
                )
            )


def _streak(length: int) -> int | None:
    return length if length >= SHORTEST_STREAK else None
