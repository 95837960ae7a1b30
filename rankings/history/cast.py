"""A group and players that exist nowhere in Telegram."""

import itertools

from django.db.models import Max

from bot.models import Group, Membership, Player

# Telegram's ids have at most 52 bits, so these are nobody's.
FIRST_ID = 2**53
CODE_NAMES = (
    *("Lince", "Búho", "Zorro", "Nutria", "Halcón", "Tejón", "Garza", "Puma", "Cóndor", "Iguana"),
    *(
        "Jaguar",
        "Llama",
        "Tucán",
        "Erizo",
        "Delfín",
        "Coyote",
        "Ñandú",
        "Gacela",
        "Quetzal",
        "Orca",
    ),
)


def new_group(*, players: int, title: str = "Demo", time_zone: str | None = None) -> Group:
    """Make a group of made-up players.

    The bot counts as absent from it, so nothing is ever sent there.
    """
    chat_id = -FIRST_ID - Group.objects.aggregate(last=Max("pk", default=0))["last"]
    group = Group(chat_id=chat_id, title=title, bot_is_member=False)
    group.time_zone = time_zone or group.time_zone
    group.save()

    first_id = FIRST_ID + Player.objects.aggregate(last=Max("pk", default=0))["last"]
    names = (f"{name} {n}" if n > 1 else name for n in itertools.count(1) for name in CODE_NAMES)
    people = Player.objects.bulk_create(
        Player(telegram_id=first_id + index, name=next(names)) for index in range(players)
    )
    Membership.objects.bulk_create(Membership(group=group, player=each) for each in people)
    return group
