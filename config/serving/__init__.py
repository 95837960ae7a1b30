"""`manage.py serve`: checking the set-up, then running and watching over every part."""
