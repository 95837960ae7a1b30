from rankings.handlers import standings, duels, privacy, events  # noqa: I001 (the menus' order)

__all__ = ["duels", "events", "privacy", "standings"]
