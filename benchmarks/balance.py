"""Whether Topos mode is fair, for the simulated players that docs/topos-mode.md describes.

python -m benchmarks.balance [--seed N]
"""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import django

GAMES = 1800
SIZES = (5, 6, 7, 10, 15, 30)
DEFAULT_SHARES, OTHER_SHARES = (0.40, 0.60), (0.35, 0.65)
TARGET_POINTS, FROM_TARGET, FROM_EACH_OTHER = 20_000, 0.25, 0.15
MOST_GAIN, LEAST_FOR_SHARING = 0.10, 0.15


class Figure(NamedTuple):
    text: str
    on_target: bool


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    seed = parser.parse_args().seed
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    with ProcessPoolExecutor(initializer=django.setup) as pool:
        slowest_first = reversed(SIZES)
        by_size = {size: pool.submit(_figures, size, seed) for size in slowest_first}
        figures = [figure for size in SIZES for figure in by_size[size].result()]
    for text, on_target in figures:
        sys.stdout.write(f"{text}{'' if on_target else '  (off target)'}\n")
    if not all(each.on_target for each in figures):
        sys.exit("Topos mode is out of balance.")


def _figures(size: int, seed: int) -> list[Figure]:
    from bot.models import Scale
    from games.models import Side
    from tests.roles.simulation import Strategy, play, summarise

    figures, shares = [], {}
    for scale in Scale:
        played = play(GAMES, players=size, seed=seed, scale_km=scale.value)
        shares[scale], agent, mole = summarise(played)
        least, most = DEFAULT_SHARES if scale is Scale.COUNTRY else OTHER_SHARES
        label = f"{size:>2} players, {scale.value:>4} km"
        earned = f"{label}: good agent {agent:,.0f}, good mole {mole:,.0f}"
        figures += [
            Figure(f"{label}: agents win {shares[scale]:.0%}", least <= shares[scale] <= most),
            Figure(earned, _are_level(agent, mole)),
        ]
    for strategy in list(Strategy)[1:]:
        side, name = strategy.value
        share, _, _ = summarise(play(GAMES, players=size, seed=seed, strategy=strategy))
        gain = (share - shares[Scale.COUNTRY]) * (1 if side is Side.AGENTS else -1)
        allowed = -LEAST_FOR_SHARING if strategy is Strategy.NEVER_SHARE else MOST_GAIN
        text = f"{size:>2} players, {name}: {gain * 100:+.0f} points for their side"
        figures.append(Figure(text, gain <= allowed))
    return figures


def _are_level(agent: float, mole: float) -> bool:
    near = all(abs(points / TARGET_POINTS - 1) <= FROM_TARGET for points in (agent, mole))
    return near and max(agent, mole) / min(agent, mole) - 1 <= FROM_EACH_OTHER


if __name__ == "__main__":
    main()
