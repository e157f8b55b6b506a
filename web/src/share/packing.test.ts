import { randomBytes } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { MOST_BYTES, pack, unpack } from "./packing";

const files = [
  { name: "é\n.names", bytes: Uint8Array.from({ length: 256 }, (_, byte) => byte) },
  { name: "empty.data", bytes: new Uint8Array() },
];

test("files come back byte for byte, from text that needs no escaping", async () => {
  const text = (await pack(files)) ?? "";
  expect(text).toMatch(/^[\w-]+$/);
  expect(await unpack(text)).toEqual(files);
});

test("a text that is cut short or changed gets a message", async () => {
  const text = (await pack(files)) ?? "";
  const changed = text.slice(0, 99) + (text[99] === "A" ? "B" : "A") + text.slice(100);
  for (const broken of ["", "*", text.slice(0, -4), text.slice(0, 40), changed]) {
    await expect(unpack(broken)).rejects.toThrow(/damaged/);
  }
});

test("what is too large is neither packed nor unpacked", async () => {
  const zeros = new Uint8Array(MOST_BYTES + 1);
  expect(await pack([{ name: "noise", bytes: randomBytes(60_000) }])).toBeNull();
  expect(await pack([{ name: "zeros", bytes: zeros }])).toBeNull();
  await expect(unpack(gzipSync(zeros).toString("base64url"))).rejects.toThrow(/limit of 5 MB/);
});
