// Saving and opening files. Browsers allow both only just after a touch, and the request has been through Python
// since. Where that is too late (Safari, or a slow device), a small sheet offers the real link or input to touch.
let busy = false;
export const picking = () => busy;

const stillTouched = () => navigator.userActivation?.isActive && !navigator.vendor.startsWith("Apple");

function offer(control) {
  const sheet = document.getElementById("sheet");
  sheet.querySelector("div").replaceChildren(control);
  sheet.onclick = (event) => void (event.target === sheet && sheet.close());
  sheet.showModal();
  return sheet;
}

export async function saveFile(name, bytes) {
  if (window.LoveLetterShell) return void LoveLetterShell.saveFile(name, new TextDecoder().decode(bytes));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  const link = Object.assign(document.createElement("a"), { href, download: name, textContent: `↓ ${name}` });
  if (stillTouched()) {
    link.click();
  } else {
    const sheet = offer(link);
    link.onclick = () => setTimeout(() => sheet.close());
    await new Promise((closed) => (sheet.onclose = closed));
  }
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Resolves to at most `limit` + 1 bytes, or to null.
export async function openFile(limit) {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  const sheet = stillTouched() ? null : offer(input);
  busy = true;
  await new Promise((settled) => {
    input.onchange = input.oncancel = settled;
    if (sheet) return void (sheet.onclose = settled);
    input.hidden = true;
    document.body.appendChild(input).click();
    // Not every browser reports a cancelled picker, but a touch on the page means that it has gone.
    addEventListener("pointerdown", () => setTimeout(settled, 1000), { once: true, capture: true });
  });
  busy = false;
  sheet?.close();
  input.remove();
  if (!input.files.length) return null;
  const start = input.files[0].slice(0, limit + 1);
  return start.arrayBuffer().catch(() => null); // it went away after it was picked
}
