// What the two workers find in their global scope, beyond the standard.
/// <reference lib="webworker" />

interface WorkerNavigator {
  maxTouchPoints: number; // worker/main.js copies it from the page.
}

// Python calls these. It hands over bytes as a proxy of Pyodide's.
declare var fetchRestNow: (module: string) => boolean;
declare var loveLetterBridge: {
  send(call: string, contents?: { toJs(): Uint8Array<ArrayBuffer> }): void;
  listen(listener: (text: string, bytes?: ArrayBuffer) => undefined): void;
};

// The service worker alone has these. The build writes CONFIG.
declare const CONFIG: { version: string; files: Record<string, string>; clients: Record<string, string[]> };
declare const registration: ServiceWorkerRegistration;
declare const clients: Clients;
declare function addEventListener<Type extends keyof ServiceWorkerGlobalScopeEventMap>(
  type: Type,
  listener: (event: ServiceWorkerGlobalScopeEventMap[Type]) => unknown,
): void;
