"""A page's language. Each game speaks its own until the visitor asks for English, with ?lang=en.

The browser's preference is not used: many who play in Spanish or Romanian have an English one.
"""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

REMEMBERED_S = 365 * 24 * 3600

View = Callable[[HttpRequest], HttpResponse]


def language_middleware(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        own = "ro" if request.path.startswith("/tomapan/") else settings.LANGUAGE_CODE
        asked = request.GET.get("lang")
        wanted = asked or request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME)
        language = request.LANGUAGE_CODE = "en" if wanted == "en" else own
        with translation.override(language):
            response = get_response(request)
        if asked:
            response.set_cookie(
                settings.LANGUAGE_COOKIE_NAME, language, max_age=REMEMBERED_S, samesite="Lax"
            )
        response.headers.setdefault("Content-Language", language)
        patch_vary_headers(response, ["Cookie"])
        return response

    return middleware
