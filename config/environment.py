"""Reads settings from the environment. A bad value raises one line that names it."""

import importlib.util
import json
import math
import os
import re
import secrets
import tempfile
import warnings
import zoneinfo
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

SQLITE = "django.db.backends.sqlite3"
POSTGRESQL = "django.db.backends.postgresql"


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def flag(name: str, *, default: bool = False) -> bool:
    value = text(name, str(default)).lower()
    if value not in {"1", "true", "yes", "on", "0", "false", "no", "off"}:
        raise ImproperlyConfigured(f"{name} must be 1 or 0, not {value!r}.")
    return value in {"1", "true", "yes", "on"}


def positive_number(name: str, default: float) -> float:
    value = text(name, str(default))
    try:
        number = float(value)
    except ValueError:
        number = math.nan
    if not 0 < number <= 1000:
        raise ImproperlyConfigured(f"{name} must be a number above 0, such as 0.1, not {value!r}.")
    return number


def choice(name: str, options: tuple[str, ...]) -> str:
    """One of `options`, in any case; the first is the default."""
    value = text(name, options[0]).upper()
    if value not in options:
        raise ImproperlyConfigured(f"{name} must be one of {', '.join(options)}.")
    return value


def url(name: str, schemes: tuple[str, ...]) -> str:
    """The URL without its trailing slash, or "". Errors omit it: it may hold a password."""
    value = text(name).rstrip("/")
    if not value:
        return ""
    try:
        parts = urlsplit(value)
        valid = parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid or re.search(r"\s", value):
        raise ImproperlyConfigured(f"{name} must be a URL that starts with {schemes[0]}://.")
    return value


def tiles_url(name: str, default: str) -> str:
    """A map tile URL template. Unlike the other settings, set but empty is not the default."""
    if name not in os.environ:
        return default
    value = url(name, ("https", "http"))
    if value and not all(part in value for part in ("{z}", "{x}", "{y}")):
        raise ImproperlyConfigured(f"{name} must hold {{z}}, {{x}} and {{y}}, or be empty.")
    if set(re.findall(r"\{(.*?)\}", value)) - set("zxysr"):
        raise ImproperlyConfigured(f"{name} may hold only {{z}}, {{x}}, {{y}}, {{s}} and {{r}}.")
    return value


def bot_token(name: str) -> str:
    value = text(name)
    if value and not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", value):
        raise ImproperlyConfigured(
            f"{name} is not a bot token: copy it whole from @BotFather (digits, a colon, a key)."
        )
    return value


def bearer_token(name: str) -> str:
    """A secret that fits an Authorization header and is too long to guess, or ""."""
    value = text(name)
    if value and not re.fullmatch(r"[A-Za-z0-9._~+/-]{16,}=*", value):
        raise ImproperlyConfigured(
            f"{name} must be 16 or more letters and digits, as from `openssl rand -hex 32`."
        )
    return value


def time_zone(name: str, default: str) -> str:
    value = text(name, default)
    try:
        zoneinfo.ZoneInfo(value)
    except (KeyError, ValueError, OSError):
        raise ImproperlyConfigured(
            f"{name} must be a time zone such as Europe/Madrid, not {value!r}."
        ) from None
    return value


def directory(name: str, default: str) -> Path:
    path = Path(text(name, default)).expanduser().resolve()
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise ImproperlyConfigured(f"{name}: cannot create {path}: {error.strerror}.") from None
    if not os.access(path, os.W_OK):
        raise ImproperlyConfigured(f"{name}: cannot write to {path}.")
    return path


def database(name: str, default_file: Path) -> dict[str, Any]:
    value = text(name)
    if not value:
        return {"ENGINE": SQLITE, "NAME": str(default_file)}
    try:
        with warnings.catch_warnings(action="ignore"):
            parsed: dict[str, Any] = environ.Env.db_url_config(value)
    except (ValueError, ImproperlyConfigured):
        parsed = {}
    if parsed.get("ENGINE") not in {SQLITE, POSTGRESQL} or parsed["NAME"] in {"", ":memory:"}:
        raise ImproperlyConfigured(f"{name} must look like postgres://user:password@host/database.")
    return parsed


def storage(backend_name: str, options_name: str) -> dict[str, Any]:
    """An entry for Django's STORAGES. Errors omit the options: they may hold a key."""
    backend = text(backend_name, "django.core.files.storage.FileSystemStorage")
    if "." not in backend.strip(".") or not importlib.util.find_spec(backend.partition(".")[0]):
        raise ImproperlyConfigured(f"{backend_name} must name an installed class, not {backend!r}.")
    try:
        options = json.loads(text(options_name, "{}"))
    except ValueError:
        options = None
    if not isinstance(options, dict):
        raise ImproperlyConfigured(f"{options_name} must be a JSON object.")
    return {"BACKEND": backend, "OPTIONS": options}


def stored_secret(path: Path) -> str:
    """The secret kept in `path`, made on first use."""
    if not path.exists():
        # Linking a finished file is atomic, so processes that start together agree on one.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft:
            draft.write(secrets.token_urlsafe(50))
            draft.flush()
            try:
                os.link(draft.name, path)
            except FileExistsError:
                return path.read_text().strip()
    return path.read_text().strip()
