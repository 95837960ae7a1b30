"""How a picture is divided: a map of everything, then close-ups of whatever it runs together."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from geo.maps.scene import Guess, Scene
from geo.maps.viewport import Viewport
from geo.points import Point

WIDTH = 1080
# The panels' heights, when there are one, two or three.
_HEIGHTS = ((1000,), (780, 560), (520, 500, 420))
_LABELS_IN_ANY_PANEL = 6
_HEIGHT_PER_EXTRA_LABEL = 16
# A guess this near the place would be hidden by its mark.
_CROWDED_PX = 42
# Guesses that are all nearer than this are beyond the base map's detail.
_RADAR_WITHIN_M = 15_000


@dataclass(frozen=True)
class MapPanel:
    view: Viewport
    guesses: Sequence[Guess]
    names_sighting: bool


@dataclass(frozen=True)
class RadarPanel:
    height: int
    guesses: Sequence[Guess]


Panel = MapPanel | RadarPanel


def plan(scene: Scene) -> list[Panel]:
    """Divide a scene into panels, with each guess in exactly one."""
    for heights in _HEIGHTS:
        panels, left_over = _divide(scene, heights)
        if not left_over:
            break
    return panels


def _divide(scene: Scene, heights: Sequence[int]) -> tuple[list[Panel], Sequence[Guess]]:
    panels: list[Panel] = []
    guesses, sightings = scene.guesses, [scene.sighting]
    for height in heights:
        if panels and not guesses:
            break
        near = all(guess.distance_m < _RADAR_WITHIN_M for guess in guesses)
        if panels and (near or len(panels) == len(_HEIGHTS) - 1):
            return [*panels, RadarPanel(height + _extra_height(guesses), guesses)], []
        points = [*sightings, *(guess.point for guess in guesses)]
        view = Viewport.around(scene.place, points, WIDTH, height)
        apart = [guess for guess in guesses if not _crowded(view, guess.point)]
        guesses = [guess for guess in guesses if _crowded(view, guess.point)]
        next_is_a_map = not panels and any(g.distance_m >= _RADAR_WITHIN_M for g in guesses)
        passed_on = next_is_a_map and _crowded(view, scene.sighting)
        view = Viewport.around(scene.place, points, WIDTH, height + _extra_height(apart))
        panels.append(MapPanel(view, apart, names_sighting=bool(sightings) and not passed_on))
        sightings = sightings if passed_on else []
    return panels, guesses


def _crowded(view: Viewport, point: Point) -> bool:
    return math.dist(view.locate(point), view.locate(view.focus)) < _CROWDED_PX


def _extra_height(guesses: Sequence[Guess]) -> int:
    return max(len(guesses) - _LABELS_IN_ANY_PANEL, 0) * _HEIGHT_PER_EXTRA_LABEL
