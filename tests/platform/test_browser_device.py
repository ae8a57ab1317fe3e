"""Orders of the page's messages that a real browser gives too seldom to test there."""

import asyncio
import json

from loveletter.app.device import DeviceInfo
from loveletter.platform import browser


class HastyPage:
    """Its info changes just after it has given it, before Python's task has had its turn."""

    def listen(self, listener):
        self.tell = lambda **message: listener(json.dumps(message))

    def send(self, text, file):
        self.tell(signal="info", info=DeviceInfo()._asdict())
        self.tell(id=json.loads(text)["id"], result=DeviceInfo()._asdict())
        self.tell(signal="info", info=DeviceInfo(install="prompt")._asdict())


def test_a_change_during_the_first_question_is_not_lost_to_its_answer(monkeypatch):
    monkeypatch.setattr(browser, "_lasting", lambda function: function)
    device = asyncio.run(browser.BrowserDevice.connect(HastyPage()))
    assert device.info == DeviceInfo(install="prompt")
