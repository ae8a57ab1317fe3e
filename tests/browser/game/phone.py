"""One phone with the game installed, lent to test after test, since a start takes seconds."""

from loveletter.table.storage.saves import FRIENDS
from tests.browser.driver import Player
from tests.browser.harness import PHONE, wait_for_app
from tests.browser.installed import USUAL_SETTINGS, Installed

# Notes what would reach a person's ears and hand, and stands in for what a headless browser refuses.
_SENSES = """
    window.sensed = { said: [], sounds: [], vibrations: [], locks: [], persists: 0, installs: 0 };
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes)
            if (target.closest?.('[aria-live]'))
                addedNodes.forEach((node) => sensed.said.push(node.textContent));
        sensed.form ||= !!document.querySelector('flt-semantics input');
    }).observe(document, { childList: true, subtree: true });
    AudioBufferSourceNode.prototype.start = function () { sensed.sounds.push(this.buffer.length); };
    navigator.vibrate = (pattern) => sensed.vibrations.push(pattern);
    // The browser's own dialogue would wait for an answer, and hold every later touch back.
    BeforeInstallPromptEvent.prototype.prompt = async () => ++sensed.installs;
    if (isSecureContext) {
        navigator.storage.persist = async () => ++sensed.persists > 0;
        navigator.wakeLock.request = async () => {
            const lock = { held: true, release: async () => ((lock.held = false), lock.onrelease?.()) };
            return sensed.locks.push(lock), lock;
        };
    }
"""


class Phone:
    def __init__(self, installed: Installed):
        self._installed, self.url = installed, installed.url
        self.page = None
        self._usual = False

    @property
    def browser(self):
        return self._installed.browser

    def start(self, **options):
        """A new browser process for the same user, on Home."""
        self._usual = False
        browser = self._installed.launch(**{"reduced_motion": True} | options)
        browser.context.add_init_script(_SENSES)
        self.page = browser.open(self.url)
        self._usual = not options
        return _prepared(Player(self.page, options.get("locale", "en")))

    def as_new(self):
        """On Home with nothing stored, by the shortest way."""
        if not self._usual:
            self.wipe()
            return self.start()
        player = Player(self.page)
        if self.page.viewport_size != (upright := {"width": PHONE[0], "height": PHONE[1]}):
            self.page.set_viewport_size(upright)
        self.page.emulate_media(reduced_motion="reduce")
        player.start_the_clocks()
        stored = player.storage()
        # Only the match is sure to be read again before the next start, and New game keeps what was typed.
        besides = {key: text for key, text in stored.items() if key not in FRIENDS.holding("a match")}
        if besides != {"settings": USUAL_SETTINGS} or sensed(player, "form"):
            player.store_unnoticed(dict.fromkeys(stored) | {"settings": USUAL_SETTINGS})
            reload(player)
        else:
            player.go_home()
            player.take_up(None)
        self.page.evaluate("sensed.said = []; sensed.sounds = []; sensed.persists = 0")
        return _prepared(player)

    def spoil(self):
        """The next test needs a new browser."""
        self._usual = False

    def wipe(self):
        """Ends the browser, fails on any problem that it saw, and forgets what was stored."""
        self._usual = False
        self._installed.forget()


def reload(player: Player) -> None:
    player.page.reload(wait_until="commit")
    wait_for_app(player.page)
    _prepared(player)


def _prepared(player: Player) -> Player:
    player.seed_the_deals(0)
    player.rest()
    return player


def sensed(player, sense):
    return player.page.evaluate("(sense) => sensed[sense]", sense)
