// Keeps the site for offline use. The build puts RELEASE and FILES before this text.
//
// The page itself always comes from the network when there is one, so no visit gets a stale
// release. Every other file has a hash in its name, so a kept copy is always right. An older
// release's files stay until its last tab closes, since only then does a new worker take over.

const PAGE = registration.scope;
const PREFIX = `shortleaf ${PAGE} `;
const PATIENCE_MS = 4_000;
const kept = new Set(FILES.map((path) => new URL(path, PAGE).href));

addEventListener("install", (event) => event.waitUntil(keepRelease()));
addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === PAGE || address === `${PAGE}index.html`) {
    event.respondWith(newestPage(event.request));
  } else if (address.startsWith(`${PAGE}assets/`)) {
    event.respondWith(keptCopy(address).then((copy) => copy ?? fetch(event.request)));
  }
});

const keptCopy = (address) => caches.match(address, { ignoreVary: true });

async function keepRelease() {
  const cache = await caches.open(PREFIX + RELEASE);
  for (const address of kept) {
    const copy = await keptCopy(address);
    await (copy ? cache.put(address, copy) : cache.add(address));
  }
  // Last, so that a cache with a page in it is complete.
  await cache.add(new Request(PAGE, { cache: "no-cache" }));
}

const releases = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function dropOtherReleases() {
  for (const name of await releases()) if (name !== PREFIX + RELEASE) await caches.delete(name);
  await clients.claim();
}

async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([fresh.catch(() => null), late]);
  if (response && response.status < 500) return response;
  for (const cacheName of (await releases()).reverse()) {
    const page = await caches.match(PAGE, { cacheName, ignoreVary: true });
    if (page) return page;
  }
  return fresh;
}
