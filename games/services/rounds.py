"""A round, from sending its photo to its results. The game comes locked."""

from datetime import datetime, timedelta
from random import Random, SystemRandom

from bot import outbox, prepared
from bot.context import Refusal
from bot.durations import scaled
from bot.text import lines
from games import disclosure, modes, round_links, selectors, signals
from games.messages import guesses as guess_messages
from games.messages import results as result_messages
from games.messages import rounds as messages
from games.models import Game, Guess, Participant, Phase, Result, Round
from games.rules import limits, timeline
from games.services import drawing, endings, phases, status
from games.services.drawing import on_photo as on_photo
from photobank.services import losses

# Unpredictable on purpose: a known seed would give the place away from its sighting.
rng: Random = SystemRandom()

# An upload takes real time, however fast the game is played.
SHORTEST_DELIVERY = timedelta(seconds=8)


def begin(game: Game, now: datetime) -> None:
    """Send the next round's photo, or end the game if the bank has none."""
    played = list(selectors.scored_rounds(game).values_list("source_id", flat=True))
    round_ = drawing.next_round(game, sources_so_far=played, rng=rng)
    if not round_:
        outbox.send(game.address.silently(), messages.out_of_photos())
        if played:
            endings.after_last_round(game, now)
        else:
            endings.abort(game, now)
        return
    round_.photo_message = outbox.send_photo(
        game.address,
        stored_as=round_.stored_photo,
        caption=messages.caption(disclosure.view_of(round_)),
        then=outbox.Then("games.tasks.photo_delivered", round_.pk),
        buttons=round_links.rows(game),
    )
    prepared.save(round_, "photo_message")
    game.current_round = round_
    patience = max(scaled(limits.PHOTO_DELIVERY_S), SHORTEST_DELIVERY)
    phases.enter(game, Phase.SENDING, until=now + patience, now=now)


def show(game: Game, now: datetime) -> None:
    round_ = game.round
    round_.shown_at = now
    prepared.save(round_, "shown_at")
    view = disclosure.view_of(round_)
    pin, (title, subtitle) = view.sighting, messages.sighting(view)
    outbox.send_pin(
        game.address.silently(), lat=pin.lat, lon=pin.lon, title=title, subtitle=subtitle
    )
    modes.of(game).round_shown(round_)
    phases.enter(game, Phase.READING, until=round_.clock.moment(0), now=now)


def look_for_file(game: Game, now: datetime) -> None:
    """Have the courier check for the file of a photo that could not be sent.

    Whether it is there decides what becomes of the photo.
    """
    if not (stored_as := game.round.stored_photo):
        give_up_on_photo(game, now)
        return
    then = outbox.Then("games.tasks.file_looked_for", game.round.pk)
    outbox.errand(game.group.chat_id, losses.is_missing, then=then, stored_as=stored_as)


def replace_lost_photo(game: Game, now: datetime) -> None:
    round_ = game.round
    endings.void_round(game, now)
    drawing.take_out_lost(round_, now)
    begin(game, now)


def give_up_on_photo(game: Game, now: datetime) -> None:
    """Try one other photo; if that does not arrive either, call the game off."""
    endings.void_round(game, now)
    if drawing.two_did_not_arrive(game):
        endings.abort(game, now)
        outbox.send(game.address, messages.called_off())
    else:
        begin(game, now)


def open_guesses(game: Game, now: datetime) -> None:
    status.post(game.round, now)
    _keep_time(game, now)


def tick(game: Game, now: datetime) -> None:
    """Do what the round's clock calls for, and wait for whatever comes next."""
    round_ = game.round
    _keep_time(game, now)
    if round_.state == Round.State.RUNNING:
        status.refresh(round_, now)


def mark_ready(game: Game, seat: Participant, now: datetime) -> None:
    """Note that a player is done with the round.

    A source and the moles must press too, or the count would show who need not.
    """
    round_ = game.round
    if seat.pk not in round_.ready:
        round_.ready.append(seat.pk)
        prepared.save(round_, "ready")
        tick(game, now)


def close_borders(game: Game, now: datetime) -> None:
    """Start the round's final countdown, and tell the group.

    The countdown runs from when the group is told, even if the hit reached us late.
    """
    round_ = game.round
    round_.borders_closed_s = round_.clock.reading(now)
    prepared.save(round_, "borders_closed_s")
    outbox.send(game.address.silently(), messages.borders_closing())
    tick(game, now)


def skip(game: Game, now: datetime) -> None:
    if game.phase not in {Phase.SENDING, Phase.READING, Phase.GUESSING}:
        raise Refusal(messages.no_round_to_skip())
    if game.round.bulletins or game.round.borders_closed_s is not None:
        raise Refusal(messages.too_late_to_skip())
    endings.void_round(game, now)
    outbox.send(game.address.silently(), messages.skipped())
    begin(game, now)


def drop_link(game: Game, guess: Guess, now: datetime) -> None:
    """Delete a guess whose short link led nowhere, and show its sender an example."""
    show_example(game, guess.chat_id, guess.message_id, now)
    guess.delete()


def show_example(game: Game, chat_id: int, message_id: int, now: datetime) -> None:
    in_private = chat_id > 0
    chat = (chat_id, None) if in_private else (game.group.chat_id, game.topic)
    to_sender = outbox.Address(*chat, reply_to=message_id)
    outbox.send(to_sender, guess_messages.example(), expires_at=now + scaled(limits.GUESSING_S))


def _keep_time(game: Game, now: datetime) -> None:
    round_ = game.round
    _end_early_if_all_are_ready(round_, now)
    _announce_what_is_due(round_, now)
    clock, due = round_.clock, round_.ends_at
    if due > now:
        cues = [clock.bulletin_at(round_.bulletins), None if round_.warned else clock.warning_at]
        due = min([clock.next_status(now), *filter(None, cues)])
    else:
        links = round_.guesses.filter(distance_m=None).values_list("arrived_at", flat=True)
        due = max([due, *(arrived_at + timeline.SHORT_LINK_WAIT for arrived_at in links)])

    if due > now:
        phases.enter(game, Phase.GUESSING, until=due, now=now)
    else:
        _close(game, now)


def _end_early_if_all_are_ready(round_: Round, now: datetime) -> None:
    if not round_.ready or round_.ends_at <= now:
        return
    if selectors.present_seat_ids(round_.game) <= set(round_.ready):
        round_.all_ready_s = round_.clock.reading(now)
        prepared.save(round_, "all_ready_s")


def _announce_what_is_due(round_: Round, now: datetime) -> None:
    """In reply to the photo, so that it is one tap away."""
    clock, news = round_.clock, []
    while (due := clock.bulletin_at(round_.bulletins)) and due <= now:
        round_.bulletins += 1
        news.append(messages.bulletin(disclosure.view_of(round_), round_.ends_at - due))
    if not round_.warned and (due := clock.warning_at) and due <= now < round_.ends_at:
        round_.warned = True
        news.append(lines(news.pop() if news else None, messages.time_is_short()))
    if news:
        prepared.save(round_, "bulletins", "warned")
    for text in news:
        outbox.send(round_.game.address.silently().answering(round_.photo_message), text)


def _nobody_is_playing(game: Game) -> bool:
    latest = list(selectors.scored_rounds(game).order_by("-number")[: limits.SILENT_ROUNDS])
    return (
        len(latest) == limits.SILENT_ROUNDS and not Guess.objects.filter(round__in=latest).exists()
    )


def _close(game: Game, now: datetime) -> None:
    round_, mode = game.round, modes.of(game)
    for unresolved in round_.guesses.filter(distance_m=None):
        drop_link(game, unresolved, now)
    Result.objects.bulk_create(mode.score(round_))
    prepared.save(round_, "winning_side")
    endings.close_round(round_, Round.State.SCORED, now)
    abandoned = round_.number < game.rounds_planned and _nobody_is_playing(game)
    if abandoned:
        game.rounds_planned = round_.number

    view = disclosure.view_of(round_)
    assert view.answer
    pin, subtitle = view.answer.point, result_messages.real_position(view)
    outbox.send_pin(
        game.address.silently(),
        lat=pin.lat,
        lon=pin.lon,
        title=view.answer.place,
        subtitle=subtitle,
    )
    mode.round_scored(round_)
    signals.round_scored.send(Round, round=round_, now=now)

    if abandoned:
        outbox.send(game.address.silently(), messages.nobody_is_playing())
    if round_.number >= game.rounds_planned:
        endings.after_last_round(game, now)
    else:
        phases.enter(game, Phase.INTERMISSION, until=now + scaled(limits.INTERMISSION_S), now=now)
