"""The project's own settings, on a scratch folder and deaf to the developer's environment."""

import atexit
import os
import shutil
import tempfile

_data_dir = tempfile.mkdtemp(prefix="topos-test-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)

for _name in ("DEBUG", "DATABASE_URL", "PUBLIC_URL", "REDIS_URL", "TIME_SCALE", "TIME_ZONE"):
    os.environ.pop(_name, None)
os.environ |= {
    "DATA_DIR": _data_dir,
    "TELEGRAM_BOT_TOKEN": "4242:test-token-Zq8x",
    "TELEGRAM_API_URL": "http://127.0.0.1:9",
}

from config.settings import *  # noqa: E402, F403
from config.settings import DATABASES  # noqa: E402

# A file, as in production: threads then have connections of their own, and really contend.
DATABASES["default"]["TEST"] = {"NAME": f"{_data_dir}/test.sqlite3"}
