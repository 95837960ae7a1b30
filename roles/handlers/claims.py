"""Sharing a report, or composing another claim. A draft lives in its buttons, as "kind.2.0"."""

from bot import routing
from bot.context import Context, StaleButton, Toast
from bot.routing import Where
from bot.updates import Id
from games.models import Game, Participant
from roles import disclosure
from roles.handlers.seats import own_seat
from roles.messages import claims as messages
from roles.messages import composer, dossiers
from roles.rules import claims as rules
from roles.rules import editions
from roles.rules.reports import Content, Kind
from roles.services import claims


@routing.button("share", Where.PRIVATE)
def share(context: Context, seat_id: Id, round_id: int) -> Toast:
    with own_seat(context, seat_id) as (game, seat):
        briefing = claims.open_briefing(disclosure.dossier(game, seat), round_id)
        return _claim(context, game, seat, briefing.kind, briefing.content)


@routing.button("compose", Where.PRIVATE)
def compose(context: Context, seat_id: Id, round_id: int, path: str) -> None:
    with own_seat(context, seat_id) as (game, seat):
        dossier = disclosure.dossier(game, seat)
        briefing = claims.open_briefing(dossier, round_id)
        draft = _draft(game, briefing, path) if path else None
        text, buttons = composer.page(dossier, draft, path)
        context.edit(text, buttons=buttons)


@routing.button("say", Where.PRIVATE)
def say(context: Context, seat_id: Id, round_id: int, path: str) -> Toast:
    with own_seat(context, seat_id) as (game, seat):
        draft = _draft(game, claims.open_briefing(disclosure.dossier(game, seat), round_id), path)
        if draft.options:
            raise StaleButton
        return _claim(context, game, seat, draft.kind, draft.content)


@routing.button("papers", Where.PRIVATE)
def back_to_papers(context: Context, seat_id: Id, round_id: int) -> None:
    with own_seat(context, seat_id) as (game, seat):
        dossier = disclosure.dossier(game, seat)
        claims.open_briefing(dossier, round_id)
        _show_papers(context, dossier)


def _draft(game: Game, briefing: disclosure.Briefing, path: str) -> rules.Draft:
    kind, *picks = path.split(".")
    if kind not in briefing.claimable or not all(pick.isdecimal() for pick in picks):
        raise StaleButton
    draft = rules.draft(
        Kind(kind),
        [*map(int, picks)],
        sighting=game.round.sighting,
        scale_km=game.clue_scale_km,
        widths=editions.of(game.settings).widths(game.participants.count()),
    )
    if not draft:
        raise StaleButton
    return draft


def _claim(context: Context, game: Game, seat: Participant, kind: Kind, content: Content) -> Toast:
    heard_at = claims.make(game, seat, kind, content, now=context.now)
    _show_papers(context, disclosure.dossier(game, seat))
    return Toast(messages.on_its_way(heard_at - context.now))


def _show_papers(context: Context, dossier: disclosure.Dossier) -> None:
    text, buttons = dossiers.round_papers(dossier)
    context.edit(text, buttons=buttons)
