from collections.abc import AsyncIterator

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.middleware.gzip import GZipMiddleware

TEXT_TYPES = (
    "text/",
    "application/javascript",
    "application/json",
    "application/manifest",
    "image/svg",
)


class CompressionMiddleware(GZipMiddleware):
    """Compresses text only, and a static file in one piece.

    Django makes each chunk of an async stream a gzip file of its own, and Chromium reads only the
    first of those.
    """

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.status_code == 206 or not response.get("Content-Type", "").startswith(
            TEXT_TYPES
        ):
            return response
        if isinstance(response, StreamingHttpResponse) and response.is_async:
            response.streaming_content = _in_one_piece(response.streaming_content)  # type: ignore[arg-type]
        return super().process_response(request, response)


async def _in_one_piece(chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    yield b"".join([chunk async for chunk in chunks])
