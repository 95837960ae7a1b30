"""The playground's page and what it calls. All of it answers this machine alone."""

import functools
from collections.abc import Callable
from typing import Any

from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import cache_control, never_cache
from django.views.decorators.http import require_POST, require_safe

from games.rules import limits
from geo import atlas
from geo.points import Point
from miniapp import basemap
from playground import botapi, local, running
from playground.botapi.state import Json
from playground.chat import actions, forms, places
from playground.chat.snapshot import snapshot
from playground.demo import Demo

View = Callable[..., HttpResponse]

# Short, since a stopping server waits for the threads of these requests.
WATCH_S = 2
FULL_TABLE = 7  # the fewest players with both a hacker and an analyst


def local_only(view: View) -> View:
    @functools.wraps(view)
    def guarded(request: HttpRequest, **arguments: str) -> HttpResponse:
        if not local.is_local(request):
            return render(request, "playground/elsewhere.html", status=403)
        try:
            return view(request, **arguments)
        except forms.BadInputError as error:
            return JsonResponse({"error": str(error)}, status=400)

    return guarded


def action(form: type[Form]) -> Callable[[Callable[..., Json | None]], View]:
    """A view that takes the demo and the form's fields, with the ids among them looked up."""

    def decorate(act: Callable[..., Json | None]) -> View:
        def view(request: HttpRequest) -> JsonResponse:
            demo, fields = running.demo(), forms.read(form(request.POST, request.FILES))
            if "player" in fields:
                fields["player"] = actions.person(demo, fields["player"])
            if "chat" in fields:
                in_group = fields["chat"] == "group"
                fields["chat"] = demo.group if in_group else fields["player"].private
            if fields.get("reply_to") is not None:
                fields["reply_to"] = actions.message_in(fields["chat"], fields["reply_to"])
            return JsonResponse(act(demo, **fields) or {})

        return local_only(require_POST(view))

    return decorate


@local_only
@require_safe
@never_cache
def page(request: HttpRequest) -> HttpResponse:
    demo = running.demo()
    context = {
        "title": demo.group.title,
        "full_table": FULL_TABLE,
        "limits": limits,
        "map": basemap.sources(),
    }
    return render(request, "playground/page.html", context)


@local_only
@require_safe
@never_cache
def watch(request: HttpRequest) -> HttpResponse:
    """A snapshot as soon as the chats are past revision `after`; 204 if they stay there."""
    demo, asked = running.demo(), forms.read(forms.Watch(request.GET))
    with demo.world.lock:
        if not demo.world.lock.wait_for(lambda: demo.telegram.revision != asked["after"], WATCH_S):
            return HttpResponse(status=204)
    # A browser may remember a player of a demo that has since been removed.
    viewer = next((each for each in demo.people if each.id == asked["player"]), demo.people[0])
    return JsonResponse(snapshot(demo, viewer, limit=asked["limit"]))


@local_only
@require_safe
@cache_control(private=True, max_age=86_400)
def file(request: HttpRequest, file_id: str) -> HttpResponse:
    found = running.demo().telegram.state.files.get(file_id)
    if not found or not found.data:
        raise Http404
    if found.dimensions:
        return HttpResponse(found.data, content_type="image/jpeg")
    # Never under its sender's type: a page served from here could act as any player.
    saved_as = content_disposition_header(True, found.name or found.id)
    return HttpResponse(
        found.data, "application/octet-stream", headers={"Content-Disposition": saved_as}
    )


@local_only
@require_safe
def search(request: HttpRequest) -> JsonResponse:
    found = places.search(forms.read(forms.Search(request.GET))["text"], request.LANGUAGE_CODE)
    return JsonResponse({"places": [place._asdict() for place in found]})


@local_only
@require_safe
def look(request: HttpRequest) -> JsonResponse:
    asked, language = forms.read(forms.Look(request.GET)), request.LANGUAGE_CODE
    centre = Point(asked["lat"], asked["lon"])
    towns = [town._asdict() for town in places.labels(centre, asked["radius"], language)]
    return JsonResponse({"label": atlas.place_label(centre, language), "towns": towns})


@action(forms.Say)
def say(demo: Demo, player: botapi.User, **fields: Any) -> None:
    player.say(**fields)


@action(forms.Edit)
def edit(demo: Demo, player: botapi.User, chat: botapi.Chat, message: int, text: str) -> None:
    actions.edit(player, actions.message_in(chat, message), text)


@action(forms.AboutMessage)
def forward(demo: Demo, player: botapi.User, chat: botapi.Chat, message: int) -> None:
    """Forward a message to the player's other chat."""
    to = player.private if chat.id == demo.group.id else demo.group
    actions.forward(player, actions.message_in(chat, message), to)


@action(forms.Pin)
def pin(demo: Demo, player: botapi.User, **fields: Any) -> None:
    player.pin(**fields)


@action(forms.Attach)
def attach(demo: Demo, **fields: Any) -> None:
    actions.attach(**fields)


@action(forms.Press)
def press(demo: Demo, player: botapi.User, chat: botapi.Chat, message: int, button: str) -> Json:
    return actions.press(demo, player, chat, message, button)


@action(forms.AboutMessage)
def launch(demo: Demo, player: botapi.User, chat: botapi.Chat, message: int) -> Json:
    return {"app": actions.launch(demo, player, actions.message_in(chat, message))}


@action(forms.Follow)
def follow(demo: Demo, player: botapi.User, url: str) -> Json:
    actions.follow(demo, player, url)
    return {"openedPrivate": True}


@action(forms.Simulate)
def simulate(demo: Demo, player: botapi.User, simulated: bool) -> None:
    demo.set_simulated(player, simulated)


@action(forms.AddPlayer)
def add_player(demo: Demo, name: str, simulated: bool) -> None:
    actions.add_player(demo, name, simulated=simulated)


@action(Form)
def fill_table(demo: Demo) -> None:
    """Simulate everyone but the group's owner, and add enough players for every role."""
    for player in demo.players[1:FULL_TABLE]:
        demo.set_simulated(player, True)
    while len(demo.players) < FULL_TABLE:
        demo.add_player(simulated=True)
