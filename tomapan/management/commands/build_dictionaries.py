from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from django.core.management import BaseCommand, CommandError

from tomapan.dictionaries import store
from tomapan.dictionaries.builder import additions, extracts, supplements
from tomapan.dictionaries.builder.build import Materials, build
from tomapan.dictionaries.builder.importers.fetching import Fetcher
from tomapan.dictionaries.builder.progress import Progress
from tomapan.dictionaries.builder.records import Record, SourceError, gather, reading
from tomapan.dictionaries.builder.report import report
from tomapan.dictionaries.categories import CATEGORIES

_Readers = dict[str, Callable[[], Iterable[Record]]]


class Command(BaseCommand):
    help = "Build Tomapan's dictionaries into DATA_DIR. See docs/dictionary-sources.md."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("--words", nargs="+", action="extend", metavar="FILE", help="your own word lists")
        for source in ("wikidata", "geonames", "wikipedia"):
            add(f"--{source}", nargs="*", metavar="FILE_OR_URL", help="alone: the live service")
        add("--contact", default="", help="an email address or site, sent to the services")
        add("--forget", nargs="+", default=[], choices=additions.NAMES, help="earlier additions")
        add("--shipped", action="store_true", help="replace the project's own files instead")

    def handle(self, *args: str, **options: Any) -> None:
        given = [source for source in additions.NAMES if options[source] is not None]
        if options["shipped"] and (given or options["forget"]):
            raise CommandError("--shipped builds from the project's own sources only")
        readers = self._readers(given, options)
        progress = Progress(len(readers) + len(CATEGORIES), self.stdout.write)
        root = store.SHIPPED if options["shipped"] else store.local_root()
        try:
            materials = _gather(readers, progress)
            built = build(materials, lambda category: progress.step(f"sorting {category}"))
            fresh = {source: materials.records[source] for source in given}
            additions.keep(fresh, forget=options["forget"])
            store.publish(root, built.manifest.version, built.files)
        except (SourceError, OSError) as error:
            raise CommandError(f"{error}. The dictionaries in use are unchanged.") from error
        if options["shipped"]:
            store.drop_others(root, built.manifest.version)

        self.stdout.write("\n".join(["", *report(built.manifest), ""]) + "\n")
        if built.dropped:
            self.stdout.write(f"Left out {built.dropped:,} obscure entries, to keep files small.")
        self.stdout.write(f"New games will use version {built.manifest.version}.")

    def _readers(self, given: list[str], options: dict[str, Any]) -> _Readers:
        readers: _Readers = {"supplements": supplements.read}
        fetcher = Fetcher(options["contact"], lambda news: self.stdout.write(f"    {news}"))
        kept = set() if options["shipped"] else set(additions.kept()) - set(options["forget"])
        for source in additions.NAMES:
            if source in given:
                readers[source] = partial(additions.read, source, options[source], fetcher)
            elif source in kept:
                readers[source] = partial(additions.read_kept, source)
        return readers | {source: partial(extracts.read, source) for source in extracts.PACKAGES}


def _gather(readers: _Readers, progress: Progress) -> Materials:
    records = {}
    for source, read in readers.items():
        progress.step(f"reading {source}")
        records[source] = gather(source, read)
    with reading("supplements"):
        return Materials(records, supplements.read_best_known(), supplements.read_refused())
