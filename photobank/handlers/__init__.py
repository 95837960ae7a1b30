from photobank.handlers import files, listing, placing

__all__ = ["files", "listing", "placing"]
