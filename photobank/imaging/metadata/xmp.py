"""XMP, where editors and some cameras keep a copy of the EXIF tags."""

import math
import re
from contextlib import suppress
from xml.sax import ContentHandler, SAXException
from xml.sax.xmlreader import AttributesImpl

from defusedxml.sax import parseString

from photobank.imaging.metadata.tags import Angle, Tags

TIME_PROPERTIES = ("DateTimeOriginal", "DateCreated", "CreateDate", "DateTimeDigitized")
ORIENTATIONS = {str(number): number for number in range(1, 9)}
MAX_VALUE_LENGTH = 100


def read(packet: bytes) -> Tags:
    properties = _properties(packet)
    times = [properties[name] for name in TIME_PROPERTIES if name in properties]
    utc_times = [time for time in times if time.endswith("Z")]
    return Tags(
        latitude=_angle(properties, "GPSLatitude", positive="N"),
        longitude=_angle(properties, "GPSLongitude", positive="E"),
        altitude=_number(properties.get("GPSAltitude", "")),
        below_sea_level=properties.get("GPSAltitudeRef") == "1",
        local_times=tuple(time for time in times if time not in utc_times),
        utc_time=next(iter(utc_times), properties.get("GPSTimeStamp", "")),
        orientation=ORIENTATIONS.get(properties.get("Orientation", "")),
    )


class PropertyCollector(ContentHandler):
    """Keeps the photo's own simple properties, written as attributes or as elements.

    Nested ones describe something else, such as the landmark shown. Names lose their prefix, which
    varies by writer; resolving namespaces instead would let a long one multiply the packet's size.
    """

    def __init__(self) -> None:
        super().__init__()
        self.path: list[str] = []
        self.values: dict[str, str] = {}

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self.path.append(name.rpartition(":")[2])
        if self.path[-2:] == ["RDF", "Description"]:
            self.values.update((key.rpartition(":")[2], value) for key, value in attrs.items())
        elif self._in_property():
            self.values[self.path[-1]] = ""

    def characters(self, content: str) -> None:
        if self._in_property():
            name = self.path[-1]
            self.values[name] = (self.values[name] + content).lstrip()[:MAX_VALUE_LENGTH]

    def endElement(self, name: str) -> None:  # noqa: N802
        self.path.pop()

    def _in_property(self) -> bool:
        return self.path[-3:-1] == ["RDF", "Description"]


def _properties(packet: bytes) -> dict[str, str]:
    collector = PropertyCollector()
    # Packets often end in padding that is not XML: whatever was read before an error stands.
    with suppress(SAXException, ValueError, LookupError):
        parseString(packet.lstrip(b"\0 \r\n"), collector, forbid_dtd=True)
    return {name: value.strip()[:MAX_VALUE_LENGTH] for name, value in collector.values.items()}


def _angle(properties: dict[str, str], name: str, *, positive: str) -> Angle:
    """The standard form is "48,53.32N". Some writers put plain numbers or fractions, signed."""
    text = properties.get(name, "")
    hemisphere = properties.get(name + "Ref", "")
    if text[-1:].isalpha():
        text, hemisphere = text[:-1], text[-1]
    elif not hemisphere and "," not in text:
        hemisphere = positive
    numbers = [_number(part) for part in re.split(r"[,\s]+", text.strip())]
    parts = tuple(number for number in numbers if number is not None)
    return Angle(parts, hemisphere) if len(parts) == len(numbers) else Angle()


def _number(text: str) -> float | None:
    numerator, _, denominator = text.partition("/")
    try:
        return float(numerator) / float(denominator or 1)
    except ZeroDivisionError:
        return math.nan
    except ValueError:
        return None
