from rankings.handlers import standings, duels, events  # noqa: I001 (the menus' order)

__all__ = ["duels", "events", "standings"]
