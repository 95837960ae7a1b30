"""Keeps each app's catalogue in step with its code and templates. Needs GNU gettext."""

import io
from argparse import ArgumentParser
from contextlib import chdir
from pathlib import Path
from typing import Any

from babel import localedata
from babel.messages import Catalog, mofile, pofile
from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.core.management.commands import makemessages

# The source text is English. An app speaks Spanish too, unless it is listed here, and any other
# language that has a folder in its locale/.
LANGUAGE_OF_APP = {"tomapan": "ro"}


class Extractor(makemessages.Command):
    """`makemessages` for one app, whose templates are in the project's templates/<app>/."""

    def __init__(self, app: str) -> None:
        super().__init__()
        self.app = app

    def find_files(self, root: str) -> list[makemessages.TranslatableFile]:
        folders = (Path(self.app), Path("templates", self.app))
        return [
            self.translatable_file_class(str(path.parent), path.name, f"{self.app}/locale")
            for folder in folders
            for path in sorted(folder.rglob("*"))
            if path.suffix in {".py", ".html", ".txt"}
        ]

    def build_potfiles(self) -> list[str]:
        self.locale_paths = [f"{self.app}/locale"]
        return super().build_potfiles()


class Command(BaseCommand):
    help = "Extract and compile the translations, and list what is untranslated."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("apps", nargs="*", help="default: every app with a locale folder")
        either = parser.add_mutually_exclusive_group()
        either.add_argument("--check", action="store_true", help="change nothing; fail if stale")
        either.add_argument("--add", metavar="LOCALE", help="start a catalogue, such as fr")

    def handle(self, *args: str, **options: Any) -> None:
        if (added := options["add"]) and not localedata.exists(added):
            raise CommandError(f"--add takes a locale such as fr or pt_BR, not {added!r}.")
        with chdir(settings.BASE_DIR):
            names = options["apps"] or [
                app.name for app in apps.get_app_configs() if Path(app.name, "locale").is_dir()
            ]
            problems = [
                line for name in names for line in self.update(name, options["check"], added)
            ]
        if problems:
            raise CommandError("\n".join(["Translations need work:", *problems]))

    def update(self, app: str, check_only: bool, added: str | None = None) -> list[str]:
        """Bring all of an app's catalogues up to date, and return what is wrong with them."""
        languages = languages_of(app, added)
        return [line for each in languages for line in self.update_one(app, each, check_only)]

    def update_one(self, app: str, language: str, check_only: bool) -> list[str]:
        source = Path(app, "locale", language, "LC_MESSAGES", "django.po")
        compiled = source.with_suffix(".mo")
        source.parent.mkdir(parents=True, exist_ok=True)
        before = source.read_bytes() if source.exists() else b""
        call_command(
            Extractor(app), locale=[language], no_location=True, no_obsolete=True, verbosity=0
        )
        with source.open("rb") as file:
            catalog = pofile.read_po(file, locale=language)
        problems = [f"{source}: {problem}" for problem in faults(catalog)]

        binary = io.BytesIO()
        mofile.write_mo(binary, catalog)
        if check_only:
            source.write_bytes(before)
            if not compiled.exists() or texts(compiled.read_bytes()) != texts(binary.getvalue()):
                problems.append(f"{compiled} is stale: run `make messages`")
        elif not compiled.exists() or texts(compiled.read_bytes()) != texts(binary.getvalue()):
            compiled.write_bytes(binary.getvalue())
        return problems


def languages_of(app: str, added: str | None) -> list[str]:
    started = {path.parent.name for path in Path(app, "locale").glob("*/LC_MESSAGES")}
    return sorted(started | {LANGUAGE_OF_APP.get(app, "es")} | ({added} if added else set()))


def faults(catalog: Catalog) -> list[str]:
    found = []
    for message in catalog:
        forms = [message.string] if isinstance(message.string, str) else message.string
        if message.id and (message.fuzzy or not forms or not all(forms)):
            found.append(f"untranslated: {message.id!r}")
    found += [f"{errors[0]}: {message.id!r}" for message, errors in catalog.check()]
    return found


def texts(compiled: bytes) -> list[object]:
    """What a compiled catalogue says, without its header's dates."""
    catalog = mofile.read_mo(io.BytesIO(compiled))
    return [(message.context, message.id, message.string) for message in catalog if message.id]
