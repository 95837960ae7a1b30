from django.conf import settings


def redact(text: str) -> str:
    """`text` without the bot token's secret half, whether or not its colon is URL-encoded."""
    _, _, secret = settings.TELEGRAM_BOT_TOKEN.partition(":")
    if not secret:
        return text
    return text.replace(f":{secret}", ":<token>").replace(f"%3A{secret}", ":<token>")
