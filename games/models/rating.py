from django.db import models

from games.models.game import Participant
from games.models.round import Round


class Rating(models.Model):
    """What a player thought of a round's photo."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="ratings")
    participant = models.ForeignKey(Participant, models.CASCADE, related_name="ratings")
    good = models.BooleanField()
    rated_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["round", "participant"], name="one_rating")]

    def __str__(self) -> str:
        return f"Rating {self.pk}"
