import re
from http import HTTPStatus
from pathlib import PurePosixPath

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from tomapan import limits, selectors
from tomapan.dictionaries import store
from tomapan.pages import assets, context, figures, refusals
from tomapan.refusals import Reason, Refusal
from tomapan.services import rooms
from tomapan.throttles import NEW_ROOMS, WRONG_CODES

STATUS = {
    Reason.UNKNOWN: HTTPStatus.NOT_FOUND,
    Reason.EXPIRED: HTTPStatus.GONE,
    Reason.TOO_MANY_ROOMS: HTTPStatus.TOO_MANY_REQUESTS,
    Reason.NO_FREE_CODE: HTTPStatus.SERVICE_UNAVAILABLE,
}


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return render(request, "tomapan/home.html")


def new_room(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return redirect("tomapan:home")
    address = request.META.get("REMOTE_ADDR", "")
    if NEW_ROOMS.is_spent(address):
        return _refused(request, Reason.TOO_MANY_ROOMS)
    NEW_ROOMS.spend(address)
    try:
        return redirect("tomapan:room", rooms.open_room(now=timezone.now()).code)
    except Refusal as refusal:
        return _refused(request, refusal.reason)


@require_safe
def join(request: HttpRequest) -> HttpResponse:
    code = "".join(request.GET.get("code", "").split())
    if re.fullmatch("[0-9]{5}", code):
        return redirect("tomapan:room", code)
    problem = {"title": _("A code has five digits"), "text": _("Ask the host for it.")}
    facts = {"code_problem": problem, "code": code[:10]}
    return render(request, "tomapan/home.html", facts, status=HTTPStatus.BAD_REQUEST)


@require_safe
def room(request: HttpRequest, code: str) -> HttpResponse:
    address = request.META.get("REMOTE_ADDR", "")
    # Past its limit an address learns nothing here. The socket then admits only those with a seat.
    if not WRONG_CODES.is_spent(address) and (
        reason := selectors.why_no_room(code=code, now=timezone.now())
    ):
        WRONG_CODES.spend(address)
        return _refused(request, reason, code=code)
    facts = context.scripted(
        "room",
        code=code,
        nameLength=limits.NAME_LENGTH,
        refusals=refusals.in_words(),
        rules=reverse("tomapan:rules"),
    )
    return render(request, "tomapan/game.html", facts)


@require_safe
def computer(request: HttpRequest) -> HttpResponse:
    facts = context.scripted("computer", offline=context.offline())
    return render(request, "tomapan/game.html", facts)


@require_safe
def daily(request: HttpRequest) -> HttpResponse:
    facts = context.scripted(
        "daily", offline=context.offline(), statistics=reverse("tomapan:statistics")
    )
    return render(request, "tomapan/alone.html", facts | {"title": _("Daily challenge")})


@require_safe
def statistics(request: HttpRequest) -> HttpResponse:
    facts = context.scripted("statistics") | {"title": _("Your statistics")}
    return render(request, "tomapan/alone.html", facts)


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """What the service worker shows in place of a page that it has no copy of."""
    return render(request, "tomapan/offline.html")


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    facts = context.scripted("rules") | {"figures": figures.of_version(store.current_version())}
    return render(request, "tomapan/rules.html", facts)


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {
            "src": assets.url(f"tomapan/icon-{side}.png"),
            "sizes": f"{side}x{side}",
            "purpose": purpose,
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    description = {
        "name": "Tomapan",
        "description": _("One letter, seven categories, and the clock."),
        "lang": translation.get_language(),
        "start_url": reverse("tomapan:home"),
        "scope": reverse("tomapan:home"),
        "display": "standalone",
        "background_color": "#fbfaf4",
        "theme_color": "#fbfaf4",
        "icons": icons,
    }
    return JsonResponse(description, content_type="application/manifest+json")


@require_safe
@cache_control(public=True, max_age=365 * 24 * 3600, immutable=True)
def asset(request: HttpRequest, edition: str, name: str) -> HttpResponse:
    if edition != assets.edition() or name not in assets.every_name():
        raise Http404
    content_type = assets.CONTENT_TYPES[PurePosixPath(name).suffix]
    return HttpResponse(assets.content(name), content_type=content_type)


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """Serve the service worker's script.

    A service worker governs only the pages below its own address, so not from /static/.
    """
    return HttpResponse(assets.content("tomapan/js/worker.js"), content_type="text/javascript")


def _refused(request: HttpRequest, reason: Reason, *, code: str = "") -> HttpResponse:
    facts = {"code_problem" if code else "problem": refusals.in_words()[reason], "code": code}
    return render(request, "tomapan/home.html", facts, status=STATUS[reason])
