from geo.points import Point

SEVILLE = Point(37.386, -5.992)
TEIDE = Point(28.272, -16.642)
KOUROU = Point(5.16, -52.65)
WAIKIKI = Point(21.28, -157.83)
KRASNOYARSK = Point(56, 93)
EASTER_ISLAND = Point(-27.12, -109.28)
VATICAN = Point(41.9022, 12.4539)
SOUTH_POLE = Point(-90, 0)
MID_ATLANTIC = Point(30, -40)
MID_MEDITERRANEAN = Point(38, 5)
