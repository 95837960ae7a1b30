"""Games as an operator may see them. An operator may be playing too."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import models
from django.db.models import Count, Q, QuerySet
from django.utils.translation import get_language, pgettext, pgettext_lazy

from backoffice import names
from backoffice.selectors import bank
from games import modes, selectors
from games.models import Game, Participant, Phase, Round, Side
from geo import atlas

# The sweep moves an overdue game within a second, and an outage is made up for on return.
STUCK_AFTER = timedelta(seconds=30)

MODES = {
    "classic": pgettext_lazy("mode", "Classic"),
    "secret_classic": pgettext_lazy("mode", "Secret classic"),
    "topos": pgettext_lazy("mode", "Topos mode"),
}
SIDES = {
    Side.AGENTS.value: pgettext_lazy("side", "Agents"),
    Side.MOLES.value: pgettext_lazy("side", "Moles"),
}
PHASES = {
    Phase.LOBBY.value: pgettext_lazy("game", "In the lobby"),
    Phase.FINISHED.value: pgettext_lazy("game", "Finished"),
    Phase.CANCELLED.value: pgettext_lazy("game", "Never started"),
    Phase.ABORTED.value: pgettext_lazy("game", "Called off"),
}
ROUND_STATES = {
    Round.State.RUNNING.value: pgettext_lazy("round", "Running"),
    Round.State.SCORED.value: pgettext_lazy("round", "Scored"),
    Round.State.VOID.value: pgettext_lazy("round", "Void"),
    Round.State.UNDELIVERED.value: pgettext_lazy("round", "Photo not delivered"),
}


class Status(models.TextChoices):
    ALL = "all", pgettext_lazy("games", "All")
    RUNNING = "running", pgettext_lazy("games", "Running")
    STUCK = "stuck", pgettext_lazy("games", "Stuck")
    FINISHED = "finished", pgettext_lazy("games", "Finished")
    CALLED_OFF = "called_off", pgettext_lazy("games", "Called off")


@dataclass(frozen=True)
class Summary:
    pk: int
    group: str
    mode: str
    status: str
    is_running: bool
    is_stuck: bool
    opened_at: datetime
    due_at: datetime | None
    ended_at: datetime | None
    players: int
    winning_side: str


@dataclass(frozen=True)
class SeatLine:
    name: str
    place: int | None = None
    points: int | None = None
    role: str = ""
    won: bool = False


@dataclass(frozen=True)
class RoundLine:
    number: int
    state: str
    shown_at: datetime | None
    guesses: int
    place: str = ""
    source: str = ""


def having(status: Status, *, now: datetime) -> QuerySet[Game]:
    overdue = Q(due_at__lt=now - STUCK_AFTER) | Q(due_at=None)
    return {
        Status.ALL: Game.objects.all(),
        Status.RUNNING: selectors.active_games(),
        Status.STUCK: selectors.active_games().filter(overdue),
        Status.FINISHED: Game.objects.filter(phase=Phase.FINISHED),
        Status.CALLED_OFF: Game.objects.filter(phase__in=[Phase.ABORTED, Phase.CANCELLED]),
    }[status].order_by("-pk")


def summaries(games: QuerySet[Game], *, now: datetime) -> list[Summary]:
    rows = list(games)
    seats = Participant.objects.filter(game__in=rows).order_by().values_list("game")
    titles = names.group_titles()
    sizes = dict(seats.annotate(Count("pk")))
    return [
        Summary(
            pk=game.pk,
            group=titles[game.group_id],
            mode=_mode(game),
            status=str(PHASES.get(game.phase) or pgettext("game", "Playing")),
            is_running=not game.ended_at,
            is_stuck=not game.ended_at and (not game.due_at or game.due_at < now - STUCK_AFTER),
            opened_at=game.opened_at,
            due_at=game.due_at,
            ended_at=game.ended_at,
            players=sizes.get(game.pk, 0),
            winning_side=str(SIDES.get(game.winning_side, "")) if _is_told(game) else "",
        )
        for game in rows
    ]


def seats(game: Game) -> list[SeatLine]:
    participants = game.participants.select_related("player")
    if not _is_told(game):
        return [SeatLine(each.name) for each in participants]
    roles = modes.of(game).role_labels
    return [
        SeatLine(each.name, each.place, each.points, str(roles.get(each.role, "")), each.won)
        for each in participants.order_by("place", "pk")
    ]


def rounds(game: Game) -> list[RoundLine]:
    """A table line for each of a game's rounds.

    A round's answer shows once its game is over, and until its photo returns to the bank.
    """
    counted = game.rounds.select_related("source").annotate(guess_count=Count("guesses"))
    rows = list(counted.order_by("pk"))
    public = bank.public([each.photo_id for each in rows if each.photo_id])
    language, lines = get_language() or game.settings["language"], []
    for each in rows:
        is_scored = game.ended_at and each.state == Round.State.SCORED
        is_told = is_scored and (each.photo_id is None or each.photo_id in public)
        lines.append(
            RoundLine(
                number=each.number,
                state=str(ROUND_STATES[each.state]),
                shown_at=each.shown_at,
                guesses=each.guess_count,
                place=atlas.place_label(each.point, language) if is_told else "",
                source=each.source.name if is_told and each.source else "",
            )
        )
    return lines


def _mode(game: Game) -> str:
    mode = str(MODES.get(game.mode, game.mode))
    return (
        pgettext("mode", "{mode} (practice)").format(mode=mode) if mode and game.practice else mode
    )


def _is_told(game: Game) -> bool:
    """Stricter than `disclosure.keeps_secrets`: totals exist only once a game has finished."""
    return game.phase == Phase.FINISHED
