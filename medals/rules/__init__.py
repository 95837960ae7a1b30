"""Pure decisions: facts in, medals out."""
