// Saving and opening files. Browsers allow both only just after a touch, and the request has been through Python
// since. Where that is too late (Safari, or a slow device), a sheet offers the real control to touch.
import { isWebKit, shell } from "./browser.js";
import { offer, withdraw } from "./sheet.js";

const PIECE_BYTES = 1 << 20;
let busy = false;
export const picking = () => busy;

const stillTouched = () => navigator.userActivation?.isActive && !isWebKit();
const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

export async function saveFile(name, bytes) {
  if (shell) return handToShell(shell, name, bytes);
  const file = new File([bytes], name, { type: "application/octet-stream" });
  // In an app on Apple's home screen, a download saves nothing or opens a preview with no way back.
  return navigator.standalone && navigator.canShare?.({ files: [file] }) ? share(file) : download(file);
}

// In pieces, as each call blocks the page and Android gives an app little memory.
/** @param {AndroidShell} shell */
async function handToShell(shell, name, bytes) {
  const decoder = new TextDecoder();
  shell.beginFile();
  for (let at = 0; at < bytes.length; at += PIECE_BYTES) {
    shell.addText(decoder.decode(bytes.subarray(at, at + PIECE_BYTES), { stream: true }));
    await new Promise((later) => setTimeout(later));
  }
  shell.saveFile(name);
}

function share(file) {
  const button = create("button", { type: "button", textContent: `↓ ${file.name}` });
  // After any failure but a cancel the sheet stays, for another try.
  const refused = (error) => (error.name === "AbortError" ? withdraw() : console.warn("Not shared:", error));
  button.onclick = () => navigator.share({ files: [file] }).then(withdraw, refused);
  return offer(button);
}

export async function download(file) {
  const href = URL.createObjectURL(file);
  const link = create("a", { href, download: file.name, textContent: `↓ ${file.name}` });
  if (stillTouched()) {
    link.click();
  } else {
    link.onclick = () => setTimeout(withdraw);
    await offer(link);
  }
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// Resolves to at most `limit` + 1 bytes, or to null.
export async function openFile(limit) {
  const input = create("input", { type: "file" });
  busy = true;
  await new Promise((settled) => {
    input.onchange = input.oncancel = settled;
    if (!stillTouched()) return void offer(input).then(settled);
    input.hidden = true;
    document.body.appendChild(input).click();
    // Not every browser reports a cancelled picker, but a touch on the page means that it has gone.
    addEventListener("pointerdown", () => setTimeout(settled, 1000), { once: true, capture: true });
  });
  busy = false;
  withdraw();
  input.remove();
  if (!input.files.length) return null;
  const start = input.files[0].slice(0, limit + 1);
  return start.arrayBuffer().catch(() => null); // it went away after it was picked
}
