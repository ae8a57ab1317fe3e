"""Short trips through the menus that several tests make."""

from loveletter.text.words import words_for
from tests.browser.harness import type_into
from tests.browser.reader import NAMED


def open_settings(player):
    if not player.find("settings"):
        player.press("menu")
    player.press("settings")
    player.ready("import")


def switch_language(player, language):
    open_settings(player)
    player.press(NAMED, name=words_for(language)("language.name"))
    player.say = words_for(language)
    player.ready("import")
    player.close_sheets()


def flip(player, setting):
    open_settings(player)
    before = player.stored("settings")
    player.press(f"settings.{setting}")
    player.wait(lambda: player.stored("settings") != before, "the setting to be kept")
    player.close_sheets()


def round_trip(player):
    """Opens and closes the help card. Python answers in order, so it has then heard every earlier touch."""
    player.press("help")
    player.press_away("close")


def name_seats(player, *names):
    for number, name in enumerate(names, 1):
        type_into(player.page, player.say("setup.name", number=number), name)


def downloaded(player, key, **facts):
    """The bytes of the file that a button gives."""
    downloads = []
    player.page.once("download", lambda download: downloads.append(download))
    player.press(key, **facts)
    player.wait(lambda: downloads or _accept_offer(player), "a download")
    return downloads[0].path().read_bytes()


def import_file(player, data):
    open_settings(player)
    choose_file(player, "import", data)


def open_history(player):
    player.press("history")
    player.ready("history.import")


def choose_file(player, key, data):
    """Answers the file chooser that a button opens."""
    choosers = []
    player.page.once("filechooser", lambda chooser: choosers.append(chooser))
    player.press(key)
    player.wait(lambda: choosers or _accept_offer(player), "a file chooser")
    choosers[0].set_files({"name": "match.json", "mimeType": "application/json", "buffer": data})


def _accept_offer(player):
    """On a slow device the touch has lapsed by now, and the page asks for another."""
    offer = player.page.locator("dialog[open] :is(a, input)")
    if offer.count():
        offer.click()
        player.page.wait_for_timeout(1000)


def is_covered(player):
    return player.screen() == "cover" and not player.cards()


def lay_flat(player, flat=True):
    """From the menu of a match among friends."""
    player.press("menu")
    keys = ("setup.flat", "setup.between") if flat else ("setup.held", "setup.pass")
    player.ready("export")
    player.pick(next(filter(player.find, keys)))
    player.close_sheets()
