from django.urls import path

from bot import views as bot_views
from config import health

urlpatterns = [
    path("healthz", health.healthz, name="healthz"),
    path(bot_views.WEBHOOK_PATH.removeprefix("/"), bot_views.webhook, name="webhook"),
]
