"""The table of cases is shared with tests/js/dictionary/judge.test.js."""

import json
from pathlib import Path

import pytest
from django.core.management import CommandError

from tomapan.dictionaries import files, store
from tomapan.dictionaries.folding import fold
from tomapan.dictionaries.judging import judge

CASES = json.loads(Path(__file__).with_name("cases.json").read_bytes())


def test_text_folds_as_the_shared_table_says():
    assert [[text, fold(text)] for text, _ in CASES["fold"]] == CASES["fold"]


@pytest.mark.parametrize(("category", "letter", "answer", "status", "name"), CASES["judge"])
def test_answers_are_judged_as_the_shared_table_says(run, category, letter, answer, status, name):
    printed = json.loads(run("lookup_word", "--letter", letter, "--", category, answer))

    assert judge(store.dictionary(category, letter), answer).status == status
    assert printed == {"word": answer, "entry": name and fold(name), "name": name}


@pytest.mark.parametrize(
    ("category", "words"),
    [
        ("apa", ["Lacul Victoria", "Victoria"]),
        ("apa", ["Dunăre", "Dunărea", "Fluviul Dunărea", "Danube"]),
        ("munte", ["Muntele Everest", "Everest"]),
        ("munte", ["Munții Bucegi", "Bucegii"]),
        ("oras", ["Orașul Cluj", "Cluj", "Cluj-Napoca"]),
        ("oras", ["Liov", "Lviv", "Lvov"]),
    ],
)
def test_lookup_word_gives_all_names_of_a_thing_one_entry(run, category, words):
    lines = [json.loads(line) for line in run("lookup_word", category, *words).splitlines()]

    assert [line["word"] for line in lines] == words
    assert {line["entry"] for line in lines} == {lines[0]["entry"]} != {None}


@pytest.mark.parametrize("word", ["", "   ", "42", "狼", "Lacul", "../../current", "z" * 10_000])
def test_lookup_word_calls_nonsense_unknown(run, word):
    assert json.loads(run("lookup_word", "apa", word)) == {
        "word": word,
        "entry": None,
        "name": None,
    }


def test_lookup_word_lists_the_categories_when_given_another(run):
    with pytest.raises(CommandError, match=r"invalid choice.*planta"):
        run("lookup_word", "fruct", "măr")


def test_a_file_gives_back_what_was_written():
    entries = [("Kenya", ["kenia", "kenyei"]), ("K2", ["k2ul"]), ("Kékes", [])]

    dictionary = files.parse(files.write("munte", "K", entries))

    assert [entry.name for entry in dictionary.ranked] == ["Kenya", "K2", "Kékes"]
    assert list(dictionary.by_key) == ["kenya", "kenia", "kenyei", "k2", "k2ul", "kekes"]


def test_a_file_cut_short_is_refused():
    with pytest.raises(ValueError, match="incomplete"):
        files.parse(files.write("munte", "K", [("Kenya", []), ("Kibo", [])])[:-2])
