from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from medals.rules.facts import Fact
from medals.rules.goals import Tally
from medals.rules.medal import Medal

Tallies = dict[str, Any]  # a player's, by the medal's key, as they are stored


def judge(
    facts: Iterable[Fact], medals: Iterable[Medal], players: Mapping[int, Tallies]
) -> Iterator[tuple[int, Medal]]:
    """Advance the tallies of these players, and yield each medal as it is earned."""
    concerned: dict[type[Fact], list[Medal]] = defaultdict(list)
    for medal in medals:
        for kind in medal.goal.kinds:
            concerned[kind].append(medal)

    for fact in facts:
        if (tallies := players.get(fact.player)) is None:
            continue
        for medal in concerned[type(fact)]:
            goal, before = medal.goal, tally_of(medal, tallies)
            if before.reached >= goal.target:
                continue
            after = goal.advance(before, fact)
            if after.reached >= goal.target:
                tallies[medal.key] = Tally(goal.target)
                yield fact.player, medal
            elif after != before:
                tallies[medal.key] = after


def tally_of(medal: Medal, tallies: Tallies) -> Tally:
    return Tally(*tallies.get(medal.key, ()))
