"""Pure decisions: no database, and the time is passed in."""
