from django.db import models


class Tally(models.Model):
    """A total that every process adds to. It is never pruned, so it never goes down."""

    name = models.CharField(max_length=64, primary_key=True)
    value = models.FloatField(default=0)

    class Meta:
        verbose_name_plural = "tallies"

    def __str__(self) -> str:
        return self.name


class SocketCount(models.Model):
    """How many sockets of one kind a web process held when it last said so."""

    process = models.CharField(max_length=32)
    kind = models.CharField(max_length=16)
    held = models.PositiveIntegerField()
    reported_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.held} {self.kind}"
