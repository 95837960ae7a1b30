"""Finds links in a message and takes them apart."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit, urlunsplit

# No group may repeat possessively: Python 3.11.2, which Debian 12 has, then matches wrongly.
LINK = re.compile(
    r"""(?: https?:// | \b(?:geo:(?=\S)|geo:\ (?=-?\d)|(?:ge0|om)://)
          | (?<![\w.@/-]) (?:[\w-]{1,63}+\.){1,8} [a-z]{2,24}+ (?=[/?]) )
        (?: [^\s<>] | (?<=\d,)\ (?=-?\d) )*  # people paste "?q=40.4168, -3.7038"
    """,
    re.IGNORECASE | re.VERBOSE,
)

_TRAILING_PUNCTUATION = ".,;:!?)]}'\"*"
_DEFAULT_PORTS = {"http": 80, "https": 443}


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    path: str
    query: str
    fragment: str

    @property
    def url(self) -> str:
        """The link, rebuilt from the checked parts: always over https, and without the fragment."""
        return urlunsplit(("https", self.host, self.path, self.query, ""))

    @property
    def parameters(self) -> dict[str, str]:
        """The parameters of the query and, since some maps keep them there, of the fragment."""
        text = f"{self.fragment}&{self.query}".replace("&amp;", "&")
        return {name.lower(): value for name, value in parse_qsl(text)}


def parse_address(link: str) -> Address | None:
    """A link's parts; None unless it is http or https, on its usual port, with no user name."""
    has_scheme = re.match(r"[a-z][a-z\d+-]{0,30}:", link, re.IGNORECASE)
    try:
        parts = urlsplit(link if has_scheme else f"https://{link}")
        port = parts.port
    except ValueError:
        return None
    if parts.scheme not in _DEFAULT_PORTS or port not in {None, _DEFAULT_PORTS[parts.scheme]}:
        return None
    if not parts.hostname or "@" in parts.netloc:
        return None
    return Address(parts.hostname, parts.path, parts.query, parts.fragment)


def trim(link: str) -> str:
    """A link without the punctuation or emoji that the sentence put after it."""
    end = len(link)
    while end and (link[end - 1] in _TRAILING_PUNCTUATION or not link[end - 1].isascii()):
        end -= 1
    return link[:end]
