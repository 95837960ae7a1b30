"""Settings. docs/settings.md describes those that come from the environment."""

import hashlib
import sys
from datetime import timedelta
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from config import environment

# Holds templates/, static/ and fixtures/: the checkout, or a folder that the wheel brings.
_package = Path(__file__).resolve().parent
BASE_DIR = _package / "assets" if (_package / "assets").is_dir() else _package.parent
DATA_DIR = environment.directory("DATA_DIR", "data")
DEBUG = environment.flag("DEBUG")
SECRET_KEY = environment.text("SECRET_KEY") or environment.stored_secret(DATA_DIR / "secret_key")
TELEGRAM_MESSAGES_PER_SECOND = environment.positive_number("TELEGRAM_MESSAGES_PER_SECOND", 30)
TIME_SCALE = environment.positive_number("TIME_SCALE", 1)
REDIS_URL = environment.url("REDIS_URL", ("redis", "rediss"))
METRICS_TOKEN = environment.bearer_token("METRICS_TOKEN")

# Telegram

TELEGRAM_BOT_TOKEN = environment.bot_token("TELEGRAM_BOT_TOKEN")
TELEGRAM_API_URL = environment.url("TELEGRAM_API_URL", ("https", "http"))
# Telegram itself delivers webhooks over HTTPS only.
_https_only = TELEGRAM_BOT_TOKEN and not TELEGRAM_API_URL
PUBLIC_URL = environment.url("PUBLIC_URL", ("https",) if _https_only else ("https", "http"))
# Where the parts of one `serve` reach its web server; `serve` sets it for them.
LOCAL_URL = environment.text("TOPOS_LOCAL_URL", "http://127.0.0.1:8000")

PLAYGROUND = not TELEGRAM_BOT_TOKEN and not PUBLIC_URL
PLAYGROUND_API_PATH = "/playground/api"
if PLAYGROUND:
    TELEGRAM_BOT_TOKEN = "1:" + hashlib.sha256(f"playground{SECRET_KEY}".encode()).hexdigest()
    TELEGRAM_API_URL = LOCAL_URL + PLAYGROUND_API_PATH
TELEGRAM_API_URL = TELEGRAM_API_URL or "https://api.telegram.org"
# The playground's group is the operator's own.
APPROVE_GROUPS = environment.flag("APPROVE_GROUPS") and not PLAYGROUND
# Empty means long polling.
WEBHOOK_ROOT = LOCAL_URL if PLAYGROUND else PUBLIC_URL
# The map's streets. Empty means the bundled outlines alone.
MAP_TILES_URL = environment.tiles_url(
    "MAP_TILES_URL", "https://tile.openstreetmap.org/{z}/{x}/{y}.png"
)
MAP_TILES_CREDIT = environment.text("MAP_TILES_CREDIT")

# Web

# Without a public address, friends on the same network come by whatever name the machine has.
ALLOWED_HOSTS = (
    [urlsplit(PUBLIC_URL).hostname, urlsplit(LOCAL_URL).hostname, "localhost", "127.0.0.1", "[::1]"]
    if PUBLIC_URL
    else ["*"]
)

# Serving HTTPS takes a proxy in front. It must overwrite X-Forwarded-For and X-Forwarded-Proto.
HTTPS = PUBLIC_URL.startswith("https://")
BEHIND_PROXY = environment.flag("BEHIND_PROXY", default=HTTPS)
if BEHIND_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if HTTPS:
    CSRF_TRUSTED_ORIGINS = [f"https://{urlsplit(PUBLIC_URL).netloc}"]
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^metrics$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # Binding other subdomains, or browsers' preload lists, is for the domain's owner to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

ROOT_URLCONF = "config.urls"
ASGI_APPLICATION = "config.asgi.application"

INSTALLED_APPS = [
    "config",
    "bot",
    "geo",
    "photobank",
    "games",
    "roles",
    "medals",
    "daily",
    "rankings",
    "miniapp",
    "tomapan",
    "playground",
    "backoffice",
    # Without discovery, so that no library's own pages appear: django-q's show jobs' arguments.
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_q",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "config.compression.CompressionMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "config.languages.language_middleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "axes.middleware.AxesMiddleware",
]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Static files are served from where they are, so there is no collecting step to forget.
STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
SERVESTATIC_USE_FINDERS = True

CHANNEL_LAYERS: dict[str, Any] = {"default": {"BACKEND": "tomapan.layers.InMemoryLayer"}}

# Signing in to the back office

SESSION_COOKIE_AGE = 12 * 3600
SESSION_COOKIE_PATH = "/admin/"
MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
_validators = "django.contrib.auth.password_validation"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"{_validators}.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": f"{_validators}.UserAttributeSimilarityValidator"},
    {"NAME": f"{_validators}.CommonPasswordValidator"},
    {"NAME": f"{_validators}.NumericPasswordValidator"},
]
# By address alone: locking a name would let anyone keep its owner out.
AXES_LOCKOUT_PARAMETERS = ["ip_address"]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_LOCKOUT_TEMPLATE = "backoffice/locked_out.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False
AXES_VERBOSE = False

# Storage

_database = environment.database("DATABASE_URL", DATA_DIR / "topos.sqlite3")
_database |= {"CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True}
if _database["ENGINE"] == environment.SQLITE:
    _database["OPTIONS"] = {
        # A deferred transaction that starts by reading fails at once if another process writes.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL",
    }
elif environment.text("TOPOS_PART") == "web":
    # Only daphne gains from a pool, and django-q's forked workers would corrupt one.
    # The writer threads each keep a connection for good, so it must be well above their number.
    _pool = {"pool": {"min_size": 2, "max_size": 16}}
    _database |= {"CONN_MAX_AGE": 0, "OPTIONS": _database.get("OPTIONS", {}) | _pool}
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
MEDIA_ROOT = DATA_DIR / "media"
STORAGES = {
    "default": environment.storage("STORAGE_BACKEND", "STORAGE_OPTIONS"),
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"},
}

if REDIS_URL:
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}
    }
    # The other Redis layer times out when idle, and does not survive a restart of Redis.
    CHANNEL_LAYERS["default"] = {
        "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
        "CONFIG": {"hosts": [REDIS_URL]},
    }

# Background work: deadlines on one cluster, slow work on another, so that neither waits.

Q_CLUSTER: dict[str, Any] = {
    "name": "deadlines",
    "orm": "default",
    "broker_class": "config.brokers.PunctualBroker",
    "scheduler": False,
    "poll": 0.5,
    "bulk": 10,
    "workers": 1,
    "queue_limit": 100,
    "recycle": 100_000,
    "timeout": 30,
    "retry": 40,
    "max_attempts": 3,
    "save_limit": -1,
    "catch_up": False,
    "ALT_CLUSTERS": {
        "slow": {
            "broker_class": "config.lanes.LanesBroker",
            # One for each of its two lanes, and one that no number of files can take.
            "workers": 3,
            "poll": 0.5,
            "bulk": 1,
            "queue_limit": 1,
            # A big export leaves a worker large; a fresh one gives the memory back.
            # macOS counts it in bytes, and Linux in kilobytes.
            "max_rss": 400_000 * (1024 if sys.platform == "darwin" else 1),
            "timeout": 85,
            "retry": 90,
        }
    },
}

# Languages

LANGUAGE_CODE = "es"
LANGUAGES = [("es", "Español"), ("en", "English"), ("ro", "Română")]
TIME_ZONE = environment.time_zone("TIME_ZONE", "UTC")
USE_TZ = True

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "TEXT": {
            "()": "config.logs.RedactingFormatter",
            "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        },
        "JSON": {"()": "config.logs.JsonFormatter"},
    },
    "filters": {"cancellations": {"()": "config.logs.WithoutCancellations"}},
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": environment.choice("LOG_FORMAT", ("TEXT", "JSON")),
        }
    },
    "root": {
        "handlers": ["console"],
        "level": environment.choice("LOG_LEVEL", ("INFO", "DEBUG", "WARNING", "ERROR")),
    },
    "loggers": {
        "django": {"handlers": [], "level": "INFO"},
        # A 404 or a stale form is no news, and its path may be a secret.
        **{name: {"level": "ERROR"} for name in ("django.request", "django.security.csrf")},
        "asyncio": {"filters": ["cancellations"]},
        "axes": {"level": "WARNING"},
        "django-q": {"level": "WARNING"},
        # These log every request, with its URL or its text.
        **{name: {"level": "WARNING"} for name in ("daphne", "httpcore", "httpx", "telegram")},
        "uvicorn": {"level": "WARNING"},
        **{name: {"level": "ERROR"} for name in ("exifread", "PIL")},
    },
}
