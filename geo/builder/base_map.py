"""The results map's shapes and names: Natural Earth and GeoNames, simplified and cut into tiles."""

from collections.abc import Iterator, Sequence
from typing import Any

import shapefile
import shapely

from geo.atlas.archive import pack_blocks
from geo.builder import cldr
from geo.builder.geonames import Locality
from geo.builder.sources import Sources
from geo.maps import tiles
from geo.maps.tiles import Layer, Level, Name, Shapes, Tile
from geo.points import Point

Feature = tuple[Any, float]  # a shapely geometry, and the zoom from which it shows

_FILES = {
    Layer.LAND: ("physical", "land"),
    Layer.LAKE: ("physical", "lakes"),
    Layer.URBAN: ("cultural", "urban_areas"),
    Layer.ROAD: ("cultural", "roads"),
    Layer.RIVER: ("physical", "rivers_lake_centerlines"),
    Layer.BORDER: ("cultural", "admin_0_boundary_lines_land"),
}
_AT_EVERY_ZOOM = {Layer.LAND, Layer.BORDER}
_ONLY_IN_REGIONS = {Layer.URBAN, Layer.ROAD}
_UNWANTED = {"Null island", "Ferry", "Lake Centerline", "Lease limit", "Overlay limit"}
# The atlas has Crimea in Ukraine, so no border is drawn across its isthmus.
_CRIMEA = shapely.box(32, 44, 36.5, 46.5)
_TOWNS_PER_TILE = 50
_SMALLEST_TOWN = 5000


def build(sources: Sources, localities: Sequence[Locality]) -> Iterator[tuple[str, bytes]]:
    """Each of the base map's files, by name. The localities come largest first."""
    features = {layer: list(_features(sources, layer)) for layer in _FILES}
    seas = (hole for land, _ in features[Layer.LAND] for hole in land.interiors)
    features[Layer.INLAND_SEA] = [(shapely.Polygon(hole), 0) for hole in seas]
    countries = list(_countries(sources))
    for level in tiles.LEVELS:
        cut = [Tile() for _ in level.grid.cells]
        for layer, shapes in features.items():
            if level is tiles.REGION or layer not in _ONLY_IN_REGIONS:
                _add_shapes(cut, level, layer, shapes)
        for each in localities:
            towns = cut[level.grid.cell_at(each.town.point)].towns
            if len(towns) < _TOWNS_PER_TILE and each.population >= _SMALLEST_TOWN:
                towns.append(_town(each))
        for name in countries:
            cut[level.grid.cell_at(Point(name.lat, name.lon))].countries.append(name)
        yield level.file, pack_blocks(tiles.encode_tiles(cut))


def _features(sources: Sources, layer: Layer) -> Iterator[Feature]:
    with shapefile.Reader(sources.natural_earth(*_FILES[layer])) as reader:
        for item in reader.iterShapeRecords():
            facts = {name.lower(): value for name, value in item.record.as_dict().items()}
            if not item.shape.points or facts["featurecla"] in _UNWANTED:
                continue
            zoom = 0 if layer in _AT_EVERY_ZOOM else facts["min_zoom"] or 0
            for part in shapely.get_parts(shapely.geometry.shape(item.shape)):
                if layer is not Layer.BORDER or not _CRIMEA.contains(part):
                    yield part, zoom


def _add_shapes(cut: list[Tile], level: Level, layer: Layer, features: list[Feature]) -> None:
    shown = [shape for shape, zoom in features if zoom <= level.zoom]
    if layer is Layer.ROAD:
        shown = shapely.get_parts(shapely.line_merge(shapely.MultiLineString(shown)))
    # Without its holes a shape can be filled in one stroke; the sea's are a layer of their own.
    solid = [shapely.Polygon(each.exterior) if each.area else each for each in shown]
    simple = shapely.make_valid(shapely.simplify(solid, level.tolerance_deg))
    index = shapely.STRtree(simple)
    for cell, tile in enumerate(cut):
        box = shapely.box(*level.grid.bounds(cell))
        inside = shapely.intersection(simple[sorted(index.query(box))], box)
        pieces = [
            shapely.get_coordinates(piece.exterior if piece.area else piece)
            for piece in shapely.get_parts(shapely.get_parts(inside))
            if piece.length > 2 * level.tolerance_deg
        ]
        if pieces:
            tile.layers[layer] = Shapes.of(pieces, level.grid, cell)


def _town(locality: Locality) -> Name:
    town = locality.town
    return Name(town.english, town.spanish, town.point.lat, town.point.lon, town.radius_m)


def _countries(sources: Sources) -> Iterator[Name]:
    """Each weighs the width, in km, that its name has to fit in."""
    with shapefile.Reader(sources.natural_earth("cultural", "admin_0_countries")) as reader:
        for item in reader.iterShapeRecords():
            facts = item.record
            if facts["ISO_A2_EH"] != "-99":
                width_km = round(111 * shapely.geometry.shape(item.shape).area ** 0.5)
                lat, lon = facts["LABEL_Y"], facts["LABEL_X"]
                english, spanish = (
                    cldr.country_name(facts["ISO_A2_EH"], language) for language in ("en", "es")
                )
                yield Name(english, spanish, lat, lon, width_km)
