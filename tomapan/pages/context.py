"""What a page hands to its script."""

import hashlib
from typing import Any

from django.urls import reverse

from tomapan.dictionaries import store
from tomapan.dictionaries.categories import PACKS
from tomapan.pages import assets, strings

OFFLINE_PAGES = ("home", "computer", "rules", "manifest")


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
    """What to save. A phone that holds another edition saves it afresh."""
    pages = [reverse(f"tomapan:{name}") for name in OFFLINE_PAGES]
    parts = f"{assets.edition()} {store.current_version()} {strings.for_scripts()}"
    return {
        "edition": hashlib.sha256(parts.encode()).hexdigest()[:12],
        "files": [*map(assets.url, assets.every_name()), *pages],
        "worker": reverse("tomapan:worker"),
    }
