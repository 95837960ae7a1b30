from urllib.parse import quote_plus

from django.conf import settings


def redact(text: str) -> str:
    """`text` without the metrics token or the bot token's secret half, URL-encoded or not."""
    if settings.METRICS_TOKEN:
        for form in (settings.METRICS_TOKEN, quote_plus(settings.METRICS_TOKEN)):
            text = text.replace(form, "<token>")
    _, _, secret = settings.TELEGRAM_BOT_TOKEN.partition(":")
    if not secret:
        return text
    return text.replace(f":{secret}", ":<token>").replace(f"%3A{secret}", ":<token>")
