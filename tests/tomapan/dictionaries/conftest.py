import io
import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.core.management import call_command

from tomapan.dictionaries.builder import extracts, supplements
from tomapan.dictionaries.builder.importers.fetching import Fetcher
from tomapan.dictionaries.categories import CATEGORIES


@pytest.fixture(autouse=True)
def data_dir(settings, tmp_path):
    settings.DATA_DIR = tmp_path / "data"
    return settings.DATA_DIR


@pytest.fixture
def run():
    """Runs a command and gives what it printed."""

    def run(*arguments):
        call_command(*map(str, arguments), stdout=(output := io.StringIO()))
        return output.getvalue()

    return run


@pytest.fixture
def name_of(run):
    return lambda category, word: json.loads(run("lookup_word", category, word))["name"]


@pytest.fixture
def few_sources(monkeypatch, tmp_path):
    """The countries and one animal, so that a build is quick."""
    folder = tmp_path / "supplements"
    (folder / "best_known").mkdir(parents=True)
    for category in CATEGORIES:
        (folder / f"{category}.txt").touch()
        (folder / "best_known" / f"{category}.txt").touch()
    (folder / "refused.txt").touch()
    (folder / "animal.txt").write_text("lup\n")
    extracts.write("cldr", extracts.read("cldr"), tmp_path / "extracts")
    monkeypatch.setattr(supplements, "FOLDER", folder)
    monkeypatch.setattr(extracts, "FOLDER", tmp_path / "extracts")
    monkeypatch.setattr(extracts, "PACKAGES", ("cldr",))


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.params = dict(parse_qsl(urlsplit(self.path).query))
        self.server.requests.append(self)
        answer = self.server.script.pop(0) if self.server.script else self.server.answer(self)
        status, headers, body = answer if isinstance(answer, tuple) else (200, {}, answer)
        body = body if isinstance(body, bytes) else json.dumps(body).encode()
        self.send_response(status)
        for name, value in ({"Content-Length": str(len(body))} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def service(monkeypatch):
    """A loopback server. It plays its `script`, then calls `answer`: a body, or a status too."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.requests, server.script = [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def waits():
    return []


@pytest.fixture
def fetcher(waits):
    return Fetcher("ana@example.org", report=str, sleep=waits.append)
