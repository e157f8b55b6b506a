// Fetches the runtime's files, counting bytes as they come for an honest progress bar.

export async function download(url: URL): Promise<Response> {
  const response = await fetch(url).catch(() => null);
  if (response?.ok) return response;
  throw new Error(`${url.pathname.split("/").pop()} could not be downloaded`);
}

/** The contents of a gzipped file, as a stream that can be read while it arrives. */
export async function downloadPacked(url: URL, onBytes: (count: number) => void) {
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const { body } = await download(url);
  return body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
}
