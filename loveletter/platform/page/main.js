// Starts Python and Flutter side by side, carries Flet's packets between them, and answers the device's calls.
import { shell } from "./browser.js";
import { config } from "./config.js";
import { dropCurtain, liftCurtain, watchVisibility } from "./curtain.js";
import { openFile, saveFile } from "./files.js";
import { chooseClient, startFlutter } from "./flutter.js";
import { answerFontRequests } from "./fonts.js";
import { drawn, holdFramesUntil } from "./frames.js";
import { cancelAbandonedPointers, preventMagnifier } from "./gestures.js";
import { catchBack, noteSecrets, takeHistory } from "./history.js";
import { offerARealBrowser } from "./in-app.js";
import { install, reviewInfo, watchInfo } from "./info.js";
import { keepEscapeForComposing } from "./keys.js";
import { gameStored, isLocal, takeUpdate, watchOffline } from "./offline.js";
import { answerPictureRequests, followPictures, keepPictures } from "./pictures.js";
import { held, isFingertip, lifted, watchPresses } from "./presses.js";
import { prepareNextStart, startPython } from "./python.js";
import { noteMatch, watchPicture } from "./restart.js";
import { keepSealFromClicks } from "./seal.js";
import { announce, keepAwake, playSound, vibrate } from "./senses.js";
import { shareLink, sharePicture } from "./share.js";
import { followStart } from "./startup.js";
import { hasText, persist, readTexts, readUnder, watchStorage, writeTexts } from "./storage.js";
import { scaleText, watchTextSize } from "./text-size.js";
import { speak } from "./voice.js";

const SESSION_CRASHED = 6; // the action of a Flet packet, which is its third byte
const { loadingScreen } = window;

async function main() {
  await offerARealBrowser();
  await takeUpdate();
  const local = isLocal();
  const python = startPython(local);
  const client = chooseClient();
  const start = followStart([...config.clients[client], ...config.start], local);
  const storeGame = watchOffline(reviewInfo, () => keepPictures().catch(console.warn));
  const picturesArrived = local ? null : followPictures();
  const tell = (message, bytes) => python.postMessage({ text: JSON.stringify(message), bytes }, bytes ? [bytes] : []);

  // What loveletter/platform/browser.py can call.
  const calls = {
    review_info: reviewInfo,
    read: readTexts,
    read_under: readUnder,
    has: hasText,
    write: writeTexts,
    persist,
    lift_curtain: liftCurtain,
    catch_back: (on) => (shell ? void shell.catchBack(on ? "1" : "0") : catchBack(on)),
    held,
    is_fingertip: isFingertip,
    lifted,
    scale_text: (factor) => (scaleText(factor), reviewInfo()),
    keep_awake(awake) {
      keepAwake(awake);
      noteMatch(awake); // the app asks for this in a match, and nowhere else
      noteSecrets(awake);
    },
    set_language: loadingScreen.rememberLanguage,
    announce,
    speak,
    play: playSound,
    vibrate,
    install,
    save_file: saveFile,
    open_file: openFile,
    share_picture: sharePicture,
    share_link: shareLink,
    async ready() {
      await drawn();
      await picturesArrived?.();
      performance.mark("home");
      start.end();
      loadingScreen.finish();
      python.postMessage({ shown: true });
      if (!(await started).remembered) gameStored().then(prepareNextStart);
      await storeGame(client);
    },
  };

  async function answer({ id, name, values }, bytes) {
    try {
      const result = await calls[name](...values, bytes);
      if (result instanceof ArrayBuffer) tell({ id }, result);
      else if (id) tell({ id, result: result ?? null });
    } catch (error) {
      if (id) tell({ id, error: `${error.name}: ${error.message}` });
      else console.error(error);
    }
  }

  let toFlutter;
  const started = new Promise((resolve) => {
    python.onerror = (event) => start.failed(event.message ?? "the worker did not load");
    python.onmessage = ({ data }) => {
      if (data instanceof Uint8Array) {
        if (data[2] === SESSION_CRASHED) start.failed("the app raised an error");
        toFlutter(data);
      } else if (data.call) answer(JSON.parse(data.call), data.bytes);
      else if (data.file) start.progress(data.file, data.bytes);
      else if (data.failed) start.failed(data.failed);
      else if (data.started) resolve(data);
    };
  });
  started.then(({ remembered }) => performance.mark("python", { detail: { remembered } }));
  // The three functions through which Flet's client reaches Python.
  window.jsConnect = async (_app, _arguments, receive) => {
    performance.mark("flutter");
    toFlutter = receive;
    await holdFramesUntil(started);
    start.running();
  };
  window.jsSend = (_app, packet) => python.postMessage(packet, [packet.buffer]);
  window.jsDisconnect = () => {};

  const back = () => tell({ signal: "back" });
  // For the Android shell. Its "visible" needs no answer: the curtain rises once frames are drawn again.
  window.loveLetterSignal = (signal) => ({ back, hidden: dropCurtain })[signal]?.();
  takeHistory(back);
  watchVisibility((drop) => tell({ signal: "hidden", drop }));
  watchStorage(() => tell({ signal: "stored" }));
  watchInfo((info) => tell({ signal: "info", info }));
  watchTextSize(reviewInfo);
  watchPicture();
  answerFontRequests();
  answerPictureRequests();
  cancelAbandonedPointers(); // first, so that a stale pointer ends before a new one is counted
  preventMagnifier();
  watchPresses();
  keepSealFromClicks();
  keepEscapeForComposing();
  addEventListener("contextmenu", (event) => event.target?.matches?.("input, textarea") || event.preventDefault());
  await startFlutter(client).catch(start.failed);
}

if (loadingScreen.browserSuffices) {
  main().catch((error) => {
    console.error(error);
    loadingScreen.fail("failed");
  });
}
