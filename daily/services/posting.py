"""Getting a photo to its group, and keeping its message up to date. The plan comes locked."""

from datetime import datetime

from bot import outbox
from bot.models import Lane, Player
from daily import disclosure, selectors
from daily.messages import morning as messages
from daily.models import DailyPhoto, Plan
from daily.rules.calendar import Slot
from daily.services import drawing
from games.messages import rounds


def post(plan: Plan, slot: Slot, now: datetime) -> bool:
    """Draw a photo and queue it for the group. False if there is none to post."""
    plan.last_day = max(slot.day, plan.last_day or slot.day)
    daily = drawing.next_photo(plan, slot, now)
    if not daily:
        return False
    caption, buttons = messages.notice(disclosure.view_of(daily))
    then = outbox.Then("daily.tasks.photo_delivered", daily.pk)
    daily.photo_message = row = outbox.send_photo(
        daily.address, stored_as=daily.stored_photo, caption=caption, buttons=buttons, then=then
    )
    row.expires_at = daily.closes_at
    row.save(update_fields=["expires_at"])
    daily.save(update_fields=["photo_message"])
    return True


def open_guesses(daily: DailyPhoto, message_id: int) -> None:
    view = disclosure.view_of(daily)
    title, subtitle = rounds.sighting(view)
    daily.state, daily.message_id = DailyPhoto.State.OPEN, message_id
    daily.sighting_message = outbox.send_pin(
        daily.address.silently(),
        lat=view.sighting.lat,
        lon=view.sighting.lon,
        title=title,
        subtitle=subtitle,
    )
    daily.save()
    insiders = Player.objects.filter(pk__in=selectors.insider_ids(daily))
    for player in insiders.filter(memberships__group=daily.group, memberships__present=True):
        outbox.tell(player, messages.you_sit_out(view), lane=Lane.BULK, expires_at=daily.closes_at)


def refresh(daily: DailyPhoto) -> None:
    if daily.message_id:
        text, buttons = messages.notice(disclosure.view_of(daily))
        edit = outbox.edit_message if daily.upgraded else outbox.edit_caption
        edit(daily.group.chat_id, daily.message_id, text, buttons=buttons)


def follow_upgrade(plan: Plan) -> None:
    """Post an open photo's notice again in the upgraded chat.

    The new chat numbers its messages afresh, and the old one's buttons are dead.
    """
    plan.group.dailies.update(message_id=None, sighting_message=None)
    daily = selectors.current(plan.group)
    if daily and daily.state == DailyPhoto.State.OPEN:
        daily.upgraded = True
        daily.save(update_fields=["upgraded"])
        text, buttons = messages.notice(disclosure.view_of(daily))
        then = outbox.Then("daily.tasks.notice_delivered", daily.pk)
        outbox.send(daily.address.silently(), text, buttons=buttons, then=then)
