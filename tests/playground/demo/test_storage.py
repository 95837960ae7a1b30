import pytest

from bot.models import Group
from playground.botapi.state import Webhook
from playground.demo.storage import Store


@pytest.fixture
def saved(db, settings, tmp_path):
    """A demo that the bot's database knows."""
    settings.DATA_DIR = tmp_path
    demo = Store().open()
    Group.objects.create(chat_id=demo.group.id)
    demo.telegram.take_updates()
    return demo


def test_chats_files_and_players_come_back(saved):
    zoe = saved.add_player("Zoe", simulated=True)
    zoe.send_file(saved.group, b"some bytes", name="a.txt")

    again = Store().open()

    assert again.group.transcript() == saved.group.transcript()
    assert again.group.messages[-1].data == b"some bytes"
    assert [each.first_name for each in again.simulated] == ["Beto", "Carla", "Zoe"]
    assert again.telegram.pending_updates == saved.telegram.pending_updates > 0


@pytest.mark.parametrize(
    ("root", "kept"), [("http://127.0.0.1:8000", 1), ("http://127.0.0.1:8", 0)]
)
def test_the_webhook_is_kept_only_on_the_same_port(saved, settings, root, kept):
    with saved.world.changing() as state:
        state.webhook = Webhook("http://127.0.0.1:8000/telegram/webhook/")
    settings.WEBHOOK_ROOT = root

    assert bool(Store().open().telegram.webhook_url) == kept


def test_a_new_database_gets_a_new_demo(saved):
    Group.objects.all().delete()
    assert Store().open().group.id != saved.group.id


def test_damaged_chats_give_a_warning_and_a_new_demo(saved, tmp_path, caplog):
    (tmp_path / "playground" / "chats.json").write_text("{")

    assert Store().open().group.id != saved.group.id
    assert "cannot be read" in caplog.text
