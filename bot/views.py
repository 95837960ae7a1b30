import hashlib
import hmac

from django.conf import settings
from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from bot import intake, writer

WEBHOOK_PATH = "/telegram/webhook/"


def webhook_secret() -> str:
    """The secret that Telegram sends with each update.

    It follows from the token, so that every process on every machine agrees on it.
    """
    return hmac.new(settings.TELEGRAM_BOT_TOKEN.encode(), b"webhook", hashlib.sha256).hexdigest()


@csrf_exempt
@require_POST
async def webhook(request: HttpRequest) -> HttpResponse:
    arrived_at = timezone.now()
    offered = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
    if not settings.TELEGRAM_BOT_TOKEN or not constant_time_compare(offered, webhook_secret()):
        return HttpResponse(status=403)
    try:
        payload = request.body
    except RequestDataTooBig:
        payload = b""  # no update is that large; it is logged as malformed
    try:
        await intake.receive(payload, now=arrived_at, write=writer.shared())
    except intake.TryAgainError:
        return HttpResponse(status=503)
    return HttpResponse()
