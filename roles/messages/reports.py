"""A report in words. Its truth is not known here, so it cannot show."""

from django.utils.translation import get_language, gettext_lazy
from django.utils.translation import gettext as _

from bot.text import number
from geo import atlas
from geo.points import Point
from roles.rules.reports import SURE_SUN_DEG, Content, Kind, sun_suggested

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
SEASON_SIGNS = {
    "winter": gettext_lazy("Short days: bare trees or snow point to cold or high ground."),
    "spring": gettext_lazy("Almost everywhere is green then, even land that dries up in summer."),
    "summer": gettext_lazy("Long days: dry grass points to a dry climate, green to a rainy one."),
    "autumn": gettext_lazy("Leaves turn first in cold or high country."),
}
TROPIC_DEG = 23.5
OVERHEAD_DEG = 70
TWILIGHT_DEG = -12


def reading(kind: Kind, content: Content, sighting: Point | None) -> str:
    """A report as its holder reads it.

    A forensic one also says what its light and season suggest.
    """
    says = in_words(kind, content)
    if kind is not Kind.FORENSIC or not sighting:
        return says
    if abs(sighting.lat) < TROPIC_DEG:
        season = _("In the tropics the seasons hardly show, except in the rain.")
    else:
        season = str(SEASON_SIGNS[content["season"]])
    return f"{says}\n{_light(content, sighting)}\n🌿 {season}"


def in_words(kind: Kind, content: Content) -> str:
    match kind:
        case Kind.SATELLITE:
            text = _("the target is {direction} of the last sighting.")
            return text.format(direction=DIRECTIONS[round(content["bearing"])])
        case Kind.RADAR:
            text = _("the target is {from_km} to {to_km} km from the last sighting.")
            return text.format(**{edge: number(km, decimals=1) for edge, km in content.items()})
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


def _light(content: Content, sighting: Point) -> str:
    sun = sun_suggested(content, sighting=sighting)
    if sun.height_deg < TWILIGHT_DEG:
        return _("🌙 It was night: go by the lights and the signs.")
    if sun.height_deg > OVERHEAD_DEG:
        return _("☀️ The sun was almost overhead: hardly any shadows.")
    if sun.height_deg < 0:
        text = _("🌆 Twilight: the sky is brightest to the {sun}.")
    elif sun.height_deg < SURE_SUN_DEG:
        text = _("🌅 A low sun, roughly to the {sun}: long shadows point {shadows}.")
    else:
        text = _("☀️ The sun was roughly to the {sun}: shadows point {shadows}.")
    towards = round(sun.bearing_deg / 45) * 45
    return text.format(sun=DIRECTIONS[towards % 360], shadows=DIRECTIONS[(towards + 180) % 360])


def _parallel(degrees: float) -> str:
    return f"{number(abs(degrees), decimals=2)}° {'N' if degrees > 0 else 'S'}" if degrees else "0°"
