"""One transaction for whatever every socket asked while the last one was being written."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from tomapan import protocol, selectors
from tomapan.models import Seat
from tomapan.refusals import Reason, Refusal
from tomapan.relay import pulse
from tomapan.services import logs, seats


@dataclass(frozen=True)
class Arrival:
    hello: protocol.Hello
    may_try_codes: bool


class Drop:
    pass


Action = Arrival | Drop | protocol.Command
# An arrival gets its seat.
Outcome = Seat | Refusal | None


@dataclass(frozen=True)
class Request:
    code: str
    channel: str
    action: Action
    arrived_at: datetime


def write(requests: Sequence[Request], *, relay: str) -> tuple[list[Outcome], list[logs.OpenLog]]:
    codes = {request.code for request in requests}
    dead = pulse.dead_among(selectors.other_relays(codes=codes, relay=relay))
    outcomes: list[Outcome] = []
    # Most batches are only talk, which needs no seats but the speakers'.
    only_talk = not dead and all(isinstance(each.action, protocol.Say) for each in requests)
    channels = {request.channel for request in requests} if only_talk else None
    with logs.opened(codes=codes, now=requests[0].arrived_at, channels=channels) as rooms:
        for request in requests:
            if log := rooms.get(request.code):
                log.advance_to(request.arrived_at)
                seats.recover(log, dead_relays=dead)
            try:
                outcomes.append(_apply(request, log, relay))
            except Refusal as refusal:
                outcomes.append(refusal)
    return outcomes, list(rooms.values())


def _apply(request: Request, log: logs.OpenLog | None, relay: str) -> Seat | None:
    action = request.action
    if isinstance(action, Arrival):
        return _admit(request, action, log, relay)
    if isinstance(action, Drop):
        if log:
            seats.drop(log, channel=request.channel)
    elif log:
        seats.carry_out(log, action, channel=request.channel)
    else:
        raise Refusal(Reason.EXPIRED)
    return None


def _admit(request: Request, arrival: Arrival, log: logs.OpenLog | None, relay: str) -> Seat:
    # A seat's token always works: a neighbour who tries codes must not lock players out.
    if log and (seat := seats.seat_of_token(log, arrival.hello.token)):
        seats.return_to_seat(log, seat, channel=request.channel, relay=relay)
        return seat
    if not arrival.may_try_codes:
        raise Refusal(Reason.TOO_MANY_CODES)
    if log is None:
        reason = selectors.why_no_room(code=request.code, now=request.arrived_at)
        raise Refusal(reason or Reason.RECONNECT)
    return seats.take_seat(log, arrival.hello, channel=request.channel, relay=relay)
