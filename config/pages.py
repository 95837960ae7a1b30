"""The home page, and the page that explains Topos."""

from contextlib import suppress

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template import TemplateDoesNotExist
from django.template.loader import get_template
from django.urls import path
from django.views.decorators.http import require_safe

from bot.models import Identity
from playground import local

# Each app that adds to the game explains its own part.
CHAPTERS = (
    "roles/rules.html",
    "games/rules_aftermath.html",
    "rankings/rules.html",
    "medals/rules.html",
)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "config/home.html", _ways_to_play(request))


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    chapters = []
    for name in CHAPTERS:
        with suppress(TemplateDoesNotExist):
            chapters.append(get_template(name))
    return render(request, "config/topos.html", _ways_to_play(request) | {"chapters": chapters})


def _ways_to_play(request: HttpRequest) -> dict[str, object]:
    if settings.PLAYGROUND:
        return {"playground": local.is_local(request)}
    bot = Identity.objects.first() if settings.TELEGRAM_BOT_TOKEN else None
    if not bot:
        return {}
    # It adds the bot as an administrator, in a single step.
    return {"add_to_group": f"https://t.me/{bot.username}?startgroup=x&admin=delete_messages"}


urlpatterns = [
    path("", home, name="home"),
    path("topos/", rules, name="rules"),
]
