// Files as text for a link: a JSON line of [name, size] pairs and then the bytes, gzipped (which
// adds a checksum), in base64url.

import type { SourceFile } from "../state/types";
import { damaged } from "./link";

/** Every browser opens an address of this length. */
export const MOST_CHARACTERS = 75_000;
/** A short link could otherwise unpack into enough to freeze the page. */
export const MOST_BYTES = 5_000_000;

const NEWLINE = 10;

/** Null if the files are too large for a link. */
export async function pack(files: SourceFile[]): Promise<string | null> {
  if (files.some(({ bytes }) => bytes.length > MOST_BYTES)) return null;
  const index = JSON.stringify(files.map(({ name, bytes }) => [name, bytes.length]));
  const whole = new Blob([`${index}\n`, ...files.map(({ bytes }) => bytes as BlobPart)]);
  if (whole.size > MOST_BYTES) return null;
  const packed = await bytesOf(whole.stream().pipeThrough(new CompressionStream("gzip")));
  if (packed.length > (MOST_CHARACTERS * 3) / 4) return null;
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpack(text: string): Promise<SourceFile[]> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      size += chunk.length;
      if (size > MOST_BYTES) throw new RangeError();
      next.enqueue(chunk);
    },
  });
  try {
    const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
    const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    return split(await bytesOf(stream.pipeThrough(limit)));
  } catch {
    if (size <= MOST_BYTES) throw damaged("its table is cut short or changed");
    throw new Error(`The table in this link is larger than the limit of ${MOST_BYTES / 1e6} MB.`);
  }
}

function split(whole: Uint8Array): SourceFile[] {
  let end = whole.indexOf(NEWLINE) + 1;
  const index: [unknown, unknown][] = JSON.parse(new TextDecoder().decode(whole.subarray(0, end)));
  const files = index.map(([name, size]) => {
    if (typeof name !== "string" || typeof size !== "number" || size < 0) throw new TypeError();
    end += size;
    return { name, bytes: whole.slice(end - size, end) };
  });
  if (!files.length || end !== whole.length) throw new RangeError();
  return files;
}

const bytesOf = async (stream: ReadableStream) =>
  new Uint8Array(await new Response(stream).arrayBuffer());
