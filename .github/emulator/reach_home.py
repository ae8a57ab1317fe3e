"""Waits for Home in the page that is being inspected on a loopback port, and fails if it does not come."""

import json
import sys
import time
import urllib.request

import websocket

PATIENCE_SECONDS = 300

# Turns the accessibility tree on, by a click at the very centre, and looks for New game on the screen.
LOOK = """(() => {
    const loading = document.getElementById("loading");
    if (loading) return `${loading.className || "loading"}: ${loading.innerText}`;
    const placeholder = document.querySelector("flt-semantics-placeholder");
    const { x, y, width, height } = placeholder?.getBoundingClientRect() ?? {};
    placeholder?.dispatchEvent(new MouseEvent("click", { clientX: x + width / 2, clientY: y + height / 2 }));
    const name = (button) => button.getAttribute("aria-label") ?? button.textContent;
    const buttons = [...document.querySelectorAll("flt-semantics[role=button]")];
    const box = buttons.find((button) => name(button).startsWith("New game"))?.getBoundingClientRect();
    const inView = box && box.height > 0 && box.top >= 0 && box.bottom <= innerHeight;
    return inView ? "Home" : `New game is not in view, among: ${buttons.map(name)}`;
})()"""


def look(port: int) -> str:
    with urllib.request.urlopen(f"http://127.0.0.1:{port}/json", timeout=30) as listing:
        page = next(target for target in json.load(listing) if target["type"] == "page")
    socket = websocket.create_connection(page["webSocketDebuggerUrl"], timeout=30, suppress_origin=True)
    try:
        socket.send(json.dumps({"id": 1, "method": "Runtime.evaluate", "params": {"expression": LOOK}}))
        return json.loads(socket.recv())["result"]["result"]["value"]
    finally:
        socket.close()


def main() -> None:
    deadline, seen = time.monotonic() + PATIENCE_SECONDS, ""
    while seen != "Home":
        if seen.startswith("failed") or time.monotonic() > deadline:
            sys.exit(f"The app did not reach Home. {seen}")
        time.sleep(2)
        try:
            seen = look(int(sys.argv[1]))
        except (OSError, StopIteration, KeyError, websocket.WebSocketException) as error:
            seen = f"The page does not answer: {error!r}"
    print("Reached Home.")


if __name__ == "__main__":
    main()
