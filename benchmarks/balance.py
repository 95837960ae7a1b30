"""Whether Topos mode is fair, for the simulated players that docs/topos-mode.md describes.

python -m benchmarks.balance
"""

import os
import sys

import django

GAMES = 1000
SEED = 1
SIZES = (5, 7, 10)
TARGET_POINTS = 20_000


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    from bot.models import Scale
    from tests.roles.simulation import play, summarise

    def show(label: str, scale_km: int, games: list[object]) -> bool:
        share, agent, mole = summarise(games, scale_km=scale_km)
        fair = 0.35 <= share <= 0.65 and all(
            abs(points / TARGET_POINTS - 1) <= 0.25 for points in (agent, mole)
        )
        sys.stdout.write(
            f"{label}, {scale_km:>4} km: agents win {share:4.0%}, good agent {agent:6,.0f}, "
            f"good mole {mole:6,.0f}{'' if fair else '  (off target)'}\n"
        )
        return fair

    off_target = False
    for size in SIZES:
        games = play(GAMES, players=size, seed=SEED)
        for scale in Scale:
            fair = show(f"{size:>2} players", scale.value, games)
            off_target |= scale is Scale.COUNTRY and not fair
    for blur in (0.7, 1.4):
        games = play(GAMES, players=7, seed=SEED, blur=blur)
        show(f" 7 players, errors × {blur}", Scale.COUNTRY.value, games)
    if off_target:
        sys.exit("The default scale is off target.")


if __name__ == "__main__":
    main()
