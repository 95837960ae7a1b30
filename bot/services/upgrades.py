"""A group becomes a supergroup, with a new chat id. We may hear of it four times, in any order."""

from datetime import datetime

from django.db import IntegrityError, transaction
from django.db.models import Model

from bot import locks, signals
from bot.models import Group, Lane, Outgoing


def upgrade(*, old_id: int, new_id: int, now: datetime) -> None:
    """Move a group and its waiting messages to the new chat id. A repeat moves only messages."""
    # A new chat id also holds up inserts that refer to the group, so the game is locked first.
    both = locks.locked_groups().filter(chat_id__in=[old_id, new_id], chat_id__lt=0).order_by("pk")
    groups = {each.chat_id: locks.lock_group_and_game(each.pk) for each in both}
    _readdress(old_id, new_id)
    group = groups.get(old_id)
    if not group or old_id == new_id:
        return
    if twin := groups.get(new_id):
        _absorb(twin, into=group)
    group.chat_id, group.former_chat_id = new_id, old_id
    group.is_supergroup = group.bot_is_member = True
    group.save()
    signals.group_upgraded.send(Group, group=group, now=now)


def _readdress(old_id: int, new_id: int) -> None:
    pending = Outgoing.objects.filter(chat_id=old_id, state=Outgoing.State.PENDING)
    # The new chat numbers its messages afresh, so an old number would name a stranger's.
    pending.filter(message_id__isnull=False).update(state=Outgoing.State.DROPPED, params={})
    for row in pending.exclude(lane=Lane.ANSWER):
        row.chat_id = new_id
        row.params.pop("reply_parameters", None)
        row.save(update_fields=["chat_id", "params"])


def _absorb(twin: Group, *, into: Group) -> None:
    """Fold in the row made for updates from the new chat that overtook the notice."""
    into.introduced |= twin.introduced
    into.approved |= twin.approved
    if twin.bot_is_admin:
        into.bot_is_admin, into.bot_may_delete = True, twin.bot_may_delete
    for relation in Group._meta.related_objects:
        model: type[Model] = relation.related_model
        field = relation.field.name
        for pk in model._default_manager.filter(**{field: twin}).values_list("pk", flat=True):
            try:
                with transaction.atomic():
                    model._default_manager.filter(pk=pk).update(**{field: into})
            except IntegrityError:
                continue  # the group has its like already; this one goes with the twin
    twin.delete()
