from django.apps import AppConfig


class RolesConfig(AppConfig):
    name = "roles"

    def ready(self) -> None:
        from games import modes
        from roles import secret_classic, topos

        modes.register(secret_classic.SecretClassic())
        modes.register(topos.Topos())
