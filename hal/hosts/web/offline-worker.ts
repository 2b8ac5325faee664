/** The service worker of a static host. It keeps a copy of one whole release, for when the host cannot be reached. */

/** From tools/site.ts. */
declare const COPY: { readonly release: string; readonly digests: Readonly<Record<string, string>> };

/** What is used of a worker's scope. TypeScript cannot load its own declarations of it beside the DOM's. */
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void>; matchAll(): Promise<{ postMessage(release: string): void }[]> };
  skipWaiting(): Promise<void>;
  oninstall(event: { waitUntil(work: Promise<void>): void }): void;
  onactivate(event: { waitUntil(work: Promise<void>): void }): void;
  onfetch(event: { request: Request; respondWith(response: Promise<Response>): void }): void;
};

/** How long a host may take over the page before the copy is used. */
const PATIENCE_MS = 3000;
const { scope } = self.registration;
const PAGE = `${scope}index.html`;
/** What the names of this site's caches begin with. */
const FAMILY = `rubble ${scope} `;
const cacheName = FAMILY + COPY.release;

/** Fails while a release is half uploaded, and the last copy then stays. */
async function copyRelease(): Promise<void> {
  const page = await (await fetch(PAGE, { cache: "reload" })).text();
  if (!page.includes(COPY.release)) throw new Error("index.html is missing, or is another release's.");
  const cache = await caches.open(cacheName);
  await cache.addAll(
    Object.entries(COPY.digests).map(
      ([name, integrity]) => new Request(`${name}?${COPY.release}`, { integrity, cache: "reload" }),
    ),
  );
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html" } }));
  await self.skipWaiting();
}

async function replaceOlder(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== cacheName) await caches.delete(name);
  await self.clients.claim();
  for (const page of await self.clients.matchAll()) page.postMessage(COPY.release);
}

/** The host's page comes first. It names its release, so whatever is served there now is what runs. */
async function newestPage(request: Request): Promise<Response> {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh, late]).catch(() => undefined);
  return answer && answer.status < 500 ? answer : ((await caches.match(PAGE, { cacheName })) ?? fresh);
}

async function file(request: Request): Promise<Response> {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

self.oninstall = (event) => event.waitUntil(copyRelease());
self.onactivate = (event) => event.waitUntil(replaceOlder());
self.onfetch = (event) => {
  const { request } = event;
  if (request.url.endsWith(`?${COPY.release}`)) event.respondWith(file(request));
  else if ([scope, PAGE].includes(request.url.split(/[?#]/)[0])) event.respondWith(newestPage(request));
};

export {};
