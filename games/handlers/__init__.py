from games.handlers import admin, breakdown, events, guesses, lobby, manual, maps, ratings

__all__ = ["admin", "breakdown", "events", "guesses", "lobby", "manual", "maps", "ratings"]
