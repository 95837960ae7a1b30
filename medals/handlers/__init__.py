from medals.handlers import commands, events

__all__ = ["commands", "events"]
