"""An administrator's decisions, each committed together with its entry in the audit log."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from backoffice.access import Visitor
from backoffice.models import Action, AuditEntry
from backoffice.selectors import bank
from bot import locks
from bot.context import Refusal
from bot.models import Group, Player
from daily import selectors as dailies
from games.services import settings
from photobank.models import Photo
from photobank.services import moderation


@dataclass(frozen=True)
class Moderation:
    """Someone at work on a group. The bulk actions return how many photos they applied to."""

    visitor: Visitor
    group: Group
    now: datetime

    @transaction.atomic
    def look(self, keys: Collection[str]) -> int:
        cards = bank.cards(self.group, self._photos(keys), self.visitor)
        return self._log(Action.LOOK, [card.pk for card in cards if card.is_blurred])

    @transaction.atomic
    def remove(self, keys: Collection[str], reason: str) -> int:
        photos = moderation.remove(
            group=self.group, ids=self._lock(keys), reason=reason, now=self.now
        )
        return self._log(Action.REMOVE, [photo.pk for photo in photos], reason=reason)

    @transaction.atomic
    def restore(self, keys: Collection[str]) -> int:
        photos = moderation.restore(group=self.group, ids=self._lock(keys), now=self.now)
        return self._log(Action.RESTORE, [photo.pk for photo in photos])

    @transaction.atomic
    def return_to_bank(self, keys: Collection[str]) -> int:
        asked = self._lock(keys)
        ids = list(bank.returnable(self.group).filter(pk__in=asked).values_list("pk", flat=True))
        photos = moderation.return_to_bank(group=self.group, ids=ids, now=self.now)
        return self._log(Action.RETURN, [photo.pk for photo in photos])

    @transaction.atomic
    def reveal(self, key: str) -> None:
        player = self.visitor.player
        if not player:
            raise Refusal(_("To reveal a position, sign in with /panel: I need to know who knows."))
        # A new game or daily photo waits for this lock, so its draw cannot miss the new insider.
        locks.lock_group(self.group.pk)
        if bank.is_playing(self.group):
            raise Refusal(_("The group is playing. You can reveal it when the game is over."))
        if dailies.in_play().filter(group=self.group, photo__key=key).exists():
            raise Refusal(_("That is the photo of the day. Everyone will know at its reveal."))
        for card in bank.cards(self.group, self._photos([key]), self.visitor):
            if card.can_be_revealed:
                self.group.photos.get(pk=card.pk).revealed_to.add(player)
                self._log(Action.REVEAL, [card.pk])

    @transaction.atomic
    def set_barred(self, player: Player, *, barred: bool) -> None:
        if moderation.set_barred(group=self.group, player=player, barred=barred):
            self._entry(Action.BAR if barred else Action.UNBAR, member=player).save()

    @transaction.atomic
    def change_settings(self, values: Mapping[str, object]) -> None:
        for name, value in values.items():
            settings.change(self.group, name, value, now=self.now)
        if values:
            self._entry(Action.SETTINGS, data={"settings": dict(values)}).save()

    def _photos(self, keys: Collection[str]) -> QuerySet[Photo]:
        return self.group.photos.filter(key__in=keys).order_by("key")

    def _lock(self, keys: Collection[str]) -> list[int]:
        locks.lock_group_and_game(self.group.pk)
        return list(self._photos(keys).values_list("pk", flat=True))

    def _log(self, action: Action, photo_ids: Iterable[int], **data: str) -> int:
        entries = [self._entry(action, photo_id=pk, data=data) for pk in photo_ids]
        return len(AuditEntry.objects.bulk_create(entries))

    def _entry(self, action: Action, **about: object) -> AuditEntry:
        actor = self.visitor.user
        return AuditEntry(at=self.now, action=action, actor=actor, group=self.group, **about)
