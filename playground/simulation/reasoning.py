"""What a simulated player makes of the claims. It uses only what the group has been told."""

import math
from collections import Counter
from collections.abc import Sequence
from random import Random

from games.models import Game, Participant
from geo.points import Point, destination
from roles import disclosure

PLACES_WEIGHED = 150
SEARCH_SCALES = 2
# After so many claims that did not fit, a player is ignored.
PATIENCE = 2
VOTE_NOISE = 0.4


def misfits(game: Game) -> Counter[int]:
    record = disclosure.claims_record(game)
    return Counter(
        person.seat for person in record for each in record[person] if each and not each.fitted
    )


def second_thought(hunch: Point, game: Game, rng: Random, *, scale_m: float) -> Point:
    """The place near a hunch that the most trusted claims agree on."""
    caught = misfits(game)
    trusted = [
        (each.shape, max(0, 1 - caught[each.speaker.seat] / PATIENCE))
        for each in disclosure.claims_heard(game.round)
        if each.shape
    ]

    def weighed(scales_off: float) -> tuple[float, Point]:
        place = destination(hunch, bearing_deg=rng.uniform(0, 360), distance_m=scales_off * scale_m)
        return sum(trust for shape, trust in trusted if shape.holds(place)) - scales_off, place

    steps = (SEARCH_SCALES * math.sqrt(n / PLACES_WEIGHED) for n in range(PLACES_WEIGHED))
    return max(map(weighed, steps), key=lambda each: each[0])[1]


def vote(options: Sequence[str], rng: Random) -> str:
    """Choose whom to vote for: whoever's claims fitted least. A mole spares the others."""
    voter = Participant.objects.filter(pk=options[0].split(":")[1]).first()
    if not voter:
        return options[0]
    caught = misfits(voter.game)
    spared = {person.seat for person in disclosure.dossier(voter.game, voter).fellow_moles}

    def suspicion(option: str) -> tuple[bool, float]:
        seat = int(option.rpartition(":")[2])
        return seat not in spared, caught[seat] + rng.gauss(0, VOTE_NOISE)

    return max(options, key=suspicion)
