"""The Markdown pages, held to each other and to the code that they list."""

import ast
import importlib
import pkgutil
import re
from pathlib import Path
from urllib.parse import unquote

import pytest
from django.apps import apps
from django.dispatch import Signal
from django.utils.module_loading import module_has_submodule

from bot import routing
from medals.catalogue import MEDALS, Category
from tests.config.test_deploy import settings_read
from tests.released.stored_calls import LISTED

ROOT = Path(__file__).resolve().parent.parent
DOCS = ROOT / "docs"
APPS = [app for app in apps.get_app_configs() if Path(app.path).resolve().parent == ROOT]
PAGES = sorted(
    page
    for folder in ("", "docs/", "geo/data/", "static/*/")
    for page in ROOT.glob(f"{folder}*.md")
)
JOBS = DOCS / "signals-and-jobs.md"


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```$", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.+)$", prose(page))
    return {re.sub(r"[^\w\- ]", "", each.lower()).replace(" ", "-") for each in headings}


def links(page):
    """The file and the anchor of each relative link."""
    for target in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        path, _, anchor = unquote(target).partition("#")
        yield (page.parent / path).resolve() if path else page, anchor


def table(page, heading, columns=1):
    """The names in the first columns of the tables under a heading."""
    section = prose(page).split(f"# {heading}\n")[1].split("\n## ")[0]
    return set(re.findall(r"(?m)^\|" + r" `([^`]+)` \|" * columns, section))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    broken = [
        f"{path}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []


@pytest.mark.parametrize("index", ["README.md", "docs/README.md"])
def test_every_page_is_in_the_index(index):
    linked = {path for path, _anchor in links(ROOT / index)}
    assert set(DOCS.glob("*.md")) - linked - {ROOT / index} == set()


def test_the_commands_page_has_every_command():
    listed = re.findall(r"(?m)^\| `/(\w+)` \|", prose(DOCS / "commands.md"))
    assert sorted(listed) == sorted(routing.commands)


def test_the_settings_page_has_every_setting():
    assert table(DOCS / "settings.md", "Environment") == settings_read()


def test_the_medals_page_has_their_number():
    assert f"{len(MEDALS)} medals, in {len(Category)} categories" in prose(DOCS / "medals.md")


def test_the_jobs_page_has_every_stored_call():
    kinds = ("Timers", "Slow jobs", "The courier's calls")
    listed = {path for kind in kinds for path in table(JOBS, kind)}
    assert listed == {call.path for call in LISTED}


def test_the_jobs_page_has_every_signal():
    declared = {
        f"{app.name}.signals.{name}"
        for app in APPS
        if module_has_submodule(app.module, "signals")
        for name, value in vars(importlib.import_module(f"{app.name}.signals")).items()
        if isinstance(value, Signal)
    }
    assert table(JOBS, "Signals") == declared


def test_the_jobs_page_has_every_receiver():
    files = (file for app in APPS for file in Path(app.path).resolve().rglob("*.py"))
    connected = {pair for file in files for pair in receivers_in(file)}
    assert table(JOBS, "Receivers", columns=2) == connected


def receivers_in(file):
    """Each signal's name and receiver's path, whether joined by `@receiver` or by `connect`."""
    source = file.read_text(encoding="utf-8")
    if "@receiver" not in source and ".connect(" not in source:
        return
    module = ".".join(file.relative_to(ROOT).with_suffix("").parts)
    nodes = list(ast.walk(ast.parse(source)))
    imported = {
        alias.asname or alias.name: f"{node.module}.{alias.name}"
        for node in nodes
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }

    def path_of(node):
        first, dot, rest = ast.unparse(node).partition(".")
        return imported.get(first, f"{module}.{first}") + dot + rest

    for node in nodes:
        for call in getattr(node, "decorator_list", ()):
            if isinstance(call, ast.Call) and ast.unparse(call.func) == "receiver":
                for signal in getattr(call.args[0], "elts", call.args[:1]):
                    yield path_of(signal).rpartition(".")[2], f"{module}.{node.name}"
        is_connect = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "connect"
        if is_connect and is_signal(owner := path_of(node.func.value)):
            yield owner.rpartition(".")[2], path_of(node.args[0])


def is_signal(path):
    """Sockets and databases have a `connect` too."""
    try:
        return isinstance(pkgutil.resolve_name(path), Signal)
    except (AttributeError, ImportError, ValueError):
        return False
