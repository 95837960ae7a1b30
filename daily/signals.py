"""The daily photo's signals, each sent inside its transaction with `daily` and `now`."""

from django.dispatch import Signal

revealed = Signal()
