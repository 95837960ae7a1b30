"""Rounds at every scale, for the map's tests and its benchmark."""

from itertools import count, cycle

from geo.maps import Guess, Scene
from geo.points import Point, destination

FRIENDS = ["Ana", "Beto", "Carla", "Íñigo", "María José", "Ștefan"]
ODD_NAMES = [
    "🔥🔥🔥",
    "李小龙",
    "𝓛𝓾𝓬í𝓪 ✨",
    "W" * 40,
    "محمد",
    "Дмитрий",
    "<b>x</b>\u202e",
    "Zoë 🦊",
]


def scene(place_name, lat, lon, distances_m, names=FRIENDS, first_bearing=40):
    place = Point(lat, lon)
    guesses = [
        Guess(name, destination(place, bearing_deg=bearing, distance_m=metres), metres)
        for metres, name, bearing in zip(distances_m, cycle(names), count(first_bearing, 137))
    ]
    sighting = destination(place, bearing_deg=20, distance_m=320_000)
    return Scene(place, place_name, sighting, guesses, "es")


SCENES = {
    "street": scene("Sevilla, España", 37.386, -5.992, [20, 50, 85, 400]),
    "city": scene("Venecia, Italia", 45.434, 12.338, [60, 2_300, 9_000, 22_000]),
    "country": scene("Kioto, Japón", 35.039, 135.729, [48_000, 130_000, 260_000, 410_000]),
    "continent": scene("Cusco, Perú", -13.517, -71.978, [400_000, 1_100_000, 2_400_000, 3_000_000]),
    "world": scene("Madrid, España", 40.417, -3.704, [50, 3_000, 180_000, 9_000_000, 15_000_000]),
    "antimeridian": scene("Taveuni, Fiyi", -16.8, 179.99, [70_000, 150_000, 240_000]),
    "pole": scene("Antártida", -90, 0, [900_000, 3_000_000, 19_000_000]),
    "odd names": scene("París, Francia", 48.858, 2.294, range(90_000, 490_000, 50_000), ODD_NAMES),
    "thirty spread": scene("Lyon, Francia", 45.76, 4.84, [30 * 1.56**n for n in range(30)]),
    "thirty hits": scene("Roma, Italia", 41.89, 12.492, [5] * 30, ["Maximiliano Wenceslao"]),
    "nobody": scene("Océano Atlántico", 30, -40, []),
}
