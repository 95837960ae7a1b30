from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.models import Side
from games.rules import scoring
from geo.points import distance_m
from medals.rules.facts import FULL_GAME_ROUNDS, Decoy, Scene, Seat, Turn
from medals.rules.goals import different, once, times
from medals.rules.medal import Category, Medal
from roles.rules.casting import Role
from roles.rules.points import Kind
from roles.topos import Topos


def _won_as_agent(seat: Seat) -> bool:
    return seat.won and seat.side == Side.AGENTS


def _won_as_mole(seat: Seat) -> bool:
    return seat.won and seat.side == Side.MOLES


def _named_a_mole(seat: Seat) -> bool:
    return any(rival.player == seat.suspect and rival.side == Side.MOLES for rival in seat.rivals)


def _swept(seat: Seat, side: Side) -> bool:
    winners = [scene.winning_side for scene in seat.match.scenes]
    return seat.side == side and len(winners) >= FULL_GAME_ROUNDS and set(winners) == {side}


def _victim_ended_farthest(scene: Scene) -> bool:
    """Whether the victim's best guess was the worst. With no guess, it is the last sighting."""
    sighting_m = distance_m(scene.sighting, scene.place)
    ends = {
        turn: turn.best.distance_m if turn.best else sighting_m
        for turn in scene.turns
        if turn.side == Side.AGENTS
    }
    others_m = max((metres for turn, metres in ends.items() if not turn.misinformed), default=0)
    return any(turn.misinformed and metres > others_m for turn, metres in ends.items())


MEDALS = (
    Medal(
        "topos_game",
        Category.TOPOS,
        "🕶️",
        pgettext_lazy("medal", "Trust No One"),
        _("Finish a game of Topos mode."),
        once(Seat, lambda seat: seat.match.mode == Topos.key),
    ),
    Medal(
        "agent_win",
        Category.TOPOS,
        "🕵️",
        pgettext_lazy("medal", "Mission Accomplished"),
        _("Win as an agent."),
        once(Seat, _won_as_agent),
    ),
    Medal(
        "mole_win",
        Category.TOPOS,
        "🕳️",
        pgettext_lazy("medal", "Inside Job"),
        _("Win as a mole."),
        once(Seat, _won_as_mole),
    ),
    Medal(
        "agent_wins_10",
        Category.TOPOS,
        "🤵",
        pgettext_lazy("medal", "Licence to Pin"),
        _("Win 10 games as an agent."),
        times(10, Seat, _won_as_agent),
    ),
    Medal(
        "mole_wins_10",
        Category.TOPOS,
        "⛏️",
        pgettext_lazy("medal", "Deep Cover"),
        _("Win 10 games as a mole."),
        times(10, Seat, _won_as_mole),
    ),
    Medal(
        "mole_hunter",
        Category.TOPOS,
        "🔨",
        pgettext_lazy("medal", "Whack-a-Mole"),
        _("Name a mole in 10 final votes."),
        times(10, Seat, _named_a_mole),
    ),
    Medal(
        "unsuspected",
        Category.TOPOS,
        "😇",
        pgettext_lazy("medal", "Above Suspicion"),
        _("Win as a mole with no vote against you."),
        once(
            Seat,
            lambda seat: (
                _won_as_mole(seat) and all(rival.suspect != seat.player for rival in seat.rivals)
            ),
        ),
    ),
    Medal(
        "mole_sweep",
        Category.TOPOS,
        "💨",
        pgettext_lazy("medal", "Smokescreen"),
        _("As a mole, win every round of a full game."),
        once(Seat, lambda seat: _swept(seat, Side.MOLES)),
    ),
    Medal(
        "agent_sweep",
        Category.TOPOS,
        "🧹",
        pgettext_lazy("medal", "Clean Sweep"),
        _("As an agent, win every round of a full game."),
        once(Seat, lambda seat: _swept(seat, Side.AGENTS)),
    ),
    Medal(
        "coup",
        Category.TOPOS,
        "♟️",
        pgettext_lazy("medal", "Checkmate"),
        _("Name the analyst in a coup that succeeds."),
        once(
            Seat,
            lambda seat: seat.match.coup_succeeded and Kind.NAMED_ANALYST in seat.points_by_kind,
        ),
    ),
    Medal(
        "coup_survivor",
        Category.TOPOS,
        "🐈",
        pgettext_lazy("medal", "Nine Lives"),
        _("As the analyst, survive a coup."),
        once(Seat, lambda seat: Kind.SURVIVED_COUP in seat.points_by_kind),
    ),
    Medal(
        "hack",
        Category.TOPOS,
        "💻",
        pgettext_lazy("medal", "Recalculating"),
        _("As the hacker, have your victim end the farthest of all the agents."),
        once(
            Seat,
            lambda seat: (
                seat.role == Role.HACKER and any(map(_victim_ended_farthest, seat.match.scenes))
            ),
        ),
    ),
    Medal(
        "hit_misinformed",
        Category.TOPOS,
        "🛡️",
        pgettext_lazy("medal", "Antivirus"),
        _("Hit while holding a false report."),
        once(Turn, lambda turn: turn.hit and turn.misinformed),
        hidden=True,
    ),
    Medal(
        "decoy_on_target",
        Category.TOPOS,
        "🙈",
        pgettext_lazy("medal", "Own Goal"),
        _("As a mole, put a decoy within 100 m."),
        once(Decoy, lambda decoy: decoy.by_mole and decoy.distance_m <= scoring.HIT_M),
        hidden=True,
    ),
    Medal(
        "bounty_hunter_win",
        Category.TOPOS,
        "🤠",
        pgettext_lazy("medal", "Paid in Full"),
        _("Win as the bounty hunter."),
        once(Seat, lambda seat: seat.won and seat.role == Role.BOUNTY_HUNTER),
    ),
    Medal(
        "jester_win",
        Category.TOPOS,
        "🃏",
        pgettext_lazy("medal", "Last Laugh"),
        _("Win as the jester."),
        once(Seat, lambda seat: seat.won and seat.role == Role.JESTER),
    ),
    Medal(
        "every_role",
        Category.TOPOS,
        "🎭",
        pgettext_lazy("medal", "Master of Disguise"),
        _("Play all six roles of Topos mode."),
        different(len(Role), Seat, lambda seat: [seat.role]),
    ),
)
