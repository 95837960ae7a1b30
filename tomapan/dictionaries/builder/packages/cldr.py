"""Countries and territories under their Romanian names."""

import re
from collections.abc import Iterator

from babel import Locale

from tomapan.dictionaries.builder.packages.locations import Locations
from tomapan.dictionaries.builder.records import Record

# Unions, placeholders and scraps of land with no ISO code of their own.
_NOT_COUNTRIES = re.compile("AC|CP|CQ|DG|EA|EU|EZ|IC|QO|TA|UN|XA|XB|ZZ")


def read(locations: Locations) -> Iterator[Record]:
    for code, name in sorted(Locale("ro").territories.items()):
        if code.isalpha() and not _NOT_COUNTRIES.fullmatch(code):
            yield Record("tara", (name.removeprefix("R.A.S. ").replace(" - ", "-"),))
