// Keeps the runtime's files unpacked on the device. Unpacking would be a third of every later
// start, and this copy is also the one that serves visits without a network.

/** Runs `make` only if `url` is not kept. Where the browser refuses storage, it always runs. */
export async function kept(site: string, url: URL, make: () => Promise<ArrayBuffer>) {
  const cache = await globalThis.caches?.open(`shortleaf-python ${site}`).catch(() => undefined);
  const copy = await cache
    ?.match(url)
    .then((response) => response?.arrayBuffer())
    .catch(() => undefined);
  if (copy) return copy;
  const made = await make();
  if (cache) keep(cache, url, made).catch(console.warn);
  return made;
}

/** Each runtime has a folder of its own, and a new one replaces the old. */
async function keep(cache: Cache, url: URL, bytes: ArrayBuffer) {
  await cache.put(url, new Response(bytes));
  const folder = new URL(".", url).href;
  for (const old of await cache.keys()) if (!old.url.startsWith(folder)) await cache.delete(old);
}
