import pytest

from loveletter.packaging.android import SigningKey, build_apk
from tests.packaging.android.jvm import translate
from tests.packaging.android.phone import Phone
from tests.packaging.android.small_site import write_small_site


@pytest.fixture(scope="session")
def key(tmp_path_factory):
    made = SigningKey(tmp_path_factory.mktemp("key") / "android.p12")
    made.prepare()
    return made


@pytest.fixture(scope="session")
def apk(tmp_path_factory, key):
    """The real shell around a few small files."""
    out = tmp_path_factory.mktemp("apk") / "small.apk"
    build_apk(out, key, write_small_site)
    return out


@pytest.fixture(scope="session")
def class_path(tmp_path_factory, apk):
    return translate(apk, tmp_path_factory.mktemp("classes"))


@pytest.fixture
def phone(apk, class_path):
    with Phone(apk, class_path) as running:
        yield running
