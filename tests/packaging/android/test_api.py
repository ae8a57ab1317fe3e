import pytest

from tests.packaging.android.api import api, dotted
from tests.packaging.android.dex import Dex, Member

pytestmark = pytest.mark.android
levels = pytest.mark.parametrize("level", [26, 34], ids=["oldest", "newest listed"])


@pytest.fixture(scope="module")
def dex(apk):
    return Dex(apk)


@levels
def test_every_class_method_and_field_that_the_shell_uses_is_in_android(dex, level):
    assert {"addFlags", "loadUrl", "openOutputStream", "what"} <= {member.name for member in dex.uses}
    assert [name for name in dex.types if dotted(name) not in api(level).classes] == []
    assert [member for member in dex.uses if not api(level).has(member)] == []


@levels
def test_every_callback_overrides_one_that_android_calls(dex, level):
    callbacks = [(method, shell.parents) for shell in dex.classes.values() for method in shell.overrides]
    assert {"onCreate", "onRenderProcessGone", "onShowFileChooser"} <= {
        method.name for method, _ in callbacks
    }
    assert [method for method, parents in callbacks if not api(level).is_overridden_by(method, parents)] == []


@pytest.mark.parametrize(
    "mistake",
    [
        {"name": "loadURL"},
        {"parameters": ("Landroid/net/Uri;",)},
        {"result": "Z"},
        {"kind": "static"},
        {"kind": "interface"},
        {"owner": "Landroid/view/View;"},
    ],
)
def test_the_check_notices_a_wrong_call(mistake):
    right = Member("virtual", "Landroid/webkit/WebView;", "loadUrl", ("Ljava/lang/String;",), "V")
    assert api(26).has(right)
    assert not api(26).has(right._replace(**mistake))


def test_the_check_notices_a_call_that_the_oldest_android_lacks():
    newer = Member("virtual", "Landroid/app/Activity;", "setRecentsScreenshotEnabled", ("Z",), "V")
    assert (api(26).has(newer), api(34).has(newer)) == (False, True)


def test_the_page_can_call_eight_methods_and_they_take_strings(dex):
    offered = {
        method.name: method.parameters for shell in dex.classes.values() for method in shell.for_scripts
    }
    text = ("Ljava/lang/String;",)
    assert offered == {"beginFile": ()} | dict.fromkeys(
        ["addText", "saveFile", "keepAwake", "vibrate", "catchBack"], text
    ) | dict.fromkeys(["sharePicture", "shareLink"], text * 2)
