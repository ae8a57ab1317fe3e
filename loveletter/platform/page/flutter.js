// Starts Flet's Flutter client, kept to this origin.
import { config } from "./config.js";
import { address, home } from "./home.js";

const BUILDS = {
  wasm: {
    compileTarget: "dart2wasm",
    renderer: "skwasm",
    mainWasmPath: "main.dart.wasm",
    jsSupportRuntimePath: "main.dart.support.js",
  },
  js: { compileTarget: "dart2js", renderer: "canvaskit", mainJsPath: "main.dart.js" },
};

// Flutter's own conditions for skwasm, asked here because only one client is to be stored.
export function chooseClient() {
  const garbageCollected = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 95, 1, 120, 0]);
  const suitsWasm = () =>
    navigator.vendor === "Google Inc." &&
    "ImageDecoder" in window &&
    "v8BreakIterator" in Intl &&
    "Segmenter" in Intl &&
    WebAssembly.validate(garbageCollected) &&
    document.createElement("canvas").getContext("webgl2");
  const offered = Object.keys(config.clients);
  if (offered.length === 1) return offered[0];
  return suitsWasm() ? "wasm" : "js";
}

// Flutter does not start if a language is no valid tag, such as the "C" of a Linux system without a locale.
function dropInvalidLanguages() {
  try {
    Intl.getCanonicalLocales(navigator.languages);
  } catch {
    const valid = navigator.languages.filter((tag) => /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?$/i.test(tag));
    Object.defineProperty(navigator, "languages", { value: valid.length ? valid : ["en"] });
  }
}

export async function startFlutter(client) {
  dropInvalidLanguages();
  const settings = {
    entrypointBaseUrl: home.pathname,
    assetBase: home.pathname,
    canvasKitBaseUrl: `${home.pathname}canvaskit/`,
    canvasKitVariant: "full",
    fontFallbackBaseUrl: `${home.pathname}fallback/`,
    forceSingleThreadedSkwasm: true,
    suppressMultithreadingWarning: true,
  };
  window.flet = { ...settings, pyodide: true, noCdn: true, multiView: false, routeUrlStrategy: "hash" };
  // The client adds Rive's script from a CDN at every start, even with noCdn.
  const isRive = (node) => /rive_native\.js$/.test(node.src);
  document.body.append = (...nodes) => Element.prototype.append.apply(document.body, nodes.filter((it) => !isRive(it)));

  await import(address("flutter.js"));
  _flutter.buildConfig = { builds: [BUILDS[client]] };
  const initializer = await new Promise((onEntrypointLoaded, reject) =>
    _flutter.loader.load({ config: settings, onEntrypointLoaded }).catch(reject),
  );
  // Flutter replaces our viewport tag with one that keeps clear of the screen's edges.
  new MutationObserver(() => {
    const viewport = document.querySelector("meta[name=viewport]:not([content*=viewport-fit])");
    if (viewport) viewport.content += ", viewport-fit=cover";
  }).observe(document.head, { childList: true });
  await (await initializer.initializeEngine(settings)).runApp();
}
