"""One summary for an album.

Telegram does not mark an album's last file. So the summary goes out when none of those that have
come is still queued, and is rewritten if another follows.
"""

from bot import outbox
from bot.keyboards import Keyboard
from bot.models import Player
from photobank import selectors
from photobank.messages import albums as messages
from photobank.models import Upload


def report(upload: Upload) -> None:
    """Send or rewrite an album's summary, if none of its files is still waiting to be judged."""
    uploads = list(selectors.album_of(upload).select_for_update(of=["self"]))
    if any(each.state == Upload.State.QUEUED for each in uploads):
        return
    text, buttons = summary(upload)
    if sent := next((each.summary for each in uploads if each.summary), None):
        outbox.edit(sent, text, buttons=buttons)
        return
    to_sender = outbox.private(upload.player, reply_to=uploads[0].message_id)
    sent = outbox.send(to_sender, text, buttons=buttons)
    Upload.objects.filter(pk=upload.pk).update(summary=sent)


def summary(upload: Upload) -> tuple[str, Keyboard]:
    assert upload.group
    uploads = list(selectors.album_of(upload).select_related("photo"))
    return messages.summary(upload.group, uploads, selectors.share(upload.group, upload.player))


def summed_up_in(player: Player, message_id: int) -> Upload | None:
    """A file of the album whose summary that message is, if it is one."""
    return player.uploads.filter(summary__message_id=message_id).first()
