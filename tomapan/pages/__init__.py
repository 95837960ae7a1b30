"""What the pages are made of, apart from their templates."""
