"""The one door for Topos mode's secrets, as `games.disclosure` is for a round's.

Private messages are built from a `Dossier`, which holds only what its owner is owed. The reveal
is built from a `Reveal`, which cannot be had before the game is finished. A claim is only a
`Statement` while its round runs, a `Finding` once that is scored, and a `Confession` at the end.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from games import selectors as game_selectors
from games.disclosure import keeps_secrets
from games.models import Game, Participant, Round, Side
from geo import atlas
from geo.points import Point
from geo.shapes import Shape
from roles import selectors, sql
from roles.models import Ballot, Claim, Hack, Report
from roles.rules import editions, reports
from roles.rules.casting import Role
from roles.rules.claims import Origin
from roles.rules.ending import Ending
from roles.rules.handout import Truth


class Person(NamedTuple):
    seat: int
    name: str


@dataclass(frozen=True)
class Statement:
    speaker: Person
    kind: reports.Kind
    content: reports.Content
    shape: Shape | None


class Finding(NamedTuple):
    statement: Statement
    fitted: bool


class Confession(NamedTuple):
    round_id: int
    number: int
    finding: Finding
    origin: Origin


class FinalGuess(NamedTuple):
    point: Point | None
    distance_m: float


@dataclass(frozen=True)
class Evidence:
    """What a scored round shows everyone. Decoys are among the final guesses, like any other."""

    ring_m: float
    finals: dict[int, FinalGuess]  # by seat
    findings: list[Finding]


@dataclass(frozen=True)
class Analysis:
    kinds: dict[Person, str]  # everyone else's, covers as if real
    check: tuple[Person, bool] | None  # who was checked, and whether their report is true


@dataclass(frozen=True)
class Briefing:
    """One player's papers for the running round. A report never says whether it is true."""

    round_id: int
    number: int
    kind: reports.Kind
    content: reports.Content
    sighting: Point | None = field(default=None, kw_only=True)  # which the content is read against
    country: str | None  # with a cover: the second bulletin
    turned: bool  # on the moles' side for this round only
    analysis: Analysis | None
    said: Statement | None = None
    claimable: tuple[reports.Kind, ...] = ()  # the types on offer, while they may still claim


@dataclass(frozen=True)
class Hacking:
    """What the hacker knows of their victims.

    Only the hacker's own picks: a drawn victim is an agent, which is not theirs to know.
    """

    current: Person | None
    next_number: int | None
    next: Person | None


@dataclass(frozen=True)
class Dossier:
    group: str
    seat: int
    role: Role
    others: list[Person]
    fellow_moles: list[Person]
    briefing: Briefing | None
    hacking: Hacking | None
    ballot: Person | None  # in the poll that is open

    @property
    def targets(self) -> list[Person]:
        """Whom a mole may hack, or name in the coup."""
        return [person for person in self.others if person not in self.fellow_moles]


@dataclass(frozen=True)
class Reveal:
    standings: list[Participant]
    names: dict[int, str]
    ending: Ending
    hacks: list[Hack]
    confessions: Sequence[Confession] = ()


def dossier(game: Game, seat: Participant) -> Dossier:
    """All that one player may know of the game now."""
    return dossiers(game, [seat])[0]


def dossiers(game: Game, seats: Sequence[Participant]) -> list[Dossier]:
    """A dossier for each of these players, from the same few queries however many they are."""
    everyone = game_selectors.seats(game)
    people = {each.pk: Person(each.pk, each.name) for each in everyone}
    moles = [people[each.pk] for each in everyone if each.side == Side.MOLES]
    ballots = sql.ballots(game.pk, game.phase) if game.phase in Ballot.Poll.values else []
    choices = {each.voter_id: people[each.choice_id] for each in ballots}
    briefings = _briefings(game, seats, people)

    def of(seat: Participant) -> Dossier:
        role = Role(seat.role)
        return Dossier(
            group=game.group.title,
            seat=seat.pk,
            role=role,
            others=[person for person in people.values() if person.seat != seat.pk],
            fellow_moles=[m for m in moles if m.seat != seat.pk] if role.side is Side.MOLES else [],
            briefing=briefings.get(seat.pk),
            hacking=_hacking(game, people) if role is Role.HACKER else None,
            ballot=choices.get(seat.pk),
        )

    return [of(seat) for seat in seats]


def reveal(game: Game) -> Reveal:
    if keeps_secrets(game):
        raise PermissionError(f"{game} has not reached its reveal")
    seats = game_selectors.seats(game)
    hacks = Hack.objects.filter(round__game=game, round__state=Round.State.SCORED)
    return Reveal(
        standings=sorted(seats, key=lambda seat: seat.place or 0),
        names={seat.pk: seat.name for seat in seats},
        ending=selectors.ending(game),
        hacks=list(hacks.select_related("round").order_by("round__number")),
        confessions=confessions(game),
    )


def claims_heard(round_: Round) -> list[Statement]:
    """The claims that the group has heard, in order of joining.

    So nobody can tell who was quick.
    """
    return [_statement(claim, round_) for claim in _published(round_)]


def evidence(round_: Round) -> Evidence | None:
    """What a scored round shows of guesses and claims; None in a game played without claims."""
    if round_.state != Round.State.SCORED:
        raise PermissionError(f"{round_} has not been scored")
    if not editions.of(round_.game.settings).has_claims:
        return None
    return Evidence(
        ring_m=selectors.ring_m(round_.game),
        finals={
            seat: FinalGuess(guess.point, guess.attempt.distance_m)
            for seat, guess in selectors.final_guesses(round_).items()
        },
        findings=[_finding(claim, round_) for claim in _published(round_)],
    )


def claims_record(game: Game) -> dict[Person, list[Finding | None]]:
    """Each player's claim in each scored round."""
    by_round = [
        {claim.participant_id: _finding(claim, round_) for claim in _published(round_)}
        for round_ in game_selectors.scored_rounds(game)
    ]
    return {
        Person(seat.pk, seat.name): [findings.get(seat.pk) for findings in by_round]
        for seat in game_selectors.seats(game)
    }


def confessions(game: Game) -> list[Confession]:
    if keeps_secrets(game):
        raise PermissionError(f"{game} has not reached its reveal")
    return [
        Confession(round_.pk, round_.number, _finding(claim, round_), Origin(claim.origin))
        for round_ in game_selectors.scored_rounds(game)
        for claim in _published(round_)
    ]


def _published(round_: Round) -> list[Claim]:
    return sql.published_claims(round_.pk)


def _statement(claim: Claim, round_: Round, speaker: Person | None = None) -> Statement:
    kind, scale_km = reports.Kind(claim.kind), round_.game.clue_scale_km
    shape = reports.shape_of(kind, claim.content, sighting=round_.sighting, scale_km=scale_km)
    speaker = speaker or Person(claim.participant_id, claim.participant.name)
    return Statement(speaker, kind, claim.content, shape)


def _finding(claim: Claim, round_: Round) -> Finding:
    return Finding(_statement(claim, round_), claim.fitted)


def _claimable(game: Game, round_: Round) -> tuple[reports.Kind, ...]:
    """Terrain even at sea, or its absence would be a clue."""
    if not editions.of(game.settings).has_claims:
        return ()
    has_time = round_.taken_date is not None and round_.taken_time is not None
    return tuple(kind for kind in reports.Kind if has_time or kind is not reports.Kind.FORENSIC)


def _briefings(
    game: Game, seats: Sequence[Participant], people: dict[int, Person]
) -> dict[int, Briefing]:
    """By seat, for those that hold a report in a running round."""
    round_ = game.current_round and game.round
    if not round_ or round_.state != Round.State.RUNNING:
        return {}
    held = {report.participant_id: report for report in sql.reports_in(round_.pk)}
    claims = {claim.participant_id: claim for claim in sql.claims_in(round_.pk)}

    def of(seat: Participant) -> Briefing:
        own, claim = held[seat.pk], claims.get(seat.pk)
        is_cover = own.truth == Truth.COVER
        is_analysing = seat.role == Role.ANALYST and not is_cover
        others = [report for report in held.values() if report is not own]
        return Briefing(
            round_id=round_.pk,
            number=round_.number,
            kind=reports.Kind(own.kind),
            content=own.content,
            sighting=round_.sighting,
            country=_country(round_, game.settings["language"]) if is_cover else None,
            turned=is_cover and seat.side != Side.MOLES,
            analysis=_analysis(others, people) if is_analysing else None,
            said=_statement(claim, round_, people[seat.pk]) if claim else None,
            claimable=() if claim else _claimable(game, round_),
        )

    return {seat.pk: of(seat) for seat in seats if seat.pk in held}


def _country(round_: Round, language: str) -> str:
    """A round drawn by the release has no bulletins written: its moles know its country or sea."""
    if round_.bulletin_texts:
        return str(round_.bulletin_texts[-1])
    if round_.country:
        return atlas.country_name(round_.country, language)
    return atlas.region_name(round_.point, language)


def _analysis(others: list[Report], people: dict[int, Person]) -> Analysis:
    checked = next((report for report in others if report.checked), None)
    return Analysis(
        kinds={people[report.participant_id]: report.kind for report in others},
        check=(people[checked.participant_id], checked.truth == Truth.TRUE) if checked else None,
    )


def _hacking(game: Game, people: dict[int, Person]) -> Hacking:
    picks = {pick.number: people[pick.victim_id] for pick in sql.picks(game.pk)}
    next_number = selectors.round_to_hack(game)
    return Hacking(
        current=picks.get(game.round.number) if game.current_round else None,
        next_number=next_number,
        next=picks.get(next_number) if next_number else None,
    )
