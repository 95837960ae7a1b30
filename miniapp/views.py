"""The page, which is the same for everyone and holds no game, and a round's photo."""

import functools

from django.conf import settings
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.clickjacking import xframe_options_exempt
from django.views.decorators.http import require_safe

from bot import files
from bot.durations import Clock
from miniapp import access, basemap, pace, signature, subjects, words
from miniapp.refusals import Reason, TurnedAwayError

TELEGRAM_SITES = "https://web.telegram.org https://webk.telegram.org https://weba.telegram.org"
STATUSES = {Reason.FORGED: 401, Reason.EXPIRED: 401, Reason.TOO_FAST: 429}
PHOTO_COST = 4


@require_safe
@xframe_options_exempt
def page(request: HttpRequest) -> HttpResponse:
    facts = {"words": words.in_every_language(), "map": basemap.sources()}
    response = render(request, "miniapp/page.html", {"facts": facts, "modules": _modules()})
    # Safari's 'self' does not cover a socket.
    socket = f"{'wss' if request.is_secure() else 'ws'}://{request.get_host()}"
    response["Content-Security-Policy"] = "; ".join(
        [
            "default-src 'self'",
            f"connect-src 'self' {socket}",
            f"img-src 'self' blob: data: {basemap.tiles_origin()}".strip(),
            "base-uri 'none'",
            f"frame-ancestors {TELEGRAM_SITES}" + (" 'self'" if settings.PLAYGROUND else ""),
        ]
    )
    response["Cache-Control"] = "no-cache"
    response["X-Robots-Tag"] = "noindex"
    return response


@require_safe
@never_cache
def photo(
    request: HttpRequest, key: str, round_id: int, clock: Clock = timezone.now
) -> HttpResponse:
    """Serve a subject's photo to a member.

    The launch data comes in a header, since an address would end up in logs.
    """
    data, now = request.headers.get("Authorization", "").removeprefix("tma "), clock()
    try:
        person = signature.verify(data, token=settings.TELEGRAM_BOT_TOKEN, now=now).user.id
        if not pace.shared.allows(person, now, cost=PHOTO_COST):
            raise TurnedAwayError(Reason.TOO_FAST)
        subject = subjects.named(key)
        access.require_member(subject, person)
    except TurnedAwayError as refusal:
        return JsonResponse({"reason": refusal.reason}, status=STATUSES.get(refusal.reason, 403))
    try:
        if name := subject.kind.photo(subject.number, round_id):
            return HttpResponse(files.read(name), content_type="image/jpeg")
    except FileNotFoundError:
        pass
    return JsonResponse({"reason": "no_photo"}, status=404)


@functools.cache
def _modules() -> list[str]:
    static = settings.BASE_DIR / "static"
    ours = [
        path for folder in ("miniapp", "map") for path in sorted((static / folder).glob("*.js"))
    ]
    names = [path.relative_to(static).as_posix() for path in ours if path.name != "types.js"]
    return [*names, "vendor/preact/preact.js", "vendor/htm/htm.js"]
