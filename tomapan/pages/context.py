"""What a page hands to its script."""

import functools
import hashlib
from typing import Any

from django.urls import reverse
from django.utils import translation

from tomapan.dictionaries import store
from tomapan.dictionaries.categories import PACKS
from tomapan.pages import assets, strings

OFFLINE_PAGES = ("home", "computer", "daily", "statistics", "rules", "offline", "manifest")
LANGUAGES = ("ro", "en")


def scripted(script: str, **facts: object) -> dict[str, Any]:
    entry, *modules = assets.with_dependencies(f"tomapan/js/pages/{script}.js")
    page = {
        "strings": strings.for_scripts(),
        "version": store.current_version(),
        "packs": PACKS,
        "home": reverse("tomapan:home"),
    }
    return {"script": entry, "modules": modules, "page": page | facts}


def offline() -> dict[str, object]:
    """What a phone saves for playing offline. One that holds another edition saves it afresh."""
    pages = [reverse(f"tomapan:{name}") for name in OFFLINE_PAGES]
    parts = f"{assets.edition()} {store.current_version()} {_words_in_each_language()}"
    return {
        "edition": hashlib.sha256(parts.encode()).hexdigest()[:12],
        "files": [*map(assets.url, assets.every_name())],
        "pages": [f"{page}?lang={language}" for language in LANGUAGES for page in pages],
        "worker": reverse("tomapan:worker"),
    }


@functools.cache
def _words_in_each_language() -> str:
    words = []
    for language in LANGUAGES:
        with translation.override(language):
            words.append(strings.for_scripts())
    return str(words)
