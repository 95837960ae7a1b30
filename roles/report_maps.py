"""A report's map. The courier draws it as it sends it, so nothing is stored and no deadline waits.

It is drawn from what the report says and from public facts, so its truth cannot show.
"""

from bot import outbox
from bot.text import distance
from games.models import Game
from games.rules import scales
from geo.points import Point
from roles.disclosure import Briefing
from roles.rules import reports


def order(game: Game, briefing: Briefing | None) -> outbox.Drawing | None:
    """The drawing to send with a report; None if there is no report, or it has no shape."""
    # A cover dealt by the release has no content.
    if not briefing or not briefing.content or briefing.kind not in reports.LOCATING:
        return None
    arguments = {
        "kind": briefing.kind.value,
        "content": briefing.content,
        "lat": game.round.sighting_lat,
        "lon": game.round.sighting_lon,
        "scale_km": game.clue_scale_km,
        "language": game.settings["language"],
    }
    return outbox.Drawing("roles.report_maps.draw", arguments)


def draw(
    *, kind: str, content: reports.Content, lat: float, lon: float, scale_km: int, language: str
) -> bytes:
    # Imported here, to keep numpy out of every process but the one that draws.
    from geo.maps import clue_picture

    sighting = Point(lat, lon)
    shape = reports.shape_of(reports.Kind(kind), content, sighting=sighting, scale_km=scale_km)
    assert shape
    area = scales.search_area(sighting, scale_km)
    return clue_picture.draw(shape, area=area, language=language, write_distance=distance)
