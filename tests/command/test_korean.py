"""`say` and `Phrase` do not compile without two texts. Here the second must be Korean."""
import re

import pytest
from conftest import ROOT, upsolve

HANGUL = re.compile("[가-힣]")
LITERALS = r'((?:"(?:[^"\\\n]|\\.)*"\s*)+)'
CALL = re.compile(rf"\bsay\(\s*{LITERALS},\s*{LITERALS}")
PAIR = re.compile(rf"\{{\s*{LITERALS},\s*{LITERALS}\}}")
SENTENCE = re.compile(r"[A-Za-z]+ [a-z]+ [a-z]+")


def faults_in(source):
    # Two different sentences in braces are a list, not a Phrase.
    phrases = [
        (first, second)
        for first, second in PAIR.findall(source)
        if SENTENCE.search(first) and second.strip() in ['""', first.strip()]
    ]
    for english, korean in CALL.findall(source) + phrases:
        has_words = re.search(r"(?<![-\w\\])[A-Za-z][a-z]{2,}", re.sub(r"\{.*?\}", "", english))
        is_empty = not english.strip('" \n') or not korean.strip('" \n')
        if is_empty or HANGUL.search(english) or (has_words and not HANGUL.search(korean)):
            yield english


@pytest.mark.parametrize(
    "source", ['say("no answer", "no answer")', 'say("", "답")', '{"The answer is wrong", ""}']
)
def test_the_search_finds_a_missing_language(source):
    assert list(faults_in(source))


def test_every_message_has_both_languages():
    sources = {path: path.read_text() for path in (ROOT / "src").rglob("*.[ch]pp")}
    assert sum(len(CALL.findall(source)) for source in sources.values()) > 400
    assert [(path, text) for path, source in sources.items() for text in faults_in(source)] == []


@pytest.mark.parametrize(
    "words, message",
    [
        (["solve", "crosses", "/no/such/file"], "그런 파일이나 폴더가 없습니다"),
        (["solve", "crosses", "/"], "폴더입니다"),
        (["list", "--json=maybe"], "--json에는 값을 붙일 수 없습니다"),
    ],
)
def test_the_systems_and_the_parsers_errors_are_korean(words, message):
    assert message in upsolve("--lang", "ko", *words, status=2).stderr


def test_no_particle_is_left_for_the_reader_to_choose():
    awkward = re.compile(r"[을를은는이가와과]\([을를은는이가와과]\)|\(으\)로|\(이\)[라나]|와야 할")
    sources = [*(ROOT / "src").rglob("*.[ch]pp"), ROOT / "README.ko.md",
               ROOT / "docs/guide.ko.md"]
    assert [path.name for path in sources if awkward.search(path.read_text())] == []
