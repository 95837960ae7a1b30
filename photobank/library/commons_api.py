"""Wikimedia Commons' API: one request at a time, waiting whenever it asks us to."""

import time
from typing import Any

import httpx
import msgspec

from photobank import imaging
from photobank.library.adding import Skipped

URL = "https://commons.wikimedia.org/w/api.php"
# The most thumbnails that one answer describes.
BATCH = 50
# One of the few widths that thumbnails come in, and the least that covers what we publish.
WIDTH = 1920
PAUSE_S = 0.4
TRIES = 5
FIRST_BACKOFF_S = 5
LONGEST_WAIT_S = 600
FILES, CATEGORIES = 6, 14  # namespaces


class CommonsError(Exception):
    """The import cannot go on for now."""


class Coordinates(msgspec.Struct):
    lat: float
    lon: float
    type: str | None = None
    globe: str = "earth"


class ImageInfo(msgspec.Struct):
    thumburl: str = ""
    descriptionurl: str = ""
    # PHP writes an empty object as a list.
    extmetadata: dict[str, dict[str, Any]] | list[Any] = {}


class Page(msgspec.Struct):
    pageid: int = 0
    ns: int = 0
    title: str = ""
    coordinates: list[Coordinates] = []
    imageinfo: list[ImageInfo] = []


class Query(msgspec.Struct):
    pages: list[Page] = []


class Answer(msgspec.Struct):
    query: Query | None = None
    batchcomplete: bool = False
    more: dict[str, str | int] = msgspec.field(name="continue", default_factory=dict)
    error: dict[str, Any] | None = None


def new_client(contact: str) -> httpx.Client:
    """An HTTP client that gives `contact`: Wikimedia turns away programs that name nobody."""
    agent = f"ToposLibraryImporter/1.0 ({contact}) httpx/{httpx.__version__}"
    return httpx.Client(headers={b"User-Agent": agent.encode("ascii", "replace")}, timeout=60)


class Commons:
    def __init__(self, client: httpx.Client, url: str = URL) -> None:
        self._client, self._url = client, httpx.URL(url)

    def members(
        self, category: str, *, subcategories: bool, after: dict[str, str | int]
    ) -> tuple[list[Page], dict[str, str | int]]:
        """A batch of a category's pages, and the `after` of the next; empty after the last."""
        asked: dict[str, str | int] = {
            "action": "query",
            "format": "json",
            "formatversion": 2,
            "generator": "categorymembers",
            "gcmtitle": category,
            "gcmtype": "file|subcat" if subcategories else "file",
            "gcmlimit": BATCH,
            "prop": "coordinates|imageinfo",
            "coprop": "type|globe",
            "coprimary": "all",
            "colimit": "max",
            "iiprop": "url|extmetadata",
            "iiurlwidth": WIDTH,
            "iiextmetadatafilter": "Artist|Attribution|LicenseShortName|LicenseUrl|NonFree"
            "|DateTimeOriginal",
        }
        pages: dict[int, Page] = {}
        while True:  # a batch's details may come in several answers
            answer = self._ask(asked | after)
            for page in answer.query.pages if answer.query else []:
                if (known := pages.setdefault(page.pageid, page)) is not page:
                    known.coordinates += page.coordinates
                    known.imageinfo += page.imageinfo
            if answer.more and answer.more == after:
                raise CommonsError("The API keeps giving the same answer.")
            after = answer.more
            if answer.batchcomplete or not after:
                return list(pages.values()), after

    def download(self, address: str) -> bytes:
        """Fetch a file, but only from Wikimedia or from the server that gave the address."""
        try:
            url = httpx.URL(address)
        except httpx.InvalidURL:
            raise Skipped("no usable address") from None
        is_wikimedia = url.scheme == "https" and url.host.endswith(".wikimedia.org")
        if not is_wikimedia and (url.scheme, url.netloc) != (self._url.scheme, self._url.netloc):
            raise Skipped("no usable address")
        status, body = self._get(url)
        if status != httpx.codes.OK:
            raise Skipped(f"download refused ({status})")
        if len(body) > imaging.MAX_BYTES:
            raise Skipped("too heavy")
        return body

    def _ask(self, parameters: dict[str, str | int]) -> Answer:
        status, body = self._get(self._url.copy_merge_params(parameters))
        if status != httpx.codes.OK:
            raise CommonsError(f"The API answered {status}.")
        try:
            answer = msgspec.json.decode(body, type=Answer)
        except msgspec.DecodeError as error:
            raise CommonsError(f"The API's answer makes no sense: {error}.") from None
        if answer.error:
            raise CommonsError(f"The API refused: {answer.error.get('info')}")
        return answer

    def _get(self, url: httpx.URL) -> tuple[int, bytes]:
        wait, trouble = PAUSE_S, ""
        for attempt in range(TRIES):
            time.sleep(wait)
            wait = FIRST_BACKOFF_S * 2**attempt
            try:
                with self._client.stream("GET", url) as response:
                    status = response.status_code
                    # A 500 is what one file that cannot be scaled gets, every time.
                    if status not in {429, 502, 503, 504}:
                        return status, _capped(response)
                    asked = response.headers.get("Retry-After", "")
                    wait, trouble = int(asked) if asked.isdecimal() else wait, f"status {status}"
            except httpx.RequestError as error:
                trouble = repr(error)
            if wait > LONGEST_WAIT_S:
                raise CommonsError(f"{url.host} asks us to wait {wait} s.")
        raise CommonsError(f"{url.host} is not answering ({trouble}).")


def _capped(response: httpx.Response) -> bytes:
    """Stops reading once it is too heavy."""
    body = bytearray()
    for chunk in response.iter_bytes():
        body += chunk
        if len(body) > imaging.MAX_BYTES:
            break
    return bytes(body)
