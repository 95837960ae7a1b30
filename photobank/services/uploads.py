"""A file's way from the private chat to the queue: which bank, and where it was taken."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from bot import jobs, outbox
from bot import selectors as people
from bot.context import Refusal, StaleButton
from bot.models import Group, Player
from bot.text import storable
from bot.updates import Document, Message
from geo.points import Point
from photobank import imaging, selectors
from photobank.messages import conversation, refusals
from photobank.models import Upload

State = Upload.State


def receive_file(*, player: Player, message: Message, file: Document, now: datetime) -> None:
    to_sender = outbox.private(player, reply_to=message.message_id)
    # In an album it is refused in its turn, so that the summary tells of it.
    if file.file_size > imaging.MAX_BYTES and not message.media_group_id:
        outbox.send(to_sender, refusals.fault(imaging.Fault.TOO_HEAVY))
        return
    # An album comes as separate messages. Its first file's question speaks for all of them.
    first = _album(player, message).exclude(file_id="").first()
    upload = Upload.objects.create(
        player=player,
        state=State.NEEDS_GROUP,
        changed_at=now,
        message_id=message.message_id,
        album=message.media_group_id,
        file_id=file.file_id,
        file_name=storable(file.file_name, 40),
        compressed=bool(message.photo),
    )
    if first and first.group:
        _queue(upload, first.group, now)
    elif first:
        Upload.objects.filter(pk=upload.pk).update(state=first.state)
    elif not _find_bank([upload], player, now):
        left = player.memberships.filter(present=False, group__bot_is_member=True).last()
        text = refusals.not_a_member(left.group) if left else conversation.needs_group()
        outbox.send(to_sender, text)


def receive_compressed(*, player: Player, message: Message, now: datetime) -> None:
    """Receive a compressed photo.

    It has lost its position, so it goes the way of a file with none.
    """
    largest = max(message.photo, key=lambda size: size.width)
    receive_file(player=player, message=message, file=Document(file_id=largest.file_id), now=now)


refuse_compressed = receive_compressed  # its released name


def resume(*, player: Player, now: datetime) -> None:
    """Take up the files that came before we knew any group of theirs."""
    if waiting := list(selectors.open_uploads(player, State.NEEDS_GROUP, now=now)):
        _find_bank(waiting, player, now)


def choose_bank(*, player: Player, upload_id: int, group_id: int, now: datetime) -> Group:
    choosing = selectors.open_uploads(player, State.CHOOSING, now=now).select_for_update()
    upload = choosing.filter(pk=upload_id).first()
    group = next((group for group in people.groups_of(player) if group.pk == group_id), None)
    if not upload or not group:
        raise StaleButton
    for chosen in choosing.filter(album=upload.album) if upload.album else [upload]:
        _queue(chosen, group, now)
    return group


def pick(*, player: Player, upload_id: int, now: datetime) -> Upload:
    """Make the next pin be for this file, whatever others are on offer. It undoes a discard."""
    upload = _offer(player, upload_id, now, State.DISCARDED)
    player.uploads.filter(state=State.PICKED).update(state=State.OFFERED)
    Upload.objects.filter(pk=upload.pk).update(state=State.PICKED, changed_at=now)
    return upload


def discard(*, player: Player, upload_id: int, now: datetime) -> None:
    upload = _offer(player, upload_id, now, State.DISCARDED)
    Upload.objects.filter(pk=upload.pk).update(state=State.DISCARDED, changed_at=now)


def place(*, player: Player, upload_id: int, point: Point, now: datetime) -> None:
    upload = _offer(player, upload_id, now)
    assert upload.group
    if not upload.group.hand_placed_photos:
        raise Refusal(_("This group no longer takes photos placed by hand."))
    upload.pin_lat, upload.pin_lon = point.lat, point.lon
    _queue(upload, upload.group, now)


def _offer(player: Player, upload_id: int, now: datetime, *also: Upload.State) -> Upload:
    offers = selectors.open_uploads(player, State.OFFERED, State.PICKED, *also, now=now)
    if upload := offers.select_for_update().filter(pk=upload_id).first():
        return upload
    raise StaleButton


def _album(player: Player, message: Message) -> QuerySet[Upload]:
    if not message.media_group_id:
        return Upload.objects.none()
    return player.uploads.filter(album=message.media_group_id).order_by("pk")


def _find_bank(uploads: list[Upload], player: Player, now: datetime) -> bool:
    groups = people.groups_of(player)
    asked_albums = set()
    for upload in uploads if groups else ():
        if len(groups) == 1:
            _queue(upload, groups[0], now)
            continue
        Upload.objects.filter(pk=upload.pk).update(state=State.CHOOSING, changed_at=now)
        if not upload.album or upload.album not in asked_albums:
            asked_albums.add(upload.album)
            text, buttons = conversation.which_bank(upload, groups)
            outbox.send(outbox.private(player, reply_to=upload.message_id), text, buttons=buttons)
    return bool(groups)


def _queue(upload: Upload, group: Group, now: datetime) -> None:
    upload.group, upload.state, upload.changed_at, upload.attempts = group, State.QUEUED, now, 0
    upload.save()
    jobs.run_in_turn(
        "photobank.tasks.take_in", upload.pk, lane=jobs.UPLOADS, turn_of=upload.player_id
    )
