import shutil

import pytest

from tools.check_scripts import PLATFORM, passes


@pytest.mark.parametrize(
    ("script", "mistake", "complaint"),
    [
        ("page/keys.js", "const unused = 1;", "no-unused-vars"),
        ("page/main.js", "shell?.keepAwoke('1');", "keepAwoke"),
        ("worker/sw.js", "document.close();", "Cannot find name 'document'"),
    ],
)
def test_a_planted_mistake_is_caught(script, mistake, complaint, tmp_path, capfd):
    for folder in ("page", "worker"):
        shutil.copytree(PLATFORM / folder, tmp_path / folder)
    with (tmp_path / script).open("a") as file:
        file.write(mistake)
    assert not passes(tmp_path)
    assert complaint in capfd.readouterr().err
