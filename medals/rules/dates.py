from datetime import date


def week_number(day: date) -> int:
    """The number of a day's week.

    Weeks begin on Monday, and their numbers run on from one year to the next.
    """
    return (day.toordinal() - 1) // 7


def whole_years(since: date, until: date) -> int:
    return until.year - since.year - ((until.month, until.day) < (since.month, since.day))
