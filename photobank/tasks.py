"""Jobs for the slow cluster."""

import logging

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import F
from django.utils import timezone, translation

from bot import outbox, questions
from bot.durations import Clock
from bot.messages import bank_button
from bot.models import Group, Player
from photobank import imaging
from photobank.messages import conversation, refusals
from photobank.models import Upload
from photobank.services import admission

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 3


def take_in(upload_id: int, *, clock: Clock = timezone.now) -> None:
    queued = Upload.objects.filter(pk=upload_id, state=Upload.State.QUEUED)
    # Counted beforehand: a file that kills its worker would otherwise be retried for ever.
    queued.update(attempts=F("attempts") + 1)
    upload = queued.select_related("player", "group").first()
    if not upload or not upload.group:
        return
    with translation.override(upload.group.language):
        try:
            if upload.attempts > MOST_ATTEMPTS:
                raise admission.Refused(refusals.fault(imaging.Fault.DAMAGED))
            admission.admit(upload, upload.group, now=clock())
        except admission.Refused as refusal:
            admission.refuse(upload, refusal, now=clock())
        except (OperationalError, InterfaceError):
            raise  # django-q runs the job again
        except Exception:
            logger.exception("%s could not be taken in", upload)
            admission.refuse(upload, admission.Refused(refusals.our_fault()), now=clock())


def screen_group_file(
    posted: outbox.Address, file_id: str, player_id: int | None, *, clock: Clock = timezone.now
) -> None:
    """Delete a file that was posted in a group, if it gives away where it was taken."""
    try:
        data = questions.download(file_id, max_bytes=imaging.MAX_BYTES)
    except questions.DownloadError as error:
        logger.warning("A file in chat %s was not screened: %r", posted.chat_id, error)
        return
    group = Group.objects.filter(chat_id=posted.chat_id).first()
    if not group or not posted.reply_to or not imaging.inspect(data).point:
        return
    sender = Player.objects.filter(pk=player_id or 0, reachable=True).first()
    with transaction.atomic(), translation.override(group.language):
        if group.bot_may_delete:
            outbox.delete(posted.chat_id, posted.reply_to)
        text = conversation.posted_in_group(group)
        if sender:
            outbox.tell(sender, text)
        else:
            outbox.send(
                outbox.Address(posted.chat_id, posted.topic), text, buttons=[[bank_button(group)]]
            )
