from django.dispatch import receiver

from bot import jobs
from games import signals
from games.aftermath import maps
from games.models import Round


@receiver(signals.round_scored)
def order_map(round: Round, **_kwargs: object) -> None:  # noqa: A002
    jobs.run_slowly(maps.send_map, round.pk)
