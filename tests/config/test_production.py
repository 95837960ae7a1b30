"""Behind a proxy, pruned, backed up, and with the photos somewhere else."""

import json
import tarfile
from datetime import timedelta

import httpx
import pytest
from django.core.files.storage import default_storage
from django_q.models import Schedule, Task

from bot import outbox
from bot.models import HandledUpdate, Outgoing
from config import housekeeping
from games.models import Guess
from photobank.models import Photo, Upload
from tests import services
from tests.cast import PLACES
from tests.live import LiveGroup
from tests.served import ROOT, Server, served


@pytest.mark.slow
@pytest.mark.database
def test_a_public_site_with_no_bot_is_clean_and_secure_behind_https(tmp_path):
    with Server(tmp_path, PUBLIC_URL="https://topos.example", LOG_FORMAT="json") as server:
        checked = server.manage("check", "--deploy", "--fail-level", "WARNING")
        assert checked.returncode == 0, checked.stderr

        proxied = {"Host": "topos.example", "X-Forwarded-Proto": "https"}
        with httpx.Client(base_url=server.url, trust_env=False) as client:
            assert client.get("/").headers["Location"] == "https://topos.example/"
            page = client.get("/topos/", headers=proxied)
            assert (page.status_code, "Strict-Transport-Security" in page.headers) == (200, True)
            assert client.get("/playground/", headers=proxied).status_code == 404
            assert client.post("/telegram/webhook/", headers=proxied).status_code == 403
            assert client.get("/", headers=proxied | {"Host": "other.example"}).status_code == 400

            leaflet = next((ROOT / "static/vendor/leaflet").glob("*.js"))
            script = client.get(f"/static/vendor/leaflet/{leaflet.name}", headers=proxied)
            assert script.headers["Content-Encoding"] == "gzip"
            assert script.content == leaflet.read_bytes()

        (entry,) = [json.loads(line) for line in server.log.splitlines() if line.startswith("{")]
        assert (entry["level"], entry["part"]) == ("ERROR", "web")
        assert "other.example" in entry["message"]


@pytest.mark.slow
@pytest.mark.database
def test_a_backup_taken_mid_game_restores_to_a_site_that_plays_on(tmp_path):
    archive = tmp_path / "topos.tar"
    with served(tmp_path / "old", webhook=False, TIME_SCALE=0.25) as (telegram, old):
        live = LiveGroup(telegram, ["Ana", "Beto"], PLACES[:3])
        live.start()
        place = live.open_round(1)
        assert old.manage("backup", archive).returncode == 0
        assert "not empty" in old.manage("restore", archive).stderr
        old.kill()

        elsewhere = {"DATA_DIR": tmp_path / "new" / "data"}
        if services.DATABASE_SERVER:
            elsewhere["DATABASE_URL"] = services.new_database(services.DATABASE_SERVER)
        assert "not a backup" in old.manage("restore", old.folder / "serve.log", **elsewhere).stderr
        restored = old.manage("restore", archive, **elsewhere)
        assert restored.returncode == 0, restored.stderr

        with Server(tmp_path / "new", **old.settings | elsewhere) as new:
            live.guess(live.players[0], place)
            assert "Ana · 0 m · 6.750 puntos" in live.hear("📋").text
            assert live.hear("Ronda 2 de 3").data
            keys = {(site.settings["DATA_DIR"] / "secret_key").read_text() for site in (old, new)}
            assert len(keys) == 1
            assert (new.settings["DATA_DIR"] / "secret_key").stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["relative", "absolute", "link"])
def test_an_archive_that_reaches_outside_its_folder_is_refused(tmp_path, kind):
    outside, archive = tmp_path / "outside", tmp_path / "topos.tar"
    outside.write_text("kept")
    names = {"relative": "../../outside", "absolute": str(outside), "link": "data/secret_key"}
    member = tarfile.TarInfo(names[kind])
    if kind == "link":
        member.type, member.linkname = tarfile.SYMTYPE, str(outside)
    with tarfile.open(archive, "w") as tar:
        tar.addfile(member)
    restored = Server(tmp_path, DATA_DIR=tmp_path / "data").manage("restore", archive)
    assert "not a backup" in restored.stderr
    assert outside.read_text() == "kept"


def test_photos_need_nothing_of_their_storage_but_its_interface(friends, settings):
    in_memory = {"BACKEND": "django.core.files.storage.InMemoryStorage"}
    settings.STORAGES = settings.STORAGES | {"default": in_memory}
    friends.start()
    name = Photo.objects.get(state="played").image.name
    assert friends.said("Ronda 1")[0].data == default_storage.open(name).read()
    assert not (settings.MEDIA_ROOT / name).exists()


def test_pruning_leaves_only_the_record_and_what_is_still_to_do(friends, stage):
    friends.start_guessing()
    friends.guess(friends.ana, 10)
    friends.play_out()
    failed = outbox.send(outbox.Address(1), "to nobody")
    stage.settle()
    Task.objects.create(id="a", func="f", started=stage.clock.now, stopped=stage.clock.now)

    housekeeping.hand_over()
    stage.run_jobs()
    assert HandledUpdate.objects.count() == len(stage.updates)

    stage.jump(timedelta(days=3).total_seconds())
    waiting = outbox.send(outbox.Address(friends.group.id), "not yet sent")
    housekeeping.prune(clock=stage.clock)
    assert set(Outgoing.objects.all()) == {failed, waiting}
    assert (HandledUpdate.objects.count(), Upload.objects.count(), Task.objects.count()) == (
        0,
        0,
        1,
    )

    stage.jump(timedelta(days=30).total_seconds())
    housekeeping.prune(clock=stage.clock)
    assert (Outgoing.objects.get(), Task.objects.count()) == (waiting, 0)
    assert (Guess.objects.count(), friends.game.rounds.count()) == (1, 3)


def test_housekeeping_is_scheduled_once_however_often_it_starts(db):
    housekeeping.schedule()
    housekeeping.schedule()
    assert Schedule.objects.get(name=housekeeping.NAME).schedule_type == Schedule.HOURLY
