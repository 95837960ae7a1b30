from collections.abc import Mapping

from django.utils.translation import gettext as _

from bot.models import Group
from bot.text import fill, lines
from games.models import Participant


def explained() -> str:
    return fill(
        _(
            "🔒 <b>Secret classic</b>: I delete each guess at once. "
            "You can also send them to me in private."
        )
    )


def cannot_delete() -> str:
    return _("🔓 I may not delete messages here, so we play plain classic, with guesses in sight.")


def with_count(announcement: str, counts: Mapping[Participant, int]) -> str:
    total = _("🔒 Guesses received: {count}").format(count=sum(counts.values()))
    each = ", ".join(f"{seat.name} {count}" for seat, count in counts.items())
    return lines(announcement, f"{total} ({each})" if each else total)


def guess_label(group: Group) -> str:
    return _("A guess in «{group}»").format(group=group.title)


def round_is_over() -> str:
    return _("Too late: that round is over.")
