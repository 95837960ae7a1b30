import pytest

from geo.parsing import Kind, read_text
from tests.geo.readings import assert_reads


@pytest.mark.parametrize(
    "text",
    [
        "creo que 40.42, -3.705 o por ahí",
        "yo digo 40.4200, -3.7050.",
        "¿40.42,-3.705?",
        "ronda 2, 40.4200, -3.7050",
        "Madrid - 40.4200, -3.7050",
        "📍40.42 -3.705",
        "40.42\n-3.705",
        "40.4200,\n-3.7050\nseguro",
        "[40.42, -3.705]",
        "+40.4200-3.7050",
        "40.4200, - 3.7050",
        "40.4200 / -3.7050",
        "40.4200 y -3.7050",
        "40,42,-3,705",
        "40.42°, -3.705°",
        "40.4200,-3.7050,17z",
        "\u200e40.42,\u00a0–3.705",
        "４０．４２，－３．７０５",
        "40.42N 3.705W",
        "40.42n,3.705o",
        "40.42N3.705W",
        "N40.42 W3.705",
        "W 3.7050 N 40.4200 o por ahí",
        "o 40.4200 N 3.7050 W",
        "40'4200, -3'7050",
        "40° 25.200, -3° 42.300",
        "40.4200, -3.7050 km 0",
        "N: 40.42, O: 3.705",
        "3.705 W, 40.42 N",
        "W 3.705 N 40.42",
        "40.42 N - 3.705 O",
        "40.42° N, -3.705° E",
        "40.42° N, -3.705° W",
        "40.4200, 3.7050 W",
        "40,42 norte 3,705 oeste",
        "está a 40,42 grados norte y 3,705 grados oeste, creo",
        "Latitud: 40,42\nLongitud: -3,705",
        "longitud -3.705 latitud 40.42",
        "lat=40.42 lng=-3.705",
        '{"latitude": 40.42, "longitude": -3.705}',
        "Lat. 40.42 N Long. 3.705 O",
        "40° 25' 12\" N, 3° 42' 18\" W",
        "40º 25´ 12,0´´ N 3º 42´ 18,0´´ O",
        "40˚25ʹ12ʺN 3˚42ʹ18ʺW",
        "40°25'12''N 3°42'18''W",
        "40°25'12N 3°42'18W",
        "3°42′18″O 40°25′12″N",
        "40 25 12 N 3 42 18 W",
        "N 40 25 12 W 3 42 18",
        "40:25:12N 3:42:18W",
        "40d25m12sN 3d42m18sW",
        "402512N 0034218W",
        "40°25.2'N 3°42.3'W",
        "N40°25,200' O3°42,300'",
        "40°25'12\", -3°42'18\"",
        "40° 25' 12\" de latitud norte y 3° 42' 18\" de longitud oeste",
        "40 grados 25 minutos 12 segundos norte, 3 grados 42 minutos 18 segundos oeste",
        "mira https://example.org/fotos/12.3456,65.4321 y digo 40.42, -3.705",
    ],
)
def test_madrid_is_found_however_it_is_typed(text):
    assert_reads(text, 40.42, -3.705)


@pytest.mark.parametrize(
    ("text", "lat", "lon"),
    [
        ("48.85, 2.35", 48.85, 2.35),
        ("41.403, 2.174", 41.403, 2.174),
        ("41,4036,2,1744", 41.4036, 2.1744),
        ("41.4036, 2.1744 o por ahí", 41.4036, 2.1744),
        ("creo que 41.4036 2.1744 e igual fallo", 41.4036, 2.1744),
        ("S 34.6037, -58.3816", -34.6037, -58.3816),
        ("40, -3", 40, -3),
        ("40N 3W", 40, -3),
        ("por 40°N 3°O más o menos", 40, -3),
        ("34 sur 58 oeste", -34, -58),
        ("- 34.6037, - 58.3816", -34.6037, -58.3816),
        ("-0°30'00\" -78°30'00\"", -0.5, -78.5),
        ("33,8568 sur 151,2153 este", -33.8568, 151.2153),
        ("-90.0000, 180.0000", -90, 180),
    ],
)
def test_short_and_unusual_pairs_are_points(text, lat, lon):
    assert_reads(text, lat, lon)


@pytest.mark.parametrize(
    "text",
    [
        "creo que 91.0001, 10.1234",
        "-103.70, 20.45",
        "95.123, 10.123",
        "40.4168,,-3.7038",
        "95.5N 3.7W",
        "3.7038° E, 40.4168° W",
        "40°25'72\"N 3°42'18\"W",
        "40°25'12\"N 3°42'18\"S",
        "40°25'12\"N",
        "40.4168° N",
        "lat: 40.4168",
        "lat 140 lon 3",
        "40.4168 - 3.7038",
        "30T 440291 4474254",
    ],
)
def test_coordinates_that_name_no_one_place_are_malformed(text):
    assert read_text(text).kind is Kind.MALFORMED


@pytest.mark.parametrize(
    "text",
    [
        "",
        "hola",
        "10, 11",
        "2 -1",
        "-3,5",
        "3.14159",
        "18.30, 20.15",
        "18.30-20.15",
        "18.30 - 20.15",
        "18:30 20:15",
        "12,50 33,25",
        "19.99, 29.99",
        "12.450 9.800",
        "1.250.000, 2.300.000",
        "1,234,567",
        "7.5/10.0",
        "saqué 5.115, 2.349 tú",
        "cuesta 12.50, 33.25 con envío",
        "cambio a 1,0856 o 1,0921",
        "entre 1.0856 y 1.0921",
        "1.0856, 1.0921 €",
        "python 3.11.7, 3.12.1",
        "iOS 17.4, 17.5",
        "192.168.1.1, 10.0.0.1",
        "25.12.2026 10.30",
        "2026-12-25",
        "S01E05",
        "s2 e3",
        "5 o 6 s",
        "la N-340, E-15",
        "o 12,50 o 13,20",
        "tardé 12.5 s, 13.2 s",
        "hace 40° o 41° o más",
        "entre 40°N y 45°N",
        "de -3.5, -2.1 no baja",
        "mido 5'11\" y tú 6'2\"",
        "2345+67",
        "geo: mi asignatura favorita",
        "es una long 5 lat",
    ],
)
def test_chat_with_numbers_is_chatter(text):
    assert read_text(text).kind is Kind.CHATTER


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("41.90, 12.50", Kind.POINT),
        ("48.850, 2.350", Kind.POINT),
        ("139.69, 35.68", Kind.MALFORMED),
        ("18.30, 20.15", Kind.CHATTER),
        ("6.250 5.115", Kind.CHATTER),
    ],
)
def test_a_rough_pair_alone_is_told_from_times_and_scores(text, kind):
    assert read_text(text).kind is kind
