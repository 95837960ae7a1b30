"""Turns open data and word lists into the dictionaries. Nothing here runs during play."""
