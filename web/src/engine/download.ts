// Fetches the runtime's files, counting bytes as they come for an honest progress bar.

export async function download(url: URL): Promise<Response> {
  const response = await fetch(url, { priority: "low" }).catch(() => null);
  if (response?.ok) return response;
  throw new Error(`${url.pathname.split("/").pop()} could not be downloaded`);
}

/** The contents of a gzipped file, unpacked while it arrives. */
export async function downloadPacked(url: URL, onReceived?: (bytes: number) => void) {
  let received = 0;
  const counter = new TransformStream<Uint8Array<ArrayBuffer>, BufferSource>({
    transform(chunk, next) {
      received += chunk.length;
      onReceived?.(received);
      next.enqueue(chunk);
    },
  });
  const { body } = await download(url);
  const stream = body?.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream).arrayBuffer().catch(() => {
    throw new Error("the download broke off");
  });
}
