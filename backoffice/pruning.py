from datetime import datetime

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session

from backoffice.models import SignInLink
from bot.pruning import delete_in_batches


def prune(now: datetime) -> None:
    delete_in_batches(SignInLink.objects.filter(expires_at__lte=now))
    delete_in_batches(Session.objects.filter(expire_date__lte=now))
    forgiven = now - settings.AXES_COOLOFF_TIME
    delete_in_batches(AccessAttempt.objects.filter(attempt_time__lt=forgiven))
