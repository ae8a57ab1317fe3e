"""As much of Android as the shell meets. It is a model, not a device."""

import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote, urlsplit

from tests.packaging.android.jvm import JavaError, Jvm

INVISIBLE = 4
_GRANT_READ, _READ_ONLY = 1, 0x10000000
_GETTERS = {
    "getWindow": "android.view.Window",
    "getAssets": "android.content.res.AssetManager",
    "getResources": "android.content.res.Resources",
    "getContentResolver": "android.content.ContentResolver",
    "getSettings": "android.webkit.WebSettings",
    "getMainLooper": "android.os.Looper",
    "getInstance": "android.webkit.ServiceWorkerController",
}


class Response(NamedTuple):
    status: int
    type: str
    body: bytes


class Received(NamedTuple):
    type: str
    columns: dict
    data: bytes


class Phone:
    """The app, just launched. Methods in Python's style are what a user or the page does."""

    def __init__(self, apk, class_path):
        self.scripts = []  # what the shell ran in the page
        self.toasts = []
        self.taps = []  # the motor's, in milliseconds
        self.picker = None  # the intent that opened it
        self.has_picker = self.has_share_sheet = True
        self.shared = None  # the intent in the share sheet
        self.cache = tempfile.TemporaryDirectory()
        self.write_modes = {"w", "wt"}
        self.webviews = []
        self.parts = {}  # the one window, the one settings and so on, by their getter's name
        self._apk = zipfile.ZipFile(apk)
        self._now, self._due, self._strings, self._on_page_thread = 0, [], [], False
        self.jvm = Jvm(class_path, self._answer)
        self.activity = self.jvm.new("games.loveletter.table.MainActivity")
        self.jvm.call(self.activity, "onCreate", None)
        self.live("onResume")

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.jvm.close()
        self._apk.close()
        self.cache.cleanup()

    @property
    def web(self):
        return self.webviews[-1]

    @property
    def frame(self):
        return self.activity.told["setContentView"][0]

    @property
    def awake(self):
        return self.frame.told.get("setKeepScreenOn") == (True,)

    @property
    def showing(self):
        return self.web.told.get("setVisibility") != (INVISIBLE,)

    @property
    def has_left(self):
        return "onBackPressed" in self.activity.told

    def live(self, *callbacks):
        for callback in callbacks:
            self.jvm.call(self.activity, callback)

    def wait(self, milliseconds):
        end = self._now + milliseconds
        while ready := [entry for entry in self._due if entry[0] <= end]:
            self._due.remove(first := min(ready, key=lambda entry: entry[0]))
            self._now = first[0]
            self.jvm.call(*first[1:])
        self._now = end

    def redraw(self):
        number, callback = self.web.told["postVisualStateCallback"]
        self.jvm.call(callback, "onComplete", number)

    def tell_client(self, callback, *arguments):
        return self.jvm.call(self.web.told["setWebViewClient"][0], callback, self.web, *arguments)

    def page_calls(self, method, *arguments):
        self._on_page_thread = True
        self.jvm.call(self.web.told["addJavascriptInterface"][0], method, *arguments)
        self._on_page_thread = False
        self.wait(0)

    def page_saves(self, name, *pieces):
        self.page_calls("beginFile")
        for piece in pieces:
            self.page_calls("addText", piece)
        self.page_calls("saveFile", name)

    def request(self, url):
        request = self.jvm.new("android.webkit.WebResourceRequest$Instance")
        request.uri = self._uri(url)
        return request

    def fetch(self, url, *, from_worker=False):
        if from_worker:
            (client,) = self.parts["getInstance"].told["setServiceWorkerClient"]
            response = self.jvm.call(client, "shouldInterceptRequest", self.request(url))
        else:
            response = self.tell_client("shouldInterceptRequest", self.request(url))
        if response is None:
            return None
        kind, encoding, status, _, _, body = response.told["newWebResourceResponse"]
        kind += f"; charset={encoding}" if encoding else ""
        return Response(status, kind, self.jvm.call(body, "readAllBytes"))

    def touch_file_input(self):
        """Gives the list in which the input's answers arrive: a path, or None."""
        callback = self.jvm.new("android.webkit.ValueCallback$Instance")
        callback.answers = []
        (client,) = self.web.told["setWebChromeClient"]
        assert self.jvm.call(client, "onShowFileChooser", self.web, callback, None) is True
        return callback.answers

    def pick(self, path):
        """Closes the picker on a file, or with None cancels it."""
        intent, self.picker = self.picker, None
        data = self.jvm.new("android.content.Intent") if path else None
        if data:
            data.uri = self._uri(str(path))
        self.jvm.call(self.activity, "onActivityResult", intent.request, -1 if path else 0, data)

    def receive_picture(self):
        """As the app that is chosen in the share sheet."""
        uri = self.shared.extras["android.intent.extra.STREAM"]
        assert self.shared.told["setClipData"] == (uri.clip,)
        assert self.shared.told["addFlags"] == (_GRANT_READ,)
        provider = self.jvm.new("games.loveletter.table.Sharing")
        assert self.jvm.call(provider, "onCreate") is True
        cursor = self.jvm.call(provider, "query", uri, None, None, None, None)
        opened = self.jvm.call(provider, "openFile", uri, "r")
        return Received(self.jvm.call(provider, "getType", uri), cursor.row.extras, opened.path.read_bytes())

    def _uri(self, text):
        uri = self.jvm.new("android.net.Uri")
        uri.text = text
        return uri

    def _answer(self, receiver, method, *arguments):
        assert not self._on_page_thread or method in ("obtainMessage", "sendMessageDelayed"), method
        if receiver:
            assert "destroy" not in receiver.told, f"{method} on a destroyed WebView"
            receiver.told[method] = arguments
        if method in _GETTERS:
            if method not in self.parts:
                self.parts[method] = self.jvm.new(_GETTERS[method])
            return self.parts[method]
        match method, *arguments:
            case "newWebView", _:
                self.webviews.append(receiver)
            case "evaluateJavascript", script, _:
                self.scripts.append(script)
            case "open", name:
                return self.jvm.new("java.io.ByteArrayInputStream", self._apk.read(f"assets/{name}"))
            case ("getUrl",):
                return receiver.uri
            case ("toString",):
                return receiver.text
            case ("getPath",):
                return unquote(urlsplit(receiver.text).path)
            case ("isOpaque",):
                return not receiver.text.partition(":")[2].startswith("/")
            case "obtainMessage", what, payload:
                message = self.jvm.new("android.os.Message")
                self.jvm.set(message, "what", what)
                self.jvm.set(message, "obj", payload)
                return message
            case "sendMessageDelayed", message, delay:
                self._due.append(
                    (self._now + delay, receiver.told["newHandler"][1], "handleMessage", message)
                )
                return True
            case "postDelayed", task, delay:
                self._due.append((self._now + delay, task, "run"))
                return True
            case "performHapticFeedback", _:
                self.taps.append(self._now)
                return True
            case ("requestFocus",):
                return True
            case "getIdentifier", name, "string", _:
                self._strings.append(name)
                return len(self._strings) - 1
            case "makeText", _, number, _:
                toast = self.jvm.new("android.widget.Toast")
                toast.name = self._strings[number]
                return toast
            case ("show",):
                self.toasts.append(receiver.name)
            case "startActivityForResult", intent, request:
                if not self.has_picker:
                    raise JavaError("android.content.ActivityNotFoundException")
                self.picker, intent.request = intent, request
            case "parseResult", -1, data:
                uris = self.jvm.array_of(data.uri)
                uris.path = data.uri.text
                return uris
            case "onReceiveValue", uris:
                receiver.answers.append(uris and uris.path)
            case "openOutputStream", uri, mode:
                if mode not in self.write_modes:
                    raise JavaError("java.io.FileNotFoundException")
                return self.jvm.new("java.io.FileOutputStream", uri.text)
        return self._answer_sharing(receiver, method, *arguments)

    def _answer_sharing(self, receiver, method, *arguments):
        match method, *arguments:
            case ("getContext",):
                return self.activity
            case ("getCacheDir",):
                return self.jvm.new("java.io.File", self.cache.name)
            case "parse", text:
                return self._uri(text)
            case "encode", text:
                return quote(text, safe="")
            case "withAppendedPath", uri, segment:
                return self._uri(f"{uri.text}/{segment}")
            case ("getLastPathSegment",):
                return unquote(receiver.text.rpartition("/")[2])
            case "putExtra" | "add", name, value:
                receiver.extras[name] = value
            case "newRawUri", _, uri:
                uri.clip = self.jvm.new("android.content.ClipData")
                return uri.clip
            case "createChooser", intent, _:
                chooser = self.jvm.new("android.content.Intent")
                chooser.offered = intent
                return chooser
            case "startActivity", chooser:
                if not self.has_share_sheet:
                    raise JavaError("android.content.ActivityNotFoundException")
                self.shared = chooser.offered
            case ("newRow",):
                receiver.row = self.jvm.new("android.database.MatrixCursor$RowBuilder")
                return receiver.row
            case "open", file, mode:
                assert mode == _READ_ONLY
                opened = self.jvm.new("android.os.ParcelFileDescriptor")
                opened.path = Path(self.jvm.call(file, "getPath"))
                return opened
        return None
