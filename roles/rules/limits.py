"""Topos mode's fixed figures. Durations are in game seconds, before `TIME_SCALE`."""

MIN_PLAYERS = 5
MIN_AGENTS = 3
MIN_REPORT_TYPES = 3

DEALING_S = 10
COUP_S = 30
VOTE_S = 30
CLAIMS_EVERY_S = 10

RADAR_WIDTH_KM = 100
LATITUDE_WIDTH_DEG = 2
COMPASS_POINTS = 8
# With so many players, the agents hold only four true reports against two or three moles' lies.
# They have to be narrower, or pooling them would gain little.
NARROW_FOR = range(6, 10)

WINNING_PERCENT_OF_SCALE = 22  # in the first edition
# The latest edition's: on the default scale, from so many players on.
WINNING_KM = {5: 27, 6: 26, 7: 30, 8: 25, 10: 31, 11: 28, 12: 23, 15: 20, 17: 17, 22: 15, 27: 12}
# Misdirection reaches 1 − 1/e of its most when the agents' median is half that, and this, off.
MISDIRECTION_KM = 35
# The clues stop growing at the default scale. Paid by the World's own, anyone who had read them
# would get nearly every point.
WIDEST_PRECISION_KM = 300

CLOCK_STEP_MIN = 10
FALSE_CLOCK_MIN = 5 * 60
FALSE_BEARING_DEG = 90

BOUNTY_ROUNDS = 2
JESTER_VOTES = 2
