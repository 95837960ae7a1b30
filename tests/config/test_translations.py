import gettext
import shutil

import pytest
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.skipif(not shutil.which("xgettext"), reason="gettext is not installed")


@pytest.fixture
def app(tmp_path, settings):
    """An app with one message, and no catalogue yet."""
    settings.BASE_DIR = tmp_path
    (tmp_path / "shop").mkdir()
    (tmp_path / "shop/messages.py").write_text('_("Hello")\n')
    return tmp_path / "shop"


def translate(app, language, text):
    source = app / "locale" / language / "LC_MESSAGES/django.po"
    blank = 'msgid "Hello"\nmsgstr ""'
    source.write_text(source.read_text().replace(blank, f'msgid "Hello"\nmsgstr "{text}"'))


def test_an_added_language_is_kept_in_step_from_then_on(app):
    with pytest.raises(CommandError, match=r"(?s)/es/.*'Hello'.*/fr/.*'Hello'"):
        call_command("translations", "shop", "--add", "fr")
    translate(app, "es", "Hola")
    with pytest.raises(CommandError, match=r"work:\nshop/locale/fr/.*untranslated: 'Hello'$"):
        call_command("translations", "shop")

    translate(app, "fr", "Bonjour")
    with pytest.raises(CommandError, match=r"fr/LC_MESSAGES/django\.mo is stale"):
        call_command("translations", "shop", "--check")
    call_command("translations", "shop")
    assert gettext.translation("django", app / "locale", ["fr"]).gettext("Hello") == "Bonjour"


def test_a_locale_that_does_not_exist_starts_no_catalogue(app):
    with pytest.raises(CommandError, match="such as fr"):
        call_command("translations", "shop", "--add", "french")
    assert not (app / "locale").exists()
