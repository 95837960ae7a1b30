"""Servers to compare with: `python -m benchmarks.webhook.baselines django|ptb PORT`."""

import itertools
import sys

import django
from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone

from bot.updates import ALLOWED_UPDATES

_ids = itertools.count(10**12)


def one_insert(request: HttpRequest) -> HttpResponse:
    from bot.models import HandledUpdate

    HandledUpdate.objects.create(update_id=next(_ids), handled_at=timezone.now())
    return HttpResponse()


urlpatterns = [path("telegram/webhook/", one_insert)]


def serve_django(port: int) -> None:
    """A sync view under daphne, with no middleware, on the same database."""
    from daphne.server import Server
    from django.core.handlers.asgi import ASGIHandler

    settings.MIDDLEWARE, settings.ROOT_URLCONF = [], __name__
    Server(ASGIHandler(), endpoints=[f"tcp:port={port}:interface=127.0.0.1"], verbosity=0).run()


def serve_ptb(port: int) -> None:
    """python-telegram-bot's own server, with no handler and nothing stored."""
    from telegram.ext import Application

    from bot import api

    Application.builder().bot(api.new_bot()).build().run_webhook(
        port=port,
        url_path="telegram/webhook/",
        webhook_url=f"http://127.0.0.1:{port}/telegram/webhook/",
        allowed_updates=ALLOWED_UPDATES,
    )


if __name__ == "__main__":
    django.setup()
    {"django": serve_django, "ptb": serve_ptb}[sys.argv[1]](int(sys.argv[2]))
