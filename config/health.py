from datetime import datetime, timedelta

from django.conf import settings
from django.db import Error, connection
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from bot import heartbeats, jobs
from bot.models import Heartbeat

# How long each part may go without a heartbeat. The slow cluster has none while its queue is full.
SILENCES = {
    heartbeats.WEB: timedelta(seconds=10),
    jobs.DEADLINES: timedelta(seconds=10),
    jobs.SLOW: timedelta(minutes=2),
    heartbeats.COURIER: timedelta(seconds=10),
}
# Beats from before this process started may be those of a run that has since been killed.
STARTED_AT = timezone.now()


def parts_up(*, since: datetime) -> dict[str, bool]:
    try:
        beats = dict(Heartbeat.objects.values_list("part", "beat_at"))
    except Error:
        connection.close()
        return {"database": False}
    now = timezone.now()
    return {"database": True} | {
        part: part in beats and beats[part] >= max(since, now - silence)
        for part, silence in SILENCES.items()
        if part != heartbeats.COURIER or settings.TELEGRAM_BOT_TOKEN
    }


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 once every part is up, else 503; the body says which are."""
    up = parts_up(since=STARTED_AT)
    response = JsonResponse(up, status=200 if all(up.values()) else 503)
    # Django would log every probe of a starting server as an error.
    response._has_been_logged = True  # type: ignore[attr-defined]
    return response
