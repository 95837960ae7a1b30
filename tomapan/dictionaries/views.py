import gzip

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import patch_vary_headers
from django.views.decorators.http import require_safe

from tomapan.dictionaries import store
from tomapan.dictionaries.manifest import MANIFEST_FILE


@require_safe
def current_manifest(request: HttpRequest) -> HttpResponse:
    return _serve(request, store.current_version(), MANIFEST_FILE, caching="no-cache")


@require_safe
def pinned_file(request: HttpRequest, version: str, name: str) -> HttpResponse:
    return _serve(request, version, name, caching="public, max-age=31536000, immutable")


def _serve(request: HttpRequest, version: str, name: str, *, caching: str) -> HttpResponse:
    try:
        content = store.compressed(version, name)
    except FileNotFoundError as error:
        raise Http404(str(error)) from error
    store.keep(version)
    content_type = "application/json" if name == MANIFEST_FILE else "text/plain; charset=utf-8"
    headers = {"Content-Type": content_type, "Cache-Control": caching}
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        headers["Content-Encoding"] = "gzip"
    else:
        content = gzip.decompress(content)
    response = HttpResponse(content, headers=headers)
    patch_vary_headers(response, ["Accept-Encoding"])
    return response
