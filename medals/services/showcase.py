"""The few medals that a player shows on their profile."""

from bot.context import Refusal, StaleButton
from bot.models import Group, Player
from medals.catalogue import BY_KEY
from medals.messages import showcase as messages
from medals.models import SHOWCASE_SIZE


def place(group: Group, player: Player, key: str, *, shown: bool) -> None:
    """Put a medal in the player's showcase, or take it out.

    A button says which way it goes, so pressing it twice is the same as once.
    """
    grants = group.medal_grants.filter(player=player)
    # Locking them all keeps two quick presses from taking the same slot.
    slots = dict(grants.select_for_update().order_by("pk").values_list("key", "showcase_slot"))
    if key not in slots or key not in BY_KEY:
        raise StaleButton
    if not shown:
        grants.filter(key=key).update(showcase_slot=None)
    elif slots[key] is None:
        taken = {slot for other, slot in slots.items() if other in BY_KEY}
        free = [slot for slot in range(SHOWCASE_SIZE) if slot not in taken]
        if not free:
            raise Refusal(messages.is_full())
        # A medal that has left the catalogue may still be in it.
        grants.filter(showcase_slot=free[0]).update(showcase_slot=None)
        grants.filter(key=key).update(showcase_slot=free[0])
