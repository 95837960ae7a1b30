import asyncio
import json
import logging
import os
from datetime import UTC, datetime

from bot.redaction import redact


class RedactingFormatter(logging.Formatter):
    """Hides the tokens, in tracebacks too: the bot's is part of every Bot API URL."""

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))


class JsonFormatter(logging.Formatter):
    """One object a line, for a log collector."""

    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "part": os.environ.get("TOPOS_PART", ""),
            "logger": record.name,
            "message": record.getMessage(),
        }
        if record.exc_info:
            entry["traceback"] = self.formatException(record.exc_info)
        return redact(json.dumps(entry, ensure_ascii=False))


class WithoutCancellations(logging.Filter):
    """Drops the error that Python 3.14's asyncio logs when a visitor leaves in mid-request."""

    def filter(self, record: logging.LogRecord) -> bool:
        return not (record.exc_info and record.exc_info[0] is asyncio.CancelledError)
