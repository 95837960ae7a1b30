"""A group's daily photos, as its administrators may see them. They are playing too."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from django.utils.translation import get_language, pgettext_lazy

from backoffice.selectors import bank
from daily import disclosure
from daily.models import DailyPhoto
from geo import atlas

STATES = {
    DailyPhoto.State.SENDING.value: pgettext_lazy("daily photo", "On its way"),
    DailyPhoto.State.OPEN.value: pgettext_lazy("daily photo", "Open"),
    DailyPhoto.State.REVEALED.value: pgettext_lazy("daily photo", "Revealed"),
    DailyPhoto.State.VOID.value: pgettext_lazy("daily photo", "Void"),
}


@dataclass(frozen=True)
class Line:
    day: date
    state: str
    guessers: int
    place: str = ""
    source: str = ""
    photo_key: str = ""


def lines(dailies: Iterable[DailyPhoto]) -> list[Line]:
    """A table line for each daily photo.

    Its answer shows from the reveal, and until its photo returns to the bank.
    """
    rows = list(dailies)
    public = bank.public([each.photo_id for each in rows if each.photo_id])

    def line(daily: DailyPhoto) -> Line:
        known = daily.day, str(STATES[daily.state]), disclosure.guessers(daily)
        if daily.state != DailyPhoto.State.REVEALED or (
            daily.photo and daily.photo_id not in public
        ):
            return Line(*known)
        place = atlas.place_label(daily.point, get_language() or daily.group.language)
        source = daily.source.name if daily.source else ""
        return Line(*known, place, source, daily.photo.key if daily.photo else "")

    return [line(each) for each in rows]
