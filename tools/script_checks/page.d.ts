// What the page's scripts find in the browser, beyond the standard.
/// <reference lib="dom" />

// The elements of index.html. Any other id may be missing, so a misspelt one is an error.
interface Document {
  getElementById(id: "sheet"): HTMLDialogElement;
  getElementById(id: "loading" | "veil" | "curtain" | "announcements" | "config"): HTMLElement;
  getElementById(id: "gauge" | "browser-text" | "apple-text"): HTMLElement;
}

interface ParentNode {
  querySelector(part: `.${string}` | "div"): HTMLElement;
  querySelector(meta: "meta[name=version]"): HTMLMetaElement;
  querySelector(meta: `meta[${string}`): HTMLMetaElement | null;
}

// An event's target is an element, or else the window or the document, which lack these.
interface EventTarget extends Partial<Pick<Element, "matches" | "closest">> {}

interface Navigator {
  standalone?: boolean; // Only Apple's browsers have it.
}

// loading.js makes this.
declare var loadingScreen: {
  browserSuffices: boolean;
  language: string;
  words: Record<string, string>;
  progress(share: number): void;
  note(sentence: string): void;
  fail(reason: string, file?: string): void;
  pause(reason: string, wayOn: string): Promise<void>;
  explain(cause: unknown, files: string[]): void;
  scriptFailed(): void;
  halt(reason: string): void;
  finish(): void;
  rememberLanguage(tag: string): void;
};

// The Android shell offers the methods of Bridge.smali, and calls the signal.
interface AndroidShell {
  catchBack(on: "0" | "1"): void;
  keepAwake(on: "0" | "1"): void;
  vibrate(pattern: string): void;
  beginFile(): void;
  addText(text: string): void;
  saveFile(name: string): void;
  sharePicture(name: string, base64: string): void;
  shareLink(title: string, url: string): void;
}
declare var LoveLetterShell: AndroidShell | undefined;
declare var loveLetterSignal: (signal: string) => void;

// Flutter's loader, and what Flet's client looks for.
declare var _flutter: {
  buildConfig: { builds: object[] };
  loader: { load(options: { config: object; onEntrypointLoaded(initializer: unknown): void }): Promise<void> };
};
declare var flet: object;
declare var jsConnect: (app: string, options: unknown, receive: (packet: Uint8Array) => void) => Promise<void>;
declare var jsSend: (app: string, packet: Uint8Array<ArrayBuffer>) => void;
declare var jsDisconnect: () => void;
