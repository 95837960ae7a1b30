from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache

from bot import tallies
from bot.durations import Clock


@never_cache
def metrics(request: HttpRequest, *, clock: Clock = timezone.now) -> HttpResponse:
    """The whole site's figures, for whoever bears `METRICS_TOKEN`."""
    if not settings.METRICS_TOKEN:
        raise Http404
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not constant_time_compare(token, settings.METRICS_TOKEN):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})

    # Imported here, so that a site without metrics spends no memory on the library.
    from prometheus_client.exposition import choose_encoder

    from config.metrics.figures import Figures

    encode, content_type = choose_encoder(request.headers.get("Accept", ""))
    tallies.save()
    try:
        return HttpResponse(encode(Figures(clock())), content_type=content_type)
    except (OperationalError, InterfaceError):
        connection.close()
        return HttpResponse(status=503)
