import pytest

from loveletter.packaging.errors import BuildError
from loveletter.packaging.web.archives import app_sources
from loveletter.packaging.web.scripts import index_page
from loveletter.packaging.web.sentences import page_sentences
from loveletter.text.words import LANGUAGES

# Its header is still that of the file that it was copied from.
FRENCH = 'msgid ""\nmsgstr "Language: en\\n"\n\nmsgid "loading.retry"\nmsgstr "Réessayer </script>"\n'


def test_a_new_language_is_one_file_and_falls_back_to_english():
    sentences = page_sentences(app_sources("") | {"loveletter/text/locales/fr_CA.po": FRENCH.encode()})
    assert sentences["fr-CA"] == sentences["en"] | {"loading.retry": "Réessayer </script>"}
    assert sentences["en"]["loading.retry"] == "Try again"
    page = index_page({}, ["scripts/0/page/main.js"], sentences, b"", "")
    assert page.count(b"</script>") == page.count(b"<script")
    assert b'"fr": "fr-CA"' in page


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_each_language_has_every_sentence(language):
    sentences = page_sentences(app_sources(""))
    assert not sentences[language].items() & sentences["en"].items()


def test_missing_english_is_named():
    with pytest.raises(BuildError, match=r"lacks app\.name"):
        page_sentences({"fr.po": FRENCH.encode()})


def test_the_page_gets_every_sentence_of_its_own_and_no_other():
    sources = app_sources("")
    sources["loveletter/text/locales/en.po"] += b'\nmsgid "loading.new"\nmsgstr "New"\n'
    english = page_sentences(sources)["en"]
    assert english["loading.new"] == "New"
    assert {key.partition(".")[0] for key in english} == {"app", "loading"}
