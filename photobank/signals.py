from django.dispatch import Signal

# A photo was added, withdrawn or moderated. Sent inside the transaction, with `group` and `now`.
bank_changed = Signal()
