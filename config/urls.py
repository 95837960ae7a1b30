from django.conf import settings
from django.urls import include, path

from backoffice.site import site as back_office
from bot import views as bot_views
from config import health
from config.metrics.views import metrics

urlpatterns = [
    path("healthz", health.healthz, name="healthz"),
    path("metrics", metrics, name="metrics"),
    path(bot_views.WEBHOOK_PATH.removeprefix("/"), bot_views.webhook, name="webhook"),
    path("", include("config.pages")),
    path("admin/", back_office.urls),
    path("topos/map/", include("miniapp.urls")),
    path("topos/", include("games.urls")),
    path("tomapan/dictionaries/", include("tomapan.dictionaries.urls")),
    path("tomapan/", include("tomapan.urls")),
]
if settings.PLAYGROUND:
    urlpatterns.append(path("playground/", include("playground.urls")))
