from typing import NamedTuple


class Candidate(NamedTuple):
    """An unplayed photo, as much of it as a draw needs."""

    photo_id: int
    source_id: int
    insider_ids: frozenset[int]
