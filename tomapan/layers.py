from channels.layers import InMemoryChannelLayer as InMemoryLayer

__all__ = ["InMemoryLayer"]
