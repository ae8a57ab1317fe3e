"""What real phones and tablets do, imitated in Chromium: `launch(condition=IPAD)`."""

import json

from playwright.sync_api import Page

from tests.browser.harness import Condition

JAVASCRIPT_CLIENT = "delete window.ImageDecoder;"

# A WebView multiplies every font size by the phone's setting, and every line height in pixels too.
TEXT_ZOOM = Condition(
    JAVASCRIPT_CLIENT
    + """new MutationObserver((changes) => {
        for (const { style } of changes.flatMap((change) => [...change.addedNodes])) {
            const height = style?.lineHeight;
            if (height?.endsWith("px")) style.lineHeight = `${1.25 * parseFloat(height)}px`;
        }
    }).observe(document, { childList: true, subtree: true });""",
    text_scale=1.25,
)

_CONTEXTS = """
window.contexts = [];
for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const plain = prototype.getContext;
    prototype.getContext = function (kind, ...options) {
        const context = plain.call(this, kind, ...options);
        if (context && kind.startsWith("webgl")) contexts.push(context);
        return context;
    };
}"""
LOSING_CONTEXTS = {"wasm": Condition(_CONTEXTS), "js": Condition(JAVASCRIPT_CLIENT + _CONTEXTS)}
"""By Flutter's client. Under these, `lose_context` works."""


def lose_context(page: Page) -> None:
    """Takes away the context with which Flutter draws, which is the last that it made."""
    page.evaluate("contexts.at(-1).getExtension('WEBGL_lose_context').loseContext()")


def _navigator(**fields: object) -> str:
    return f"""for (const [name, value] of Object.entries({json.dumps(fields)}))
        Object.defineProperty(navigator, name, {{ value, configurable: true }});"""


def _safari(system: str, platform: str) -> str:
    agent = f"Mozilla/5.0 ({system}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5 Safari/605.1.15"
    identity = _navigator(userAgent=agent, platform=platform)
    # WebAssembly's garbage collection crashes iOS 18. Its instructions begin with 0xFB.
    in_worker = (
        identity
        + """const check = (source) => {
            const bytes = new Uint8Array(source);
            if (bytes.length < 4096 && bytes.includes(0xfb)) {
                console.error("WebKit has crashed on wasm-gc");
                throw new Error("WebKit has crashed");
            }
            return source;
        };
        const { compile, Module } = WebAssembly;
        WebAssembly.compile = async (source) => compile(check(source));
        WebAssembly.Module = new Proxy(Module, { construct: (_, [source]) => new Module(check(source)) });"""
    )
    # Nothing runs in a worker before its script, so the worker is given another that imports both.
    return (
        identity
        + _navigator(vendor="Apple Computer, Inc.", maxTouchPoints=5)
        + f"const inWorker = {json.dumps(in_worker)};"
        + """delete Navigator.prototype.vibrate;
        addEventListener("beforeinstallprompt", (event) => event.stopImmediatePropagation());
        const script = (text) => URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
        window.Worker = class extends Worker {
            constructor(path, options) {
                if (!URL.canParse(path, location.href)) return super(path, options);
                const real = JSON.stringify(new URL(path, location.href));
                const place = `Object.defineProperty(self, "location", { value: new URL(${real}) });`;
                super(script(`import "${script(place + inWorker)}"; import ${real};`), options);
            }
        };"""
    )


# It calls itself a Mac. Only its touch points tell otherwise, and a worker is not told of those.
IPAD = Condition(_safari("Macintosh; Intel Mac OS X 10_15_7", "MacIntel"))

# An iPhone's home screen, with the system's text a step larger. A download is a trap, and so an error.
# Sharing needs the touch itself: it ends as `window.shareError` says, or adds to `window.shared`.
STANDALONE_IOS = Condition(
    _safari("iPhone; CPU iPhone OS 18_5 like Mac OS X", "iPhone")
    + _navigator(standalone=True)
    + """
    const sizes = new CSSStyleSheet();
    sizes.replaceSync("#apple-text { font-size: 19px !important }");
    document.adoptedStyleSheets = [sizes];
    addEventListener("click", ({ target }) => target.download && console.error("trapped in a preview"), true);
    const click = HTMLAnchorElement.prototype.click;
    HTMLAnchorElement.prototype.click = function () {
        if (this.download) console.error("trapped in a preview");
        click.call(this);
    };
    window.shared = [];
    navigator.canShare = ({ files }) => files.every((file) => file instanceof File);
    navigator.share = async ({ files: [file] }) => {
        const refusal = window.event?.isTrusted ? window.shareError : "NotAllowedError";
        if (refusal) throw new DOMException("not shared", refusal);
        shared.push([file.name, await file.text()]);
    };
    window.AudioContext = class extends AudioContext {
        constructor() {
            super();
            const inTouch = /^(pointerup|touchend|click|keydown)$/.test(window.event?.type);
            if (!inTouch) console.error("silent for good");
        }
    };"""
)

# WebKit photographs a history entry as it is left, and shows that picture to a later swipe from the edge.
# Each real move adds to `window.photographs` whether the last frame painted had the app in it.
PHOTOGRAPHING = Condition(
    """window.photographs = [];
    const hidesTheApp = (element) => {
        const view = document.querySelector("flutter-view");
        if (!element || view?.contains(element) || element.contains(view)) return false;
        const { width, height } = element.getBoundingClientRect(), style = getComputedStyle(element);
        const opaque = style.backgroundColor.startsWith("rgb(") && style.opacity === "1";
        return opaque && width >= innerWidth && height >= innerHeight;
    };
    const blank = () => hidesTheApp(document.elementFromPoint(innerWidth / 2, innerHeight / 2));
    const nextFrame = requestAnimationFrame.bind(window);
    let [painted, painting] = [false, false];
    const watch = () => (([painted, painting] = [painting, blank()]), nextFrame(watch));
    nextFrame(watch);
    for (const move of ["go", "pushState"]) {
        const plain = History.prototype[move];
        History.prototype[move] = function (...values) {
            photographs.push(painted && painting && blank() ? "blank" : "app");
            plain.apply(this, values);
        };
    }"""
)

# An iPad on which, after `abandon_touch`, a finger's pointer never ends. `window.magnified` counts the
# touches that came soon after another and were not prevented: held, those bring up the magnifier.
IPAD_GESTURES = Condition(
    IPAD.script
    + """
    let lastPointer;
    const abandoned = new Set();
    addEventListener("pointerdown", (event) => (lastPointer = event.pointerId), true);
    window.abandonTouch = () => abandoned.add(lastPointer);
    for (const type of ["pointerup", "pointercancel", "pointerout", "pointerleave", "click"]) {
        const swallow = (event) => event.isTrusted && abandoned.has(event.pointerId);
        addEventListener(type, (event) => swallow(event) && event.stopImmediatePropagation(), true);
    }
    window.magnified = 0;
    let lifted = -Infinity;
    addEventListener("touchend", (event) => (lifted = event.timeStamp), true);
    addEventListener("touchstart", (event) => {
        if (event.timeStamp - lifted < 400) setTimeout(() => (magnified += !event.defaultPrevented));
    }, true);"""
)


def abandon_touch(page: Page) -> None:
    """The system takes the newest touch for a gesture: only its touch events will tell that it has ended."""
    page.evaluate("void abandonTouch()")
