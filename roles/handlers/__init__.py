from roles.handlers import private_guesses, topos

__all__ = ["private_guesses", "topos"]
