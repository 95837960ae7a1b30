"""What people do and see. Actors hold no state of their own: each stands for a record."""
