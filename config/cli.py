"""The command line: `python manage.py ...`."""

import argparse
import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
    _name_the_part()
    try:
        settings.INSTALLED_APPS  # noqa: B018 (loads the settings)
    except ImproperlyConfigured as error:
        sys.exit(f"Error: {error}")
    execute_from_command_line()


def _name_the_part() -> None:
    """The settings differ by part, and django-q reads its own on import, before any command."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--only", nargs="?")
    part = parser.parse_known_args()[0].only if sys.argv[1:2] == ["serve"] else None
    if part:
        os.environ["TOPOS_PART"] = part
    if part == "slow":
        os.environ["Q_CLUSTER_NAME"] = part


if __name__ == "__main__":
    main()
