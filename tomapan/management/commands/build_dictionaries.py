from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand

from tomapan.dictionaries import store
from tomapan.dictionaries.builder import extracts, supplements
from tomapan.dictionaries.builder.build import Materials, build


class Command(BaseCommand):
    help = "Build Tomapan's dictionaries. See docs/dictionaries.md."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--shipped", action="store_true")

    def handle(self, *args: str, **options: Any) -> None:
        records = {"supplements": list(supplements.read())}
        records |= {source: extracts.read(source) for source in extracts.PACKAGES}
        built = build(Materials(records, supplements.read_best_known(), supplements.read_refused()))
        root = store.SHIPPED if options["shipped"] else store.local_root()
        store.publish(root, built.manifest.version, built.files)
        if options["shipped"]:
            store.drop_others(root, built.manifest.version)
        self.stdout.write(f"{built.manifest.totals} {built.manifest.sizes} {built.dropped}")
        self.stdout.write(f"{built.manifest.packs}")
