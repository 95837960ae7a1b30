from datetime import timedelta

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from bot import heartbeats, jobs
from bot.models import Heartbeat

PARTS = (jobs.DEADLINES, jobs.SLOW, heartbeats.COURIER)
SILENCE = timedelta(seconds=10)
# The slow cluster takes no work, and so does not beat, while its queue is full.
SLOW_SILENCE = timedelta(minutes=2)
# Beats from before this process started may be those of a run that has since been killed.
STARTED_AT = timezone.now()


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """200 once every part is up, else 503; the body says which are."""
    try:
        beats = dict(Heartbeat.objects.values_list("part", "beat_at"))
    except Error:
        return JsonResponse({"database": False}, status=503)
    now, up = timezone.now(), {"database": True}
    for part in PARTS:
        since = max(STARTED_AT, now - (SLOW_SILENCE if part == jobs.SLOW else SILENCE))
        up[part] = part in beats and beats[part] >= since
    return JsonResponse(up, status=200 if all(up.values()) else 503)
