"""A small history, written straight into the record with figures that are easy to add up."""

from datetime import UTC, datetime
from typing import NamedTuple

from bot.models import Group, Player
from games import signals
from games.models import Game
from tests.cast import SEVILLA

ZONE = "America/Mexico_City"  # six hours behind UTC all year


class Shot(NamedTuple):
    metres: float | None
    points: int = 0
    guess: int = 1
    seconds: float = 50
    misdirection: int | None = None  # makes it a decoy
    sat_out: bool = False


def decoy(metres):
    return Shot(metres, points=3500, seconds=1, misdirection=2000)


def utc(*parts):
    return datetime(*parts, tzinfo=UTC)


class Chronicle:
    def __init__(self, friends):
        self.stage = friends.stage
        Group.objects.filter(chat_id=friends.group.id).update(time_zone=ZONE)
        self.group = Group.objects.get(chat_id=friends.group.id)

    def game(self, ended_at, sources, shots, *, won=(), sides=None, mode="classic", **fields):
        """`sources` has a (name, pay) for each round, and `shots` a list for each player."""
        self.group.refresh_from_db()
        game = Game.objects.create(
            group=self.group,
            mode=mode,
            played_with=self.group.settings,
            **dict.fromkeys(["opened_at", "started_at", "moved_at", "ended_at"], ended_at),
            **{"phase": "finished", "settled_at": ended_at, **fields},
        )
        points = {name: sum(shot.points for shot in own) for name, own in shots.items()}
        seats = {
            name: game.participants.create(
                player=self.player(name),
                points=total,
                place=1 + sum(other > total for other in points.values()),
                won=name in won,
                side=(sides or {}).get(name, ""),
            )
            for name, total in points.items()
        }
        for index, (source, pay) in enumerate(sources):
            round_ = self.round(game, index + 1, source=self.player(source), source_pay=pay)
            for name, own in shots.items():
                self.shoot(round_, seats[name], own[index])
        signals.game_finished.send(Game, game=game, now=ended_at)
        self.stage.settle()
        return game

    def round(self, game, number, state="scored", **fields):
        lat, lon = SEVILLA
        position = {"lat": lat, "lon": lon, "sighting_lat": 40, "sighting_lon": -4}
        return game.rounds.create(number=number, state=state, **position, **fields)

    def guess(self, round_, seat, metres, seconds):
        at = dict.fromkeys(["arrived_at", "sent_at"], round_.game.ended_at)
        fields = {"chat_id": self.group.chat_id, "message_id": 1, "lat": 1, "lon": 1, **at}
        round_.guesses.create(participant=seat, distance_m=metres, seconds=seconds, **fields)

    def shoot(self, round_, seat, shot):
        if shot.metres is not None:
            self.guess(round_, seat, shot.metres, shot.seconds)
        round_.results.create(
            participant=seat,
            guess_count=shot.guess if shot.metres is not None else 0,
            distance_m=shot.metres,
            paid_guess=shot.guess if shot.metres is not None else None,
            points=shot.points,
            points_by_kind={"misdirection": shot.misdirection} if shot.misdirection else {},
            decoy=bool(shot.misdirection),
            sat_out=shot.sat_out,
        )

    def player(self, name):
        return Player.objects.get(name=name)

    def scores(self, ended_at, won=(), source="Dani", **points):
        """A game of one round, in which only the points matter."""
        shots = {name: [Shot(5000, amount)] for name, amount in points.items()}
        return self.game(ended_at, [(source, 1000)], shots, won=won)


def three_games(chronicle):
    """One in February by half an hour, two in March, and some things that must not count."""
    first = chronicle.game(
        utc(2031, 3, 1, 5, 30),
        [("Dani", 1000)] * 3,
        {
            "Ana": [Shot(50, 6000, seconds=12), Shot(80, 5000, guess=2), Shot(10, 6750)],
            "Beto": [Shot(2000, 4000), Shot(20, 5500, guess=3), Shot(60, 6000, seconds=4.5)],
            "Carla": [Shot(None), Shot(9000, 3000), Shot(300_000, 700)],
        },
        won=["Ana"],
    )
    skipped = chronicle.round(first, 1, state="void", source=chronicle.player("Eva"))
    chronicle.guess(skipped, first.participants.get(player__name="Carla"), 0.1, seconds=0.5)
    chronicle.game(
        utc(2031, 3, 1, 6, 30),
        [("Dani", 1100)] * 6 + [("Carla", 0)],
        {
            "Ana": [
                Shot(30, 6000),
                *(Shot(km * 1000, 4000) for km in (1, 2, 3, 4, 5)),
                Shot(400_000, 300),
            ],
            "Beto": [
                *(Shot(m, 5000, guess=n) for m, n in [(40, 2), (70, 1), (90, 3), (100, 2)]),
                *(Shot(m, 5000) for m in (500, 600)),
                Shot(700_000, 50),
            ],
            "Carla": [Shot(8000, 2000)] * 6 + [Shot(None, 175, sat_out=True)],
        },
        won=["Beto"],
        mode="secret_classic",
    )
    chronicle.game(
        utc(2031, 3, 5, 18),
        [("Eva", 9000)],
        {"Beto": [Shot(900_000)], "Carla": [Shot(0.2, 99_000, seconds=0.1)]},
        won=["Carla"],
        phase="aborted",
    )
    chronicle.game(
        utc(2031, 3, 10, 18),
        [("Eva", 1200), ("Eva", 1000), ("Eva", 0)],
        {
            "Ana": [Shot(km * 1000, 3000) for km in (6, 7, 8)],
            "Beto": [decoy(1), decoy(5), decoy(2)],
            "Carla": [Shot(8000, 2000), Shot(8000, 2000), Shot(None)],
        },
        won=["Beto"],
        sides={"Ana": "agents", "Beto": "moles", "Carla": "loners"},
        mode="topos",
    )
