"""The results map, drawn offline from geo/data/. See docs/atlas.md.

Drawing needs numpy, so it is kept in `geo.maps.picture`, which only the slow cluster imports.
"""

from geo.maps.scene import Guess, Scene

__all__ = ["Guess", "Scene"]
