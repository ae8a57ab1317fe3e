// The system's share sheet, or the nearest thing that the browser has.
import { shell } from "./browser.js";
import { download } from "./files.js";
import { inTouch } from "./sheet.js";

export async function sharePicture(name, bytes) {
  const file = new File([bytes], name, { type: "image/png" });
  if (shell) return void shell.sharePicture(name, await base64(file));
  if (!(await share({ files: [file] }, name))) await download(file);
}

// The text is an address, or a line that may end in one. Resolves to whether it was only copied.
export async function shareLink(title, text) {
  if (shell) return shell.shareLink(title, text), false;
  if (await share(/^https?:\S+$/.test(text) ? { title, url: text } : { title, text }, title)) return false;
  return inTouch(() => copy(text), text).catch((error) => (console.warn("Not copied:", error), false));
}

// Resolves to whether the matter is settled: shared, cancelled, or left to a sheet that is open already.
async function share(data, label) {
  if (!navigator.canShare?.(data)) return false;
  try {
    await inTouch(() => navigator.share(data), `↗ ${label}`);
    return true;
  } catch (error) {
    return error.name === "AbortError" || error.name === "InvalidStateError";
  }
}

async function copy(text) {
  if (navigator.clipboard) return navigator.clipboard.writeText(text);
  // Without HTTPS, as under `loveletter play --lan`, only a selection can be copied.
  const holder = Object.assign(document.createElement("span"), { className: "copied", textContent: text });
  getSelection()?.selectAllChildren((document.querySelector("dialog[open]") ?? document.body).appendChild(holder));
  const copied = document.execCommand("copy");
  holder.remove();
  if (!copied) throw new DOMException("The browser refused to copy", "NotAllowedError");
}

function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1]);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file);
  });
}
