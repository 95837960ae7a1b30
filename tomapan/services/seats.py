"""What a socket may do to a room. Each function refuses before it changes anything."""

import hashlib
from collections.abc import Collection

from tomapan import hosting, limits, protocol
from tomapan.models import Entry, Seat
from tomapan.refusals import Reason, Refusal
from tomapan.services import quotas
from tomapan.services.logs import OpenLog

Kind = Entry.Kind


def seat_of_token(log: OpenLog, token: str) -> Seat | None:
    wanted = _hashed(token)
    mine = (seat for seat in log.seats if seat.token_hash == wanted)
    return next((seat for seat in mine if seat.status != Seat.Status.LEFT), None)


def take_seat(log: OpenLog, hello: protocol.Hello, *, channel: str, relay: str) -> Seat:
    quotas.require_space_for_newcomer(log)
    held = sum(seat.status == Seat.Status.HELD for seat in log.seats)
    name = protocol.tidy_name(hello.name)
    if log.room.locked:
        raise Refusal(Reason.LOCKED)
    if held >= log.room.places + limits.WATCHERS:
        raise Refusal(Reason.CROWDED)
    if held >= log.room.places and not hello.watch:
        raise Refusal(Reason.FULL)
    if not name:
        raise Refusal(Reason.NAME_NEEDED)
    seat = Seat.objects.create(
        room=log.room,
        number=len(log.seats) + 1,
        token_hash=_hashed(hello.token),
        channel=channel,
        relay=relay,
    )
    log.seats.append(seat)
    log.append(Kind.JOINED, seat.number, protocol.to_json({"name": name}))
    return seat


def return_to_seat(log: OpenLog, seat: Seat, *, channel: str, relay: str) -> None:
    if seat.status == Seat.Status.REMOVED:
        raise Refusal(Reason.REMOVED)
    quotas.spend(log, seat, entries=2)  # its coming, and its going
    if seat.channel:
        # Another tab, or a socket that died unnoticed.
        log.evicted_channels[seat.channel] = Reason.REPLACED
        log.append(Kind.OFFLINE, seat.number)
    log.change(seat, channel=channel, relay=relay)
    log.append(Kind.ONLINE, seat.number)


def drop(log: OpenLog, *, channel: str) -> None:
    for seat in log.seats:
        if seat.channel == channel:
            log.change(seat, channel="", relay="")
            log.append(Kind.OFFLINE, seat.number)


def recover(log: OpenLog, *, dead_relays: Collection[str]) -> None:
    """Log an outage, and drop the seats that dead relays hold.

    A relay that dies logs no drops, and the seats it still holds are how an outage is known.
    """
    stranded = [seat for seat in log.seats if seat.relay in dead_relays]
    if stranded:
        log.append(Kind.BACK)
    for seat in stranded:
        log.evicted_channels[seat.channel] = Reason.RECONNECT
        drop(log, channel=seat.channel)


def carry_out(log: OpenLog, command: protocol.Command, *, channel: str) -> None:
    seat = next((seat for seat in log.seats if seat.channel == channel), None)
    if seat is None:
        raise Refusal(log.evicted_channels.get(channel, Reason.RECONNECT))
    if command.id <= seat.last_message_id:
        return
    body = protocol.to_json(command.body) if isinstance(command, protocol.Say) else ""
    if not isinstance(command, protocol.Leave):
        quotas.spend(log, seat, body=body)
    log.change(seat, last_message_id=command.id)
    match command:
        case protocol.Say():
            log.append(Kind.SAID, seat.number, body)
        case protocol.Leave():
            log.change(seat, status=Seat.Status.LEFT, channel="", relay="")
            log.append(Kind.LEFT, seat.number)
            if log.room.locked and all(s.status != Seat.Status.HELD for s in log.seats):
                _lock(log, seat, locked=False)  # nobody is left who could
        case _ if _is_host(log, seat):
            _obey_host(log, seat, command)


def _obey_host(log: OpenLog, host: Seat, command: protocol.Command) -> None:
    match command:
        case protocol.Lock(locked=locked) if locked != log.room.locked:
            _lock(log, host, locked=locked)
        case protocol.Resize(places=places):
            log.room.places = places
        case protocol.Remove(seat=number) if number != host.number:
            _remove(log, number)
        case protocol.Appoint(seat=number):
            if any(seat.number == number and seat.channel for seat in log.seats):
                log.append(Kind.HOSTING, number)


def _lock(log: OpenLog, by: Seat, *, locked: bool) -> None:
    log.room.locked = locked
    log.append(Kind.LOCKED if locked else Kind.UNLOCKED, by.number)


def _remove(log: OpenLog, number: int) -> None:
    for seat in log.seats:
        if seat.number == number and seat.status == Seat.Status.HELD:
            if seat.channel:
                log.evicted_channels[seat.channel] = Reason.REMOVED
            log.change(seat, status=Seat.Status.REMOVED, channel="", relay="")
            log.append(Kind.REMOVED, number)


def _is_host(log: OpenLog, seat: Seat) -> bool:
    stored = log.room.entries.exclude(kind__in=[Kind.SAID, Kind.LOCKED, Kind.UNLOCKED])
    history = [*stored.order_by("number"), *log.added]
    return hosting.host_at(log.room.last_stamp, history) == seat.number


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
