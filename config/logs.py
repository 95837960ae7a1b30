import logging

from bot.redaction import redact


class RedactingFormatter(logging.Formatter):
    """Hides the bot token, which is part of every Bot API URL, in tracebacks too."""

    def format(self, record: logging.LogRecord) -> str:
        return redact(super().format(record))
