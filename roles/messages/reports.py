"""A report in words. Its truth is not known here, so it cannot show."""

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from geo import atlas
from roles.rules.reports import Content, Kind

DIRECTIONS = {
    0: gettext_lazy("north"),
    45: gettext_lazy("north-east"),
    90: gettext_lazy("east"),
    135: gettext_lazy("south-east"),
    180: gettext_lazy("south"),
    225: gettext_lazy("south-west"),
    270: gettext_lazy("west"),
    315: gettext_lazy("north-west"),
}
SEASONS = {
    "winter": gettext_lazy("winter"),
    "spring": gettext_lazy("spring"),
    "summer": gettext_lazy("summer"),
    "autumn": gettext_lazy("autumn"),
}


def in_words(kind: Kind, content: Content) -> str:
    match kind:
        case Kind.SATELLITE:
            text = _("the target is {direction} of the last sighting.")
            return text.format(direction=DIRECTIONS[round(content["bearing"])])
        case Kind.RADAR:
            text = _("the target is {from_km} to {to_km} km from the last sighting.")
            return text.format(**content)
        case Kind.LATITUDE:
            south, north = _parallel(content["from_deg"]), _parallel(content["to_deg"])
            return _("the target is between {south} and {north}.").format(south=south, north=north)
        case Kind.FORENSIC:
            hour, minute = divmod(content["minute"], 60)
            text = _("the photo was taken at about {time} local time, in {season}.")
            return text.format(time=f"{hour:02}:{minute:02}", season=SEASONS[content["season"]])
        case Kind.TERRAIN:
            surroundings = atlas.Surroundings(
                atlas.Shore(content["shore"]),
                atlas.Relief(content["relief"]),
                atlas.Settlement(content["settlement"]),
                atlas.Climate(content["climate"]),
            )
            return atlas.describe_surroundings(surroundings, str(get_language())) + "."


def _parallel(degrees: int) -> str:
    return f"{abs(degrees)}° {'N' if degrees > 0 else 'S'}" if degrees else "0°"
