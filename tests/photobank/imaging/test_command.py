import json

import pytest
from django.core.management import call_command

from photobank.imaging import MAX_BYTES
from tests.pictures import picture


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def inspect_photo(*names):
        call_command("inspect_photo", *names)
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return inspect_photo


def test_a_photo_is_judged_by_its_bytes_whatever_its_name(run, tmp_path):
    data = picture(1, at=(-34.6, -58.4), format="WEBP", taken_at="2024:07:01 20:15:30")
    (tmp_path / "año.pdf").write_bytes(data)
    assert run("año.pdf") == [
        {
            "file": "año.pdf",
            "accepted": True,
            "reason": None,
            "lat": -34.6,
            "lon": -58.4,
            "taken_at": "2024-07-01T20:15:30",
        }
    ]


def test_every_argument_gets_a_line_in_order(run, tmp_path):
    (tmp_path / "small.jpg").write_bytes(picture(1, at=(1, 2), size=(99, 99)))
    (tmp_path / "nowhere.jpg").write_bytes(picture(1, at=None))
    (tmp_path / "folder").mkdir()
    lines = run("small.jpg", "missing.jpg", "folder", "nowhere.jpg")
    assert [(line["file"], line["accepted"], line["reason"], line["lat"]) for line in lines] == [
        ("small.jpg", False, "too_small", 1),
        ("missing.jpg", False, "not_a_picture", None),
        ("folder", False, "not_a_picture", None),
        ("nowhere.jpg", False, "no_position", None),
    ]


def test_damage_that_shows_only_in_the_pixels_is_not_accepted(run, tmp_path):
    (tmp_path / "cut.jpg").write_bytes(picture(1)[:5000] + b"\xff\xd9")
    [line] = run("cut.jpg")
    assert (line["accepted"], line["reason"]) == (False, "damaged")


def test_a_huge_file_is_too_heavy(run, tmp_path):
    with (tmp_path / "huge.jpg").open("wb") as file:
        file.write(picture(1))
        file.truncate(10 * MAX_BYTES)
    [line] = run("huge.jpg")
    assert line["reason"] == "too_heavy"
