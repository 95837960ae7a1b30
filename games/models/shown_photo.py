from django.db import models

from geo.points import Point
from photobank.models import LibraryPhoto, Photo


class ShownPhoto(models.Model):
    """A photo put to a group, in a round or as a daily one, with its own copy of the place."""

    # Foreign keys, which each subclass declares under its own `related_name`.
    photo: "models.ForeignKey[Photo | None, Photo | None]"
    library_photo: "models.ForeignKey[LibraryPhoto | None, LibraryPhoto | None]"

    lat = models.FloatField()
    lon = models.FloatField()
    sighting_lat = models.FloatField()
    sighting_lon = models.FloatField()

    class Meta:
        abstract = True

    @property
    def point(self) -> Point:
        return Point(self.lat, self.lon)

    @property
    def sighting(self) -> Point:
        return Point(self.sighting_lat, self.sighting_lon)

    @property
    def stored_photo(self) -> str:
        """Its picture's name in the storage; empty once that has been erased."""
        if self.library_photo:
            return self.library_photo.stored_as
        return (self.photo.image.name or "") if self.photo else ""
