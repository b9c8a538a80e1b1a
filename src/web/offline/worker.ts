// The service worker. It only reads the offline copy; register.ts keeps that up to date.
//
// A page comes from the network whenever it can, so a republished course arrives at once. It names
// each file that it needs by content, so it never gets a file of another version.
import { filesOf, keptListing, keyOf, LISTING, openStore } from "./store.ts";

interface WorkerEvent extends Event {
  request: Request;
  respondWith(response: Promise<Response>): void;
  waitUntil(done: Promise<unknown>): void;
}

declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

/** How long a page waits for a poor network before the offline copy is used. */
const PATIENCE_MS = 3000;
const root = self.registration.scope;

self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const url = new URL(request.url);
  const path = decodeURIComponent((url.origin + url.pathname).slice(root.length));
  if (path === LISTING) return;
  const version = url.searchParams.get("v");
  const namedByContent = path.startsWith("live/") || (version && request.mode !== "navigate");
  event.respondWith(
    namedByContent
      ? keptOrFetched(request, keyOf(root, path, version ?? ""))
      : fetchedOrKept(request, path.replace(/(^|\/)$/, "$1index.html")),
  );
});

async function keptOrFetched(request: Request, key: string): Promise<Response> {
  const kept = await (await openStore(root)).match(key);
  if (!kept) return fetch(request);
  if (!key.endsWith(".wasm")) return kept;
  // The browser keeps the code that it compiled on the first visit with its own cached copy.
  const own = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(
    () => kept,
  );
  return own.ok ? own : kept;
}

async function fetchedOrKept(request: Request, path: string): Promise<Response> {
  const files = filesOf(await keptListing(root));
  // Some hosts serve page.html at "page".
  const listed = [path, `${path}.html`].find((name) => Object.hasOwn(files, name));
  const kept = listed && (await (await openStore(root)).match(keyOf(root, listed, files[listed])));
  if (!kept) return fetch(request);
  const fetched = fetch(request, { cache: "no-cache" }).then(
    (response) => (response.status >= 500 ? kept : response),
    () => kept,
  );
  const patience = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fetched, patience]);
}
