import shutil

import pytest
from django.core.management import CommandError

from tomapan.dictionaries.builder import supplements

pytestmark = pytest.mark.usefixtures("few_sources")


@pytest.mark.skipif(not shutil.which("hunspell"), reason="hunspell is not installed")
def test_a_lost_diacritic_is_pointed_out(run, tmp_path):
    (tmp_path / "ro.aff").write_text("SET UTF-8\n")
    (tmp_path / "ro.dic").write_text("2\nlup\nșarpe\n", encoding="utf-8")
    (supplements.FOLDER / "animal.txt").write_text("lup, sarpe, quokka\n")

    output = run("spellcheck_supplements", "--dictionary", tmp_path / "ro.dic")

    assert "animal: 1 of 3 known\n  sarpe: perhaps șarpe\nnume" in output


def test_it_says_what_to_install(run, tmp_path):
    with pytest.raises(CommandError, match="install hunspell"):
        run("spellcheck_supplements", "--dictionary", tmp_path / "absent.dic")
