"""The undocumented parts of Django, django-axes and Babel that the code leans on."""

import asyncio

import pytest
from asgiref.testing import ApplicationCommunicator
from axes.helpers import get_client_ip_address
from axes.models import AccessAttempt
from babel.core import get_global
from django.contrib.auth import authenticate
from django.core.management.commands import makemessages
from django.core.signals import request_started
from django.http import HttpResponse
from django.urls import path
from django.utils.log import log_response

from bot.bells import Bell
from bot.models import Group, Membership, Player
from bot.models.names import ERASED_IDS_BELOW
from config.asgi import BareHandler
from config.health import healthz
from config.management.commands.translations import Extractor
from rankings.history.draft import Draft


async def echo(request):
    return HttpResponse(request.body[::-1])


async def crash(request):
    raise ValueError


urlpatterns = [path("echo", echo), path("crash", crash)]


async def post(address, *chunks):
    scope = {"type": "http", "method": "POST", "path": address, "headers": []}
    handler = ApplicationCommunicator(BareHandler(), scope)
    for chunk in chunks:
        await handler.send_input({"type": "http.request", "body": chunk, "more_body": True})
    await handler.send_input({"type": "http.request"})
    start, body = await handler.receive_output(30), await handler.receive_output(30)
    return start["status"], [name.lower() for name, _ in start["headers"]], body["body"]


@pytest.mark.urls(__name__)
def test_the_bare_handler_calls_a_view_with_no_middleware_and_no_signal():
    heard = []

    def hear(**signal):
        heard.append(signal)

    request_started.connect(hear)  # weakly, so it goes with the test
    assert asyncio.run(post("/echo", b"to", b"pos")) == (200, [b"content-type"], b"sopot")
    assert heard == []


@pytest.mark.urls(__name__)
@pytest.mark.parametrize(("address", "status"), [("/crash", 500), ("/nowhere", 404)])
def test_the_bare_handler_turns_an_exception_into_a_response(address, status):
    assert asyncio.run(post(address))[0] == status


def test_a_response_marked_as_logged_is_not_logged_again(db, rf, caplog):
    request = rf.get("/healthz")
    unhealthy = healthz(request)
    log_response("marked", response=unhealthy, request=request)
    log_response("plain", response=HttpResponse(status=503), request=request)
    assert (unhealthy.status_code, caplog.messages) == (503, ["plain"])


def test_a_fields_descriptor_class_decides_what_is_read_even_if_it_is_deferred(db):
    Player.objects.create(telegram_id=1, name="Ana")
    Player.objects.create(telegram_id=ERASED_IDS_BELOW - 1, name="Beto")
    for players in (Player.objects.all(), Player.objects.defer("name")):
        assert [each.name for each in players.order_by("pk")] == ["Ana", "Anónimo"]


def test_a_link_tells_of_its_unsaved_row_so_a_draft_saves_that_first(db):
    draft, group, player = Draft(), Group(chat_id=-1), Player(telegram_id=1)
    for row in (Membership(group=group, player=player), group, player):
        draft.add(row)
    draft.save()
    assert Membership.objects.values_list("group", "player").get() == (group.pk, player.pk)


def test_a_model_lists_the_relations_that_an_upgrade_must_follow():
    related = {(each.related_model, each.field.name) for each in Group._meta.related_objects}
    assert (Membership, "group") in related


def test_a_bell_finds_its_own_ring_among_a_commits_hooks(db, django_capture_on_commit_callbacks):
    one, other = Bell("one"), Bell("other")
    with django_capture_on_commit_callbacks() as hooks:
        for bell in (one, other, one):
            bell.ring_on_commit()
    assert [hook.__self__ for hook in hooks] == [one, other]


def test_makemessages_extracts_from_the_files_that_the_extractor_finds(monkeypatch, settings):
    monkeypatch.chdir(settings.BASE_DIR)
    extracted, extractor = [], Extractor("daily")
    extractor.domain = "django"
    monkeypatch.setattr(makemessages.Command, "remove_potfiles", lambda self: None)
    monkeypatch.setattr(makemessages.Command, "process_files", lambda _, f: extracted.extend(f))
    extractor.build_potfiles()
    assert "daily/models.py" in {each.path for each in extracted}
    assert {each.locale_dir for each in extracted} == {"daily/locale"}


def test_axes_files_a_failure_under_the_name_the_address_and_the_time(db, rf):
    request = rf.post("/", REMOTE_ADDR="127.0.0.7")
    authenticate(request, username="ana", password="wrong")
    attempt = AccessAttempt.objects.get(attempt_time__isnull=False)
    assert (attempt.username, attempt.ip_address) == ("ana", "127.0.0.7")
    assert get_client_ip_address(request) == "127.0.0.7"


def test_babels_global_tables_keep_their_shapes():
    assert get_global("zone_territories")["Europe/Madrid"] == "ES"
    assert get_global("zone_aliases")["US/Eastern"] == "America/New_York"
    assert "Cyrl" in get_global("likely_subtags")["und_BG"]
