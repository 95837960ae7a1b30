"""Whether a request comes from this machine. Whoever reaches the playground can be any player."""

from collections.abc import Mapping
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

# A tunnel or a proxy connects from this machine on behalf of someone who is not on it.
PROXY_HEADERS = ("forwarded", "via", "x-forwarded-", "x-real-ip", "cf-connecting-ip")


def is_local(request: HttpRequest) -> bool:
    return is_local_connection(
        peer=request.META.get("REMOTE_ADDR", ""),
        server=request.META.get("SERVER_NAME", ""),
        headers={name.lower(): value for name, value in request.headers.items()},
    )


def is_local_connection(*, peer: str, server: str, headers: Mapping[str, str]) -> bool:
    if any(name.startswith(PROXY_HEADERS) for name in headers):
        return False
    # Bound to its address on a network, the server hears this machine from that same address.
    if not (_is_loopback(peer) or (peer and peer == server)):
        return False
    # Another site can point its own name at 127.0.0.1, but it cannot change the Host header.
    host = split_domain_port(headers.get("host", ""))[0].strip("[]")
    return _is_loopback(host) or host in {"localhost", urlsplit(settings.LOCAL_URL).hostname}


def _is_loopback(text: str) -> bool:
    try:
        address = ip_address(text)
    except ValueError:
        return False
    if isinstance(address, IPv6Address) and address.ipv4_mapped:
        return address.ipv4_mapped.is_loopback
    return address.is_loopback
