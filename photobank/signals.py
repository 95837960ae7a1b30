from django.dispatch import Signal

# A photo was added or withdrawn. Sent inside the transaction, with `group` and `now`.
bank_changed = Signal()
