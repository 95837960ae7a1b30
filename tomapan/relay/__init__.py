"""The relay: it stamps, stores and passes on what phones say, and knows nothing of the game."""
