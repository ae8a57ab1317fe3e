// The one place that replaces `fetch`, in the page and in Python's worker. Flutter and Pyodide offer no other way
// to watch or answer their requests.
let send = self.fetch.bind(self);
self.fetch = (resource, options) => send(resource, options);

/**
 * The newest handler sees a request first. Its `next` passes the request to the older ones, and then to the network.
 * @param {(resource: RequestInfo | URL, options: RequestInit | undefined, next: typeof fetch) => Promise<Response>} handler
 */
export function interceptFetch(handler) {
  const next = send;
  send = (resource, options) => handler(resource, options, next);
}
