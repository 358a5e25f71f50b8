// Answers from the cache at once, because a table's signal is often poor, and fetches a newer copy for next time.

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

interface Fetching extends Lasting {
  readonly request: Request;
  respondWith(response: Promise<Response>): void;
}

const CACHE = "critkit";
const PAGE = new URL(".", location.href).href;
const FILES = ["manifest.json", "icon.png"].map((file) => PAGE + file);

addEventListener("install", (event) => {
  (event as Lasting).waitUntil(caches.open(CACHE).then((cache) => cache.addAll([PAGE, ...FILES])));
});

addEventListener("fetch", (event) => {
  const fetching = event as Fetching;
  const address = fetching.request.url.replace(/[?#].*/, "").replace(/index\.html$/, "");
  if (address !== PAGE && !FILES.includes(address)) return;
  const newer = fetch(address, { cache: "no-cache" }).then(async (response) => {
    if (response.ok && !response.redirected) await (await caches.open(CACHE)).put(address, response.clone());
    return response;
  });
  fetching.waitUntil(newer.catch(() => {}));
  fetching.respondWith(caches.match(address, { cacheName: CACHE }).then((cached) => cached ?? newer));
});
